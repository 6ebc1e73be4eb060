import { MESSAGES } from "../../../core/style/messages.ts";
import { isPlaceholder, leftIn } from "../../../core/style/placeholders.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { commentAbove, commentsWithin, linesIn } from "../syntax/comments.ts";
import { ownName, type Declaration } from "../syntax/declarations.ts";
import type { FindingAt } from "./rule.ts";

export function functionComments(analysed: AnalysedFile): FindingAt[] {
  const { file, starters } = analysed;
  const placeholders = starters.flatMap((starter) => starter.placeholders);
  return needingComments(analysed).flatMap((declaration) => {
    const [node, name] = [declaration.holder, ownName(declaration.name)];
    if (leftIn(commentAbove(file, declaration), placeholders)) return { node, message: MESSAGES.placeholder(name) };
    if (leftIn(linesIn(commentsWithin(file, declaration).filter(({ kind }) => kind === "string")), placeholders)) {
      return {
        node,
        message: `The starter's placeholder is still in the docstring of ${name}. Replace it with your own words.`,
      };
    }
    if (/\p{L}/u.test(commentOf(analysed, declaration)) || followsProse(analysed, declaration)) return [];
    return { node, message: MESSAGES.noComment(name) };
  });
}

/** The top-level functions and the required methods. Other methods are the student's own business. */
export function needingComments({ declarations, starter, starters }: AnalysedFile): Declaration[] {
  const isProvided = (name: string): boolean => starters.some(({ provided }) => provided.has(name));
  return declarations.filter(({ name, fn, owner }) => fn && (owner ? starter.stubs.has(name) : !isProvided(name)));
}

/** What the student wrote about a function. */
export function commentOf(analysed: AnalysedFile, declaration: Declaration): string {
  const { file, brief } = analysed;
  const alias = brief.required.find((name) => analysed.implementation(name) === declaration);
  const places = new Set([declaration, (alias && analysed.find(alias)) || declaration]);
  const lines = [...places].flatMap((place) => commentAbove(file, place));
  const own = analysed.ownComments([...lines, ...linesIn(commentsWithin(file, declaration))]);
  return own.filter((line) => !isPlaceholder(line)).join("\n");
}

/** A comment that lacks its #, or its closing quotes, has been reported as code that does not compile. */
function followsProse({ file }: AnalysedFile, { holder }: Declaration): boolean {
  const above = file.tokens[file.tokenAt(file.startOf(holder)) - 1]?.line;
  return file.broken.some(({ from, to, names }) => names.length === 0 && from <= above && above <= to);
}
