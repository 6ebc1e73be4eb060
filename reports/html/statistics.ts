// What the class page says of the class as a whole.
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

/** One bar for each whole mark. */
export function distribution(totals: number[], { outOf, scale }: Overview["marking"]): Bar[] {
  const counts = Array.from({ length: Math.round(outOf) + 1 }, (_, mark) => totals.filter((t) => t === mark).length);
  const tallest = Math.max(1, ...counts);
  return counts.map((students, total) => ({
    total,
    letter: scale.find(({ from }) => total >= from)?.letter,
    students,
    share: students / tallest,
  }));
}

export function mean(numbers: number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
}

export function median(numbers: number[]): number {
  const sorted = numbers.toSorted((one, other) => one - other);
  return mean([sorted[Math.floor((sorted.length - 1) / 2)], sorted[Math.floor(sorted.length / 2)]]);
}
