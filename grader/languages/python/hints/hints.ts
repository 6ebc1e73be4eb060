// Likely causes of a failure that can be seen in the code. They cost nothing, and are shown only beside a failure.
import { cached } from "../../../core/model/cached.ts";
import type { Suspect } from "../../../core/model/analysis.ts";
import { reach } from "../../../core/model/uses.ts";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { ownName } from "../syntax/declarations.ts";
import { globalVariables } from "../syntax/global-variables.ts";
import { type FunctionNode } from "../syntax/nodes.ts";
import { identityTests, loneAlternatives, unusedComparisons } from "./comparisons.ts";
import { lookalikeOf } from "./lookalike.ts";
import { noneAnswers } from "./none-answers.ts";
import { randintBounds } from "./randint.ts";
import { shadowedNames } from "./shadowed-names.ts";
import { sharedRows } from "./shared-rows.ts";
import { wrappingIndexes } from "./wrapping-indexes.ts";

const TRAPS = [unusedComparisons, sharedRows, shadowedNames, identityTests, loneAlternatives, randintBounds];

/** For each required function, what to suspect if it fails. */
export function hintsOf(analysed: AnalysedFile): Map<string, Suspect[]> {
  const { file, uses, brief, starter } = analysed;
  const globals = changedGlobals(analysed);
  const isHelper = (name: string): boolean => !brief.required.includes(name);
  const trapsIn = cached((fn: FunctionNode) => TRAPS.flatMap((find) => find(file, fn)));
  const hintsFor = (name: string): Suspect[] => {
    if (analysed.isStub(name)) return [...definedTwice(analysed, name), ...writtenElsewhere(analysed, name)];
    const start = analysed.find(name)?.name ?? name;
    // Another required function has checks of its own to show its mistakes. They cannot show what it keeps between
    // calls, since each case starts afresh.
    const own = [
      start,
      ...[...reach(uses, start, isHelper)].filter((each) => isHelper(each) && !starter.provided.has(each)),
    ];
    const fn = analysed.implementation(name)?.fn;
    return [
      ...own.flatMap((each) => definedTwice(analysed, each)),
      ...(fn ? noneAnswers(file, fn) : []),
      ...own.flatMap((each) => analysed.find(each)?.fn ?? []).flatMap(trapsIn),
      ...(fn ? wrappingIndexes(file, fn) : []),
      ...[...reach(uses, start)].flatMap((each) => globals.get(each) ?? []),
    ];
  };
  return new Map(brief.required.map((name) => [name, hintsFor(name)]));
}

function definedTwice(analysed: AnalysedFile, name: string): Suspect[] {
  const earlier = analysed.replaced.findLast((found) => found.name === name);
  const last = earlier && analysed.find(name);
  if (!last) return [];
  const [line, other] = [last, earlier].map(({ holder }) => analysed.file.lineOf(holder));
  return [
    {
      line,
      message: `${ownName(name)} is defined on line ${other}, and again here. Python keeps only the last, so delete one of them.`,
    },
  ];
}

function writtenElsewhere(analysed: AnalysedFile, name: string): Suspect[] {
  const { file } = analysed;
  const inner = file.findAll("FunctionDef").find((fn) => fn.name === name && fn.scope?.is === "FunctionDef");
  if (inner)
    return [
      {
        line: file.lineOf(inner),
        message: `This ${name} is inside another function, so the checks call the starter's. Move its code there.`,
      },
    ];
  const lookalike = lookalikeOf(analysed, name);
  return lookalike
    ? [
        {
          line: file.lineOf(lookalike.holder),
          message: MESSAGES.writtenElsewhere(ownName(name), ownName(lookalike.name)),
        },
      ]
    : [];
}

/** The student's own variables that a function changes, by name, where the assignment allows none. */
function changedGlobals({ file, brief, starter }: AnalysedFile): Map<string, Suspect> {
  const found = brief.rules.includes("no-globals") ? globalVariables(file) : [];
  return new Map(
    found
      .filter(({ name, how }) => how !== "stored" && !starter.declarations.has(name))
      .map(({ name, declaration, change }) => [
        name,
        { line: file.lineOf(declaration), message: MESSAGES.outlivesCall(name, file.lineOf(change)) },
      ]),
  );
}
