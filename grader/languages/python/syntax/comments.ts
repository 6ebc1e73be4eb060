// A string that stands alone is a comment too: a docstring, or a note above a function.
import { cached } from "../../../core/model/cached.ts";
import type { Declaration } from "./declarations.ts";
import { lastLineOf, type Token } from "./lexer.ts";
import { is, noteOf, type Node } from "./nodes.ts";
import type { SourceFile } from "./source-file.ts";

/** For the computer, not the reader. */
const DIRECTIVE = /^#(!|.*coding[:=][ \t]*[-\w.]+\W*$|\s*(type|noqa|pylint|pyright|ruff|fmt):)/;

/** The starts of the strings that are statements by themselves. */
const notesIn = cached((file: SourceFile): Set<number> => {
  const notes = file.findAll("Expr").filter((node) => noteOf(node) !== undefined);
  return new Set(
    notes.flatMap((note) => file.tokensBetween(file.startOf(note), file.endOf(note))).map(({ start }) => start),
  );
});

export function isComment(file: SourceFile, token: Token | undefined): boolean {
  return token?.kind === "comment" || (token?.kind === "string" && notesIn(file).has(token.start));
}

/** Their lines, without the marks that make them comments. */
export function linesIn(comments: Token[]): string[] {
  return comments
    .filter(({ text }) => !DIRECTIVE.test(text))
    .flatMap(({ kind, text }) =>
      (kind === "comment" ? text.replace(/^#+/, "") : text.replace(/^\w*("""|'''|"|')([^]*)\1$/, "$2")).split("\n"),
    )
    .map((line) => line.trim());
}

/** The comments between a statement and the code above it. */
export function commentsBefore(file: SourceFile, statement: Node): Token[] {
  const { tokens, text } = file;
  const end = file.tokenAt(file.startOf(statement));
  let start = end;
  while (isComment(file, tokens[start - 1]) && tokens[start - 1].first) start--;
  const column = (token: Token): number => token.start - text.lastIndexOf("\n", token.start) - 1;
  // One that is indented further, with a gap below it, is the end of the block above.
  const endsBlock = (at: number): boolean =>
    column(tokens[at]) > column(tokens[end]) &&
    (tokens[at].kind === "string" || tokens[at + 1].line > tokens[at].line + 1);
  let own = end;
  while (own > start && !(start > 0 && endsBlock(own - 1))) own--;
  return tokens.slice(own, end);
}

/** The comment lines above a function, and among its decorators. The docstring of a module or class is not its. */
export function commentAbove(file: SourceFile, { holder }: Declaration): string[] {
  const start = file.startOf(holder);
  const first = holder.scope ? (holder.scope as Node<"ClassDef">).body[0] : file.statements[0];
  const isOthers = (token: Token): boolean =>
    token.start === file.startOf(first) && lastLineOf(token) + 1 < file.tokens[file.tokenAt(start)].line;
  const among = file.tokensBetween(start, file.endOf(holder) - (holder.end - holder.start));
  return linesIn([
    ...commentsBefore(file, holder).filter((token) => !isOthers(token)),
    ...among.filter(({ kind }) => kind === "comment"),
  ]);
}

/** The docstring and the comments that open a function's body, and those beside its first line. */
export function commentsWithin(file: SourceFile, { holder, fn }: Declaration): Token[] {
  const code = is(fn, "FunctionDef") ? fn.body.find((statement) => noteOf(statement) === undefined) : undefined;
  const end = file.endOf(holder);
  const opening = file.tokensBetween(file.startOf(holder), code ? file.startOf(code) : end);
  const next = file.tokens[file.tokenAt(end)];
  const beside = holder.lineno === holder.end_lineno && next && !next.first ? [next] : [];
  return [...opening, ...beside].filter((token) => isComment(file, token));
}

/** The comments before a file's first function, in paragraphs of lines. That function's own comment is left out. */
export const openingComments = cached((file: SourceFile): string[][] => {
  const { tokens } = file;
  const found = tokens.findIndex(({ text, first }) => first && ["def", "class", "async", "@"].includes(text));
  const end = found < 0 ? tokens.length : found;
  const adjoins = (at: number): boolean =>
    at > 0 && isComment(file, tokens[at - 1]) && tokens[at].line <= lastLineOf(tokens[at - 1]) + 1;
  const paragraphs: Token[][] = [];
  for (const [at, token] of tokens.slice(0, end).entries()) {
    if (!isComment(file, token)) continue;
    if (adjoins(at)) paragraphs.at(-1)!.push(token);
    else paragraphs.push([token]);
  }
  const written = paragraphs.map(linesIn).filter((lines) => lines.length > 0);
  // Where nothing but comments comes before the function, the last of them may be the end of the header.
  const followsCode = tokens.slice(0, end).some((token) => !isComment(file, token));
  return found >= 0 && followsCode && written.length > 1 && adjoins(found) ? written.slice(0, -1) : written;
});
