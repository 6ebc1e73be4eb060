// Likely causes of a failure that can be seen in the code. They cost nothing, and are shown only beside a failure.
import type { Finding, Suspect } from "../../../core/model/analysis.ts";
import type { Hint } from "../../../core/model/result.ts";
import { reach } from "../syntax/references.ts";
import { Changes } from "../syntax/changes.ts";
import { mistakenAssignments, TO_COMPARE, unusedComparisons } from "./comparisons.ts";
import { ts } from "../syntax/compiler.ts";
import { classOf, shortName } from "../syntax/declarations.ts";
import { lookalikeOf } from "./lookalike.ts";
import { enclosingFunction, isWrittenTo } from "../syntax/nodes.ts";
import { lineOf } from "../syntax/parse.ts";
import type { Submission } from "../analysed-file.ts";
import { undefinedAnswers } from "./undefined-answers.ts";

/** For each required function, what to suspect if it fails. */
export function hintsOf(submission: Submission, findings: Finding[]): Map<string, Suspect[]> {
  const { uses, brief } = submission;
  const globals = changedGlobals(submission, findings);
  const isHelper = (name: string): boolean => !brief.required.includes(name);
  const hintsFor = (name: string): Suspect[] => {
    if (submission.isStub(name)) return writtenElsewhere(submission, name);
    const start = submission.find(name)?.name ?? name;
    // Another required function has checks of its own to show a wrong `=`. They cannot show what it keeps between
    // calls, since each case starts afresh.
    const own = [start, ...[...reach(uses, start, isHelper)].filter(isHelper)];
    const fn = submission.implementation(name)?.fn;
    return [
      ...own.flatMap((each) => comparisonsIn(submission, each)),
      ...(fn ? undefinedAnswers(fn) : []).map((hint) => ({ ...hint, only: "undefined-for-false" as const })),
      ...[...reach(uses, start)].flatMap((each) => globals.get(each) ?? []),
    ];
  };
  return new Map(brief.required.map((name) => [name, hintsFor(name)]));
}

function writtenElsewhere(submission: Submission, name: string): Hint[] {
  const lookalike = lookalikeOf(submission, name);
  if (!lookalike) return [];
  const [own, other] = [name, lookalike.name].map(shortName);
  const message = `${other} takes the same arguments as ${own}, and nothing calls it. If it is your ${own}, move its code there.`;
  return [{ line: lineOf(lookalike.holder), message }];
}

function comparisonsIn(submission: Submission, name: string): Hint[] {
  const found = submission.find(name);
  // The members of a class answer for themselves.
  if (!found || classOf(found)) return [];
  return [
    ...mistakenAssignments(found.holder).map((node) => ({ line: lineOf(node.operatorToken), message: TO_COMPARE })),
    ...unusedComparisons(found.holder),
  ];
}

/** The variables that no-globals found and that a function changes, by name. */
function changedGlobals({ file, declarations }: Submission, findings: Finding[]): Map<string, Hint> {
  const lines = findings.filter(({ rule }) => rule === "no-globals").map(({ line }) => line);
  const hints = new Map<string, Hint>();
  if (lines.length === 0) return hints;
  const changes = new Changes(file);
  for (const { name, node, holder } of declarations) {
    if (!ts.isVariableStatement(holder) || !lines.includes(lineOf(node))) continue;
    const uses = changes.referencesTo(node).filter(enclosingFunction);
    const change = uses.map((use) => (isWrittenTo(use) ? use : changes.through(use))).find(Boolean);
    if (!change) continue;
    const message =
      `${name} is declared outside every function, so what line ${lineOf(change)} does to it is still there ` +
      "at the next call. Declare it inside the function that uses it.";
    hints.set(name, { line: lineOf(node), message });
  }
  return hints;
}
