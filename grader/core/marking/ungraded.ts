import type { Result } from "../model/result.ts";
import type { Suite } from "../model/suite.ts";
import { NO_MARKS } from "./marks.ts";

/** What every result takes from its suite, before anything is known about the file. */
export function blankResult({ assignment, title, language, version, legend, marking }: Suite): Result {
  const empty = { parts: [], findings: [], broken: [], ...NO_MARKS, review: [] };
  return {
    format: 1,
    assignment,
    title,
    ...(language && { language }),
    suite: version,
    status: "graded",
    ...empty,
    legend,
    marking,
  };
}

/** A result with no mark, and the cause. */
export function ungraded(suite: Suite, status: Exclude<Result["status"], "graded">, problem: string): Result {
  const needsPerson = status === "unreadable" || status === "grader-error";
  return { ...blankResult(suite), status, problem, review: needsPerson ? [problem] : [] };
}
