import { Node, ts, type SourceFile } from "ts-morph";
import { classOf, declaredBy, overloadsOf, type Declaration } from "./declarations.ts";
import { unwrap } from "./nodes.ts";

/** The comments from `position` up to the next code. */
function commentsFrom(text: string, position: number): ts.CommentRange[] {
  const sameLine = position > 0 ? (ts.getTrailingCommentRanges(text, position) ?? []) : [];
  return [...sameLine, ...(ts.getLeadingCommentRanges(text, position) ?? [])];
}

/** Their lines, without the marks that make them comments. */
function linesIn(text: string, comments: ts.CommentRange[]): string[] {
  const lines = comments.flatMap(({ pos, end }) => text.slice(pos, end).split("\n"));
  return lines.map((line) =>
    line
      .trim()
      .replace(/\*\/$/, "")
      .replace(/^[/*]+/, "")
      .trim(),
  );
}

/** The comment lines above a function or its overloads, from `after` on. */
export function commentAbove({ holder, node }: Declaration, after = 0): string[] {
  const text = holder.getSourceFile().getFullText();
  const places = [...new Set([...overloadsOf(holder), holder, node])];
  const comments = places.flatMap((place) => {
    // A comment at the end of the line before is about that line.
    const startsLine = text.slice(place.getPos(), place.getStart()).includes("\n");
    return startsLine ? (ts.getLeadingCommentRanges(text, place.getPos()) ?? []) : commentsFrom(text, place.getPos());
  });
  return linesIn(
    text,
    comments.filter(({ pos }) => pos >= after),
  );
}

/** The comment lines that open a function's body, or stand beside its first line. */
export function commentWithin({ holder, fn }: Declaration): string[] {
  if (!fn) return [];
  const text = holder.getSourceFile().getFullText();
  const body = fn.getBody();
  const opening = [body.getPos(), Node.isBlock(body) ? body.getStart() + 1 : unwrap(body).getPos()];
  const isOneLine = !holder.getText().includes("\n");
  const beside = (isOneLine && ts.getTrailingCommentRanges(text, holder.getEnd())) || [];
  return linesIn(text, [...opening.flatMap((position) => commentsFrom(text, position)), ...beside]);
}

/** The comments before a file's first function, in paragraphs of lines. That function's own comment is left out. */
export function openingComments(file: SourceFile): string[][] {
  const text = file.getFullText();
  const isCode = (statement: Node): boolean => declaredBy(statement).some((found) => found.fn ?? classOf(found));
  const nodes = file.forEachChildAsArray();
  const first = nodes.find(isCode) ?? nodes.at(-1)!;
  const comments = nodes.slice(0, nodes.indexOf(first) + 1).flatMap((node) => commentsFrom(text, node.getPos()));

  const adjoin = (end: number, start: number): boolean => /^[ \t]*\n?[ \t]*$/.test(text.slice(end, start));
  const paragraphs: ts.CommentRange[][] = [];
  for (const [index, comment] of comments.entries()) {
    if (index > 0 && adjoin(comments[index - 1].end, comment.pos)) paragraphs.at(-1)!.push(comment);
    else paragraphs.push([comment]);
  }
  // Where nothing but comments comes before the function, the last of them may be the end of the header.
  const isOwn = first !== nodes[0] && first !== nodes.at(-1) && paragraphs.length > 1;
  if (isOwn && adjoin(comments.at(-1)!.end, first.getStart())) paragraphs.pop();
  return paragraphs.map((paragraph) => linesIn(text, paragraph));
}
