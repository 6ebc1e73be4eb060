import type { Analysis } from "../model/analysis.ts";
import type { Broken, PartResult } from "../model/result.ts";
import type { Suite } from "../model/suite.ts";
import { sharedCauses } from "./shared-causes.ts";

/** Why a person should look at a graded file, besides its doubts. */
export function reasonsToReview(suite: Suite, analysis: Analysis, parts: PartResult[], broken: Broken[]): string[] {
  const reasons = [...sharedCauses(suite, analysis, parts), ...parts.flatMap(mayOnlyBeSlow)];
  if (broken.length === 0) return reasons;
  const more = broken.length > 1 ? ` and in ${broken.length - 1} more` : "";
  const [{ file = suite.brief.otherFiles ? suite.brief.file : "The file", line }] = broken;
  const rest = suite.parts.every(({ program }) => program)
    ? "A program is not run without it."
    : "The rest was graded.";
  return [`${file} does not compile or load at line ${line}${more}. ${rest}`, ...reasons];
}

/** The kit could not have told this student. */
function mayOnlyBeSlow({ id, checks }: PartResult): string[] {
  const failed = checks.filter(({ verdict }) => verdict !== "passed" && verdict !== "blocked");
  const overran = failed.every(({ verdict, hidden }) => hidden && ["out-of-steps", "out-of-memory"].includes(verdict));
  if (failed.length === 0 || !overran) return [];
  return [`${id} passes every visible case, and only goes over a limit on a hidden one. It may be right, but slow.`];
}
