import type { Result } from "../grader/core/model/result.ts";
import { listingText } from "./listing.ts";
import { rubric } from "./rubric.ts";
import { fill } from "./templates.ts";

/** A student's rubric report, as one page that needs no other file. */
export function renderHtml(result: Result): string {
  return fill("report", rubric(result));
}

/** The same report in Markdown. */
export function renderMarkdown(result: Result): string {
  const report = rubric(result);
  return fill("report.md", { ...report, code: report.file && listingText(report.file) });
}
