// What one run of a part's checks earns. The stub and a constant answer earn nothing.
import type { CheckOutcome, PartRun } from "../model/outcome.ts";
import { idlePassesAll } from "../model/part-kind.ts";
import type { CheckResult } from "../model/result.ts";
import type { Part } from "../model/suite.ts";
import { sumPoints } from "./marks.ts";

const shareOf = ({ verdict, cases }: CheckOutcome): number =>
  verdict === "passed" ? 1 : cases ? cases.passed / cases.total : 0;

export function scoreRun(part: Part, run: PartRun): { checks: CheckResult[]; earned: number } {
  const counts = beatsIdle(part, run);
  // The checks that could not be made may be those that would have made the rest count.
  const mayCount = (): boolean =>
    beatsIdle(
      part,
      run.map((each) => (each.verdict === "unchecked" ? { ...each, verdict: "passed" } : each)),
    );
  const uncounted = counts || !mayCount() ? "blocked" : "unchecked";
  const checks = part.checks.map(({ id, title, points, bonus }, index): CheckResult => {
    const { verdict, hidden, failure, cases } = run[index];
    const counted = verdict === "passed" && !counts ? uncounted : verdict;
    const more = { ...(bonus && { bonus }), ...(hidden && { hidden }), ...(failure && { failure }) };
    const credit = cases && { cases, earned: counts ? sumPoints([points * shareOf(run[index])]) : 0 };
    return { id, title, points: sumPoints([points]), verdict: counted, ...more, ...credit };
  });
  const earned = counts ? sumPoints(part.checks.map(({ points }, index) => points * shareOf(run[index]))) : 0;
  return { checks, earned };
}

/** What the checks with credit for each case would earn, if nothing stood in the way. */
export function creditOf({ checks }: Part, run: PartRun): number {
  const credits = checks.map(({ perCase, points }, index) => (perCase ? points * shareOf(run[index]) : 0));
  // Finer than hundredths, so that one case among very many counts.
  return Number(credits.reduce((sum, credit) => sum + credit, 0).toFixed(6));
}

/** Whether the run does better than the stub and than each constant answer. A run with no failure always does. */
function beatsIdle(part: Part, run: PartRun): boolean {
  const { checks, idle = [], idleCredit = Infinity } = part;
  const passed = checks.filter((_, index) => run[index].verdict === "passed");
  const isOpen = checks.every(({ gated }) => gated) || passed.some(({ gated }) => !gated);
  const isWhole = checks.every((check) => check.bonus || passed.includes(check));
  const isMatched = !isWhole && idlePassesAll(idle, passed);
  return (isOpen && !isMatched) || run.some(({ varies }) => varies) || creditOf(part, run) > idleCredit;
}
