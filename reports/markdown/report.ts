import type { Result } from "../../grader/core/model/result.ts";
import { listingText } from "../view/listing.ts";
import { rubric } from "../view/rubric.ts";
import { fill } from "../templates.ts";

/** A student's rubric report in Markdown. */
export function renderMarkdown(result: Result): string {
  const report = rubric(result);
  return fill("report.md", { ...report, code: report.file && listingText(report.file) });
}
