// What the class page says of the class as a whole.
import { sumPoints } from "../../grader/core/marking/marks.ts";
import type { Overview, Row } from "../../grader/core/model/overview.ts";
import type { Verdict } from "../../grader/core/model/result.ts";

/** A student is otherwise strong who earns this share of the points of all the other checks. */
const STRONG_SHARE = 0.75;
/** Fewer strong students than this say nothing about a check. */
const FEWEST_STRONG = 3;

export interface CheckRate {
  part: string;
  title: string;
  bonus: boolean;
  passed: number;
  /** The share of the graded students who pass. */
  rate: number;
  /** Set when most otherwise strong students fail it. */
  suspect: { strong: number; failing: number } | undefined;
}

export interface Bar {
  total: number;
  range: string;
  letter: string | undefined;
  students: number;
  /** Its height beside the tallest bar. */
  share: number;
}

export function checkRates({ parts, rows }: Overview): CheckRate[] {
  const checks = parts.flatMap((part) => part.checks.map((check) => ({ ...check, part: part.id })));
  const available = checks.reduce((sum, { points }) => sum + points, 0);
  const students = rows
    .filter((row) => row.parts.length > 0)
    .map((row) => {
      const verdicts = checks.map((check) => verdictOf(row, check.part, check.id));
      const earned = checks.reduce((sum, { points }, index) => sum + (verdicts[index] === "passed" ? points : 0), 0);
      return { verdicts, earned };
    });

  return checks.map(({ part, title, points, bonus }, index) => {
    const passed = students.filter(({ verdicts }) => verdicts[index] === "passed").length;
    const strong = students.filter(({ verdicts, earned }) => {
      // Only a real attempt says anything about the fixture.
      if (verdicts[index] === "missing" || verdicts[index] === "blocked") return false;
      return earned - (verdicts[index] === "passed" ? points : 0) >= STRONG_SHARE * (available - points);
    });
    const failing = strong.filter(({ verdicts }) => verdicts[index] !== "passed").length;
    const isSuspect = !bonus && strong.length >= FEWEST_STRONG && failing > strong.length / 2;
    const suspect = isSuspect ? { strong: strong.length, failing } : undefined;
    return { part, title, bonus, passed, rate: passed / (students.length || 1), suspect };
  });
}

function verdictOf(row: Row, partId: string, checkId: string): Verdict {
  const part = row.parts.find(({ id }) => id === partId);
  if (!part || part.notStarted) return "missing";
  return Object.hasOwn(part.failed, checkId) ? part.failed[checkId] : "passed";
}

const BAR_WIDTHS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 25, 50, 100];
const MOST_BARS = 21;

/** Each bar has the marks from its own `total` up to the next one's. Its letter is shown if they all earn that. */
export function distribution(totals: number[], { outOf, roundTo = 1, scale }: Overview["marking"]): Bar[] {
  const width = BAR_WIDTHS.find((each) => each >= roundTo && outOf / each < MOST_BARS) ?? Math.max(roundTo, outOf / 10);
  const barOf = (total: number): number => Math.floor(Math.round(total * 100) / Math.round(width * 100));
  const letterOf = (total: number): string | undefined => scale.find(({ from }) => total >= from)?.letter;
  const counts = Array.from(
    { length: barOf(outOf) + 1 },
    (_, at) => totals.filter((each) => barOf(each) === at).length,
  );
  const tallest = Math.max(1, ...counts);
  return counts.map((students, at) => {
    const total = sumPoints([at * width]);
    const last = Math.min(outOf, sumPoints([total, width, -roundTo]));
    return {
      total,
      range: last > total ? `${total} to ${last}` : String(total),
      letter: letterOf(total) === letterOf(last) ? letterOf(total) : undefined,
      students,
      share: students / tallest,
    };
  });
}

export function mean(numbers: number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
}

export function median(numbers: number[]): number {
  const sorted = numbers.toSorted((one, other) => one - other);
  return sumPoints([mean([sorted[Math.floor((sorted.length - 1) / 2)], sorted[Math.floor(sorted.length / 2)]])]);
}
