// Likely causes of a failure that can be seen in the code. They cost nothing, and are shown only beside a failure.
import { Node } from "ts-morph";
import { MESSAGES } from "../../../core/style/messages.ts";
import { reach } from "../../../core/model/uses.ts";
import { shortName, type Finding, type Suspect } from "../../../core/model/analysis.ts";
import type { Hint } from "../../../core/model/result.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { Changes } from "../syntax/changes.ts";
import { classOf } from "../syntax/declarations.ts";
import { enclosingFunction, isWrittenTo } from "../syntax/nodes.ts";
import { lineOf } from "../syntax/parse.ts";
import { mistakenAssignments, TO_COMPARE, unusedComparisons } from "./comparisons.ts";
import { lookalikeOf } from "./lookalike.ts";
import { undefinedAnswers } from "./undefined-answers.ts";

/** For each required function, what to suspect if it fails. */
export function hintsOf(analysed: AnalysedFile, findings: Finding[]): Map<string, Suspect[]> {
  const { uses, brief } = analysed;
  const globals = changedGlobals(analysed, findings);
  const isHelper = (name: string): boolean => !brief.required.includes(name);
  const hintsFor = (name: string): Suspect[] => {
    if (analysed.isStub(name)) return writtenElsewhere(analysed, name);
    const start = analysed.find(name)?.name ?? name;
    // Another required function has checks of its own to show a wrong `=`. They cannot show what it keeps between
    // calls, since each case starts afresh.
    const own = [start, ...[...reach(uses, start, isHelper)].filter(isHelper)];
    const fn = analysed.implementation(name)?.fn;
    return [
      ...own.flatMap((each) => comparisonsIn(analysed, each)),
      ...(fn ? undefinedAnswers(fn) : []).map((hint) => ({ ...hint, only: "undefined-for-false" as const })),
      ...[...reach(uses, start)].flatMap((each) => globals.get(each) ?? []),
    ];
  };
  return new Map(brief.required.map((name) => [name, hintsFor(name)]));
}

function writtenElsewhere(analysed: AnalysedFile, name: string): Hint[] {
  const lookalike = lookalikeOf(analysed, name);
  if (!lookalike) return [];
  const [own, other] = [name, lookalike.name].map(shortName);
  return [{ line: lineOf(lookalike.holder), message: MESSAGES.writtenElsewhere(own, other) }];
}

function comparisonsIn(analysed: AnalysedFile, name: string): Hint[] {
  const found = analysed.find(name);
  // The members of a class answer for themselves.
  if (!found || classOf(found)) return [];
  return [
    ...mistakenAssignments(found.holder).map((node) => ({
      line: lineOf(node.getOperatorToken()),
      message: TO_COMPARE,
    })),
    ...unusedComparisons(found.holder),
  ];
}

/** The variables that no-globals found and that a function changes, by name. */
function changedGlobals({ file, declarations }: AnalysedFile, findings: Finding[]): Map<string, Hint> {
  const lines = findings.filter(({ rule }) => rule === "no-globals").map(({ line }) => line);
  const hints = new Map<string, Hint>();
  if (lines.length === 0) return hints;
  const changes = new Changes(file);
  for (const { name, node, holder } of declarations) {
    if (!Node.isVariableStatement(holder) || !lines.includes(lineOf(node))) continue;
    const uses = changes.referencesTo(node).filter(enclosingFunction);
    const change = uses.map((use) => (isWrittenTo(use) ? use : changes.through(use))).find(Boolean);
    if (!change) continue;
    hints.set(name, { line: lineOf(node), message: MESSAGES.outlivesCall(name, lineOf(change)) });
  }
  return hints;
}
