import { headerComplaint } from "../../../core/style/header.ts";
import { markedIn } from "../../../core/style/placeholders.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { openingComments } from "../syntax/comments.ts";
import { is } from "../syntax/nodes.ts";
import type { FindingAt } from "./rule.ts";

const ASKS = /\b(name|author|number|id|description)\b/i;

export function headerComment(analysed: AnalysedFile): FindingAt[] {
  if (isExempt(analysed)) return [];
  const template = analysed.starters.flatMap(({ header }) => toFillIn(header));
  const message = headerComplaint(openingComments(analysed.file).flat(), headerOf(analysed), template);
  return message ? [{ message }] : [];
}

/** A starter may open with a note of the instructor's, which asks for nothing and may stay. */
function toFillIn(header: string[]): string[] {
  return markedIn(header).length > 0 ? header : header.filter((line) => ASKS.test(line));
}

/** The lines that the student wrote at the top of the file. */
export function headerOf(analysed: AnalysedFile): string[] {
  return analysed.ownComments(openingComments(analysed.file).flat());
}

/** Nothing is written yet, or the header itself may be what did not compile. */
function isExempt(analysed: AnalysedFile): boolean {
  const { file, declarations, starters } = analysed;
  const first = file.statements.find((node) => is(node, "FunctionDef", "ClassDef"));
  if (file.broken.some(({ from, names }) => names.length === 0 && (!first || from < file.lineOf(first)))) return true;
  return declarations.every(
    ({ name, node }) =>
      is(node, "alias") ||
      starters.some((starter) => (starter.stubs.has(name) ? analysed.isStub(name) : starter.declarations.has(name))),
  );
}
