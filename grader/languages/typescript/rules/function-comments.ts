import { shortName } from "../../../core/model/analysis.ts";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { commentAbove, commentWithin } from "../syntax/comments.ts";
import type { Declaration } from "../syntax/declarations.ts";
import { lineOf } from "../syntax/parse.ts";
import { isPlaceholder, leftIn } from "../../../core/style/placeholders.ts";
import { finding, type FindingAt } from "./rule.ts";

export function functionComments(analysed: AnalysedFile): FindingAt[] {
  const placeholders = analysed.starters.flatMap((starter) => starter.placeholders);
  return needingComments(analysed).flatMap((declaration) => {
    const name = shortName(declaration.name).replace(/^constructor$/, "the constructor");
    if (leftIn(above(analysed, declaration), placeholders)) {
      return [finding(declaration.holder, MESSAGES.placeholder(name))];
    }
    if (/\p{L}/u.test(commentOf(analysed, declaration)) || followsProse(analysed, declaration)) return [];
    return [finding(declaration.holder, MESSAGES.noComment(name))];
  });
}

/** The top-level functions and the required methods. Other methods are the student's own business. */
export function needingComments({ declarations, starter }: AnalysedFile): Declaration[] {
  return declarations.filter(
    ({ name, fn, owner }) => fn && (owner ? starter.stubs.has(name) : !starter.provided.has(name)),
  );
}

/** What the student wrote about a function. */
export function commentOf(analysed: AnalysedFile, declaration: Declaration): string {
  const alias = analysed.brief.required.find((name) => analysed.implementation(name) === declaration);
  const places = new Set([declaration, (alias && analysed.find(alias)) || declaration]);
  const lines = [...places].flatMap((place) => commentAbove(place));
  const own = analysed.ownComments([...lines, ...commentWithin(declaration)]);
  return own.filter((line) => !isPlaceholder(line)).join("\n");
}

/** A comment that lacks its // has been reported as code that does not compile. */
function followsProse({ broken }: AnalysedFile, { holder }: Declaration): boolean {
  return broken.some(({ to, names }) => names.length === 0 && to === lineOf(holder) - 1);
}

/** The comments above a broken function stay in the file, but are not the next function's. */
function above({ file, broken }: AnalysedFile, declaration: Declaration): string[] {
  const line = lineOf(declaration.holder);
  const before = broken.findLast(({ to }) => to < line);
  return commentAbove(declaration, before ? file.compilerNode.getPositionOfLineAndCharacter(before.to, 0) : 0);
}
