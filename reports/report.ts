import type { Result } from "../grader/core/model/result.ts";
import { fill } from "./templates.ts";
import { rubric } from "./view/rubric.ts";

/** A student's report in both forms, from one rubric. The page needs no other file. */
export function renderReport(result: Result): { html: string; markdown: string } {
  const shown = rubric(result);
  return { html: fill("report", shown), markdown: fill("report.md", shown) };
}
