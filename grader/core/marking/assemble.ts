import type { Analysis } from "../model/analysis.ts";
import { byFile } from "../model/is-within.ts";
import type { Outcomes } from "../model/outcome.ts";
import { kindOfPart } from "../model/part-kind.ts";
import type { PartResult, Result } from "../model/result.ts";
import type { Suite } from "../model/suite.ts";
import { blame } from "./blame.ts";
import { charge } from "./charges.ts";
import { inWrongFile, notInSandbox, notUnicode } from "./doubts.ts";
import { idleAttempts } from "./idle-attempts.ts";
import { tally } from "./marks.ts";
import { scorePart } from "./part.ts";
import { applyRestrictions } from "./restrictions.ts";
import { reasonsToReview } from "./review.ts";
import { blankResult } from "./ungraded.ts";

/** The result of a file that was analysed and run. A kit's suite gives no marks. `native` names what runs the language outside the sandbox. */
export function assemble(suite: Suite, analysis: Analysis, outcomes: Outcomes, native: string): Result {
  const inKit = !suite.staff;
  const blames = blame(suite.parts, outcomes.parts, analysis.declared);
  const parts = suite.parts.map((part, index): PartResult => {
    const kind = kindOfPart(part, suite);
    const scored = scorePart(part, outcomes.parts[index], blames[index], analysis, inKit);
    return { ...scored, ...(kind && { kind }), ...(part.studentTests && { file: part.studentTests.file }) };
  });
  sharePrinted(parts, suite.limits.printedKB * 1024);
  const broken = [...analysis.broken, ...outcomes.broken].sort((a, b) => byFile(a, b) || a.from - b.from);
  const findings = charge(suite, analysis, parts, outcomes.broken);
  // `parts` stays as it was: wherever else it matters that a part lost points, that means for wrong answers.
  const restricted = applyRestrictions(suite, analysis, parts);
  const result: Result = { ...blankResult(suite), parts: restricted.parts, findings, broken };

  const bonuses = parts.flatMap(({ checks }) => checks.filter(({ bonus }) => bonus));
  if (bonuses.length > 0) {
    const passed = bonuses.every(({ verdict }) => verdict === "passed");
    result.bonus = { passed, claimed: analysis.header.toUpperCase().includes(suite.marking.bonusLetter.toUpperCase()) };
  }
  const idle = idleAttempts(suite, analysis, parts);
  const doubts = [
    ...notUnicode(analysis, result, inKit),
    ...inWrongFile(analysis, inKit),
    ...notInSandbox(parts, analysis, outcomes, native),
    ...restricted.doubts,
    ...idle.doubts,
  ];
  if (doubts.length > 0) result.doubts = doubts;
  if (inKit) return { ...result, hiddenCases: suite.hiddenCases };
  const review = [
    ...doubts.map(({ message }) => message),
    ...reasonsToReview(suite, analysis, parts, broken),
    ...idle.review,
    ...restricted.review,
  ];
  return { ...result, ...tally(result), review };
}

/** Cuts the failures' printed output to one limit between them. What a quiet case does not use goes to the others. */
function sharePrinted(parts: PartResult[], limit: number): void {
  const failures = parts.flatMap(({ checks }) => checks.flatMap(({ failure }) => failure ?? []));
  failures.sort((a, b) => a.printed.length - b.printed.length);
  for (const [index, failure] of failures.entries()) {
    const share = Math.floor(limit / (failures.length - index));
    failure.printedCut ||= failure.printed.length > share;
    failure.printed = failure.printed.slice(0, share);
    limit -= failure.printed.length;
  }
}
