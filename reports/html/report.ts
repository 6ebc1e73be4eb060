import type { Result } from "../../grader/core/model/result.ts";
import { rubric } from "../view/rubric.ts";
import { fill } from "../templates.ts";

/** A student's rubric report, as one page that needs no other file. */
export function renderHtml(result: Result): string {
  return fill("report", rubric(result));
}
