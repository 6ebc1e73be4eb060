import type { Result } from "../model/result.ts";
import type { Suite } from "../model/suite.ts";
import { NO_MARKS, tally } from "./marks.ts";

/** What every result takes from its suite, before anything is known about the file. */
export function blankResult({ assignment, title, language, version, legend, marking, manual }: Suite): Result {
  const empty = { parts: [], findings: [], broken: [], ...NO_MARKS, review: [] };
  return {
    format: 1,
    assignment,
    title,
    ...(language && { language }),
    suite: version,
    status: "graded",
    ...empty,
    ...(manual && { manual: manual.map(({ id, points, file }) => ({ id, points, ...(file && { file }) })) }),
    legend,
    marking,
  };
}

/** With no check and no style rule, nothing need be run. */
export const isAllByHand = ({ parts, brief }: Suite): boolean => parts.length + brief.rules.length === 0;

/** The result of work that is all marked by hand, before that. */
export function unmarkedResult(suite: Suite): Result {
  const result = blankResult(suite);
  return suite.staff ? { ...result, ...tally(result) } : { ...result, hiddenCases: 0 };
}

/** A result with no mark, and the cause. */
export function ungraded(suite: Suite, status: Exclude<Result["status"], "graded">, problem: string): Result {
  const needsPerson = status === "unreadable" || status === "grader-error";
  return { ...blankResult(suite), status, problem, review: needsPerson ? [problem] : [] };
}
