import { cached } from "../../../core/model/cached.ts";
import type { Piece } from "../../../core/model/program.ts";
import { applyEdits, inPlace, type Edit } from "../../../core/text/edits.ts";
import { declaredBy } from "../syntax/declarations.ts";
import { lastLineOf } from "../syntax/lexer.ts";
import { findAll, noteOf, type Node } from "../syntax/nodes.ts";
import type { SourceFile } from "../syntax/source-file.ts";

const loopsIn = cached((statement: Node) => findAll(statement, "For", "While"));

/** The checks of functions do not run it, so it declares nothing for them. */
export const onlyInProgram = (piece: Piece): Piece => ({ ...piece, names: [], programOnly: true });

/** A piece for each name of `from utils import a, b`, so that one which is missing does not take the others with it. */
export function splitImport(file: SourceFile, statement: Node<"ImportFrom">): Piece[] {
  const module = ".".repeat(statement.level) + (statement.module ?? "");
  return statement.names.map((alias) => ({
    names: alias.name === "*" ? [] : [alias.asname ?? alias.name],
    code: `from ${module} import ${alias.name}${alias.asname ? ` as ${alias.asname}` : ""}`,
    lines: [file.lineOf(alias)],
    ...file.linesOf(alias),
  }));
}

/** A top-level statement without its comments and empty lines. A student's code may read its docstrings. */
export function pieceOf(file: SourceFile, statement: Node, keepDocstrings: boolean): Piece {
  const [start, end] = [file.startOf(statement), file.endOf(statement)];
  const tokens = file.tokensBetween(start, end);
  const [from, { to }] = [tokens[0].line, file.linesOf(statement)];
  // The tree's text has blanks for a class's broken members.
  const text = statement.tree.text.slice(statement.end - (end - start), statement.end);
  const notes = keepDocstrings ? [] : findAll(statement, "Expr").filter((node) => noteOf(node) !== undefined);
  const isInNote = (position: number): boolean =>
    notes.some((note) => file.startOf(note) <= position && position < file.endOf(note));
  const edits: Edit[] = notes.map((note) => inPlace(text, file.startOf(note) - start, file.endOf(note) - start, '""'));
  /** The lines that a string runs on from, in which white space counts. */
  const inString = new Set<number>();
  for (const token of tokens) {
    if ((token.kind !== "comment" && token.kind !== "string") || isInNote(token.start)) continue;
    if (text[token.start - start] === " ") continue;
    if (token.kind === "comment") edits.push({ start: token.start - start, end: token.end - start, text: "" });
    else for (let line = lastLineOf(token) - 1; line >= token.line; line--) inString.add(line);
  }
  const all = applyEdits(text, edits)
    .split("\n")
    .map((code, index) => (inString.has(from + index) ? code : code.trimEnd()));
  const lines = all.flatMap((code, index) =>
    code || inString.has(from + index) || all[index - 1]?.endsWith("\\") ? from + index : [],
  );
  return {
    names: [...new Set(declaredBy(statement).flatMap(({ name, owner }) => (owner ? [] : name)))],
    code: lines.map((line) => all[line - from]).join("\n"),
    ...{ lines, from, to },
    loops: loopsIn(statement).map((loop) => file.linesOf(loop)),
  };
}
