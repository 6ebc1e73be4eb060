// Apart from suite.ts, whose schemas would bring the whole of zod into a kit and slow its start.
import type { PartResult } from "./result.ts";
import type { Case, Check, Part, Suite } from "./suite.ts";

/** The function that a case with no script calls. A program has none. */
export const calledIn = ({ covers }: Part): string => covers[0] ?? "";

/** `hidden` is its part's hidden cases, by check. */
export const firstCase = ({ id, cases }: Check, hidden: Record<string, Case[]>): Case => cases[0] ?? hidden[id][0];

/** Whether some of its checks are the tests of a test file. */
export function hasTestFile({ id, checks }: Part, { staff }: Suite): boolean {
  return checks.some((check) => (check.cases[0] ?? staff?.hidden[id]?.[check.id]?.[0])?.test);
}

/** Nothing for a part of functions and cases. */
export function kindOfPart(part: Part, suite: Suite): PartResult["kind"] {
  if (part.studentTests) return "own-tests";
  if (hasTestFile(part, suite)) return "tests";
  return part.program ? "program" : undefined;
}

/** Whether one of these runs from a part's `idle` passes all these checks. */
export function idlePassesAll(idle: string[][], checks: Check[]): boolean {
  return idle.some((ids) => checks.every(({ id }) => ids.includes(id)));
}
