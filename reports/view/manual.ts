import type { ManualResult, Result } from "../../grader/core/model/result.ts";
import type { PartView } from "./part.ts";
import { list, printable } from "../wording.ts";
import { sumPoints } from "../../grader/core/marking/marks.ts";
import { isSourceFile } from "../../grader/languages/languages.ts";

/** A part that a TA marks is never something to fix. */
export function manualView({ id, points, file, earned, level }: ManualResult, result: Result): PartView {
  const inKit = result.base === null;
  const waiting = inKit ? `marked by hand${file ? `, from ${file}` : ""}` : "not yet marked by hand";
  const problem = result.answers?.find((answer) => answer.file === file)?.problem;
  const note = inKit ? `A TA marks ${id} after you hand in${file ? ` ${file}` : ""}. Nothing here checks it.` : problem;
  return {
    ...{ id, points, earned, state: "manual", toFix: false, checks: [], hints: [], diagnosis: undefined },
    label: earned === undefined ? waiting : (level ?? "marked by a TA"),
    notes: note ? [printable(note)] : [],
  };
}

/** The headline of work that has no total yet. */
export function marksSoFar({ manual = [], base, marking }: Result): string {
  const due = manual.filter(({ earned }) => earned === undefined);
  const marked = sumPoints([marking.outOf, ...due.map(({ points }) => -points)]);
  const waiting = `No total yet: ${list(due.map(({ id }) => id))} ${due.length > 1 ? "are" : "is"} still to be marked by hand`;
  return marked > 0 ? `${waiting}, and the rest earns ${base} of ${marked}` : waiting;
}

/** In a kit: what there is to hand in that no check looks at. */
export function manualReminder({ manual, base }: Result): string | undefined {
  if (!manual || base !== null) return undefined;
  const answers = [...new Set(manual.flatMap(({ file }) => (file && !isSourceFile(file) ? file : [])))];
  const marks = `A TA marks ${list(manual.map(({ id }) => id))} by hand.`;
  return answers.length > 0 ? `${marks} Remember to hand in ${list(answers)}.` : marks;
}
