import { headerComplaint } from "../../../core/style/header.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { openingComments } from "../syntax/comments.ts";
import { lineOf } from "../syntax/parse.ts";
import type { FindingAt } from "./rule.ts";

export function headerComment(analysed: AnalysedFile): FindingAt[] {
  if (isExempt(analysed)) return [];
  const template = analysed.starters.flatMap(({ header }) => header);
  const message = headerComplaint(openingComments(analysed.file).flat(), headerOf(analysed), template);
  return message ? [{ line: 1, message, position: 0 }] : [];
}

/** The lines that the student wrote at the top of the file. */
export function headerOf(analysed: AnalysedFile): string[] {
  return analysed.ownComments(openingComments(analysed.file).flat());
}

/** Nothing is written yet, or the header itself may be what did not compile. */
function isExempt(analysed: AnalysedFile): boolean {
  const { file, broken, declarations, starters } = analysed;
  const firstLine = lineOf(file);
  if (broken.some(({ from, names }) => from < firstLine && names.length === 0)) return true;
  return declarations.every(({ name }) =>
    starters.some((starter) =>
      starter.stubs.has(name) ? analysed.isStub(name) : starter.declarations.some((given) => given.name === name),
    ),
  );
}
