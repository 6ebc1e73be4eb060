import { applyEdits, insertion, type Edit } from "../../../core/text/edits.ts";
import { commentsBefore } from "../syntax/comments.ts";
import { lastLineOf, startOfLine } from "../syntax/lexer.ts";
import { is, nodesIn, noteOf, type Node } from "../syntax/nodes.ts";
import type { Parser } from "../syntax/parser.ts";
import { mentionAt } from "../syntax/scopes.ts";
import { shapeOf } from "../syntax/shape.ts";
import type { SourceFile } from "../syntax/source-file.ts";
import { salvage } from "./salvage/salvage.ts";

/** `base` with the declarations of `patch` in the place of its own, and the new ones added. Classes merge by member. */
export function overlay(parser: Parser, base: string, patch: string): string {
  const [old, fresh] = [salvage(parser, base), salvage(parser, patch)];
  const held = new Set(old.statements.filter(isImport).map(shapeOf));
  const imports = fresh.statements.filter((node) => isImport(node) && !held.has(shapeOf(node)));
  const first = old.statements.find(
    (node) => noteOf(node) === undefined && !(is(node, "ImportFrom") && node.module === "__future__"),
  );
  const opening = imports.map((node) => `${fresh.text.slice(fresh.startOf(node), fresh.endOf(node))}\n`).join("");

  const merge = (olds: Node[], patches: Node[], end: number): Edit[] => {
    const edits: Edit[] = [];
    const margin = olds.length > 0 ? marginOf(old, olds[0]) : "";
    const left = new Set(olds.filter((node) => !isImport(node)));
    let added = "";
    for (const node of patches.filter((each) => !isImport(each) && noteOf(each) === undefined)) {
      const replaced = [...left].find((other) => namesOf(other).some((name) => namesOf(node).includes(name)));
      const text = textWithMargin(fresh, node, margin);
      if (!replaced) {
        added += `${text}\n\n`;
        continue;
      }
      left.delete(replaced);
      // A new constant goes before the declaration that it was written before, which may need it as the file loads.
      edits.push(insertion(ownStart(old, replaced), added));
      added = "";
      if (is(replaced, "ClassDef") && is(node, "ClassDef"))
        edits.push(...merge(replaced.body, node.body, old.endOf(replaced)));
      else {
        const start =
          ownStart(fresh, node) < lineStart(fresh, node) ? ownStart(old, replaced) : lineStart(old, replaced);
        edits.push({ start, end: old.endOf(replaced), text });
      }
    }
    return [...edits, insertion(end, added && `\n\n${added.trimEnd()}\n`)];
  };
  const edits = merge(old.statements, fresh.statements, old.text.length);
  return applyEdits(old.text, [insertion(first ? ownStart(old, first) : 0, opening), ...edits]);
}

function isImport(node: Node): boolean {
  return is(node, "Import", "ImportFrom");
}

function namesOf(statement: Node): string[] {
  // A parameter stands in the outer scope, where its annotation is read, but binds its name in the function.
  const own = nodesIn(statement).filter((node) => node.scope === statement.scope && !is(node, "arg"));
  const mentions = own.flatMap((node) => mentionAt(node) ?? []);
  return mentions.filter(({ binds }) => binds).map(({ name }) => name);
}

function lineStart(file: SourceFile, node: Node): number {
  return file.startOf(node) - marginOf(file, node).length;
}

function marginOf(file: SourceFile, node: Node): string {
  const start = file.startOf(node);
  const before = file.text.slice(startOfLine(file.text, start), start);
  return before.trim() === "" ? before : "";
}

/** Where a statement starts with the comment just above it. The first comment of a file is the header, and is no one's. */
function ownStart(file: SourceFile, node: Node): number {
  let first = file.tokens[file.tokenAt(file.startOf(node))];
  for (const comment of commentsBefore(file, node).reverse()) {
    if (comment.kind !== "comment" || lastLineOf(comment) + 1 < first.line) break;
    first = comment;
  }
  return first === file.tokens[0] || !first.first ? lineStart(file, node) : startOfLine(file.text, first.start);
}

/** A statement's text, indented as the class that it joins is. What is inside its strings stays as it is. */
function textWithMargin(file: SourceFile, node: Node, margin: string): string {
  const [start, end, own] = [ownStart(file, node), file.endOf(node), marginOf(file, node)];
  const edits = file
    .tokensBetween(start, end)
    .filter(({ first }) => first)
    .map((token) => startOfLine(file.text, token.start))
    .filter((at) => at >= start && file.text.startsWith(own, at))
    .map((at) => ({ start: at - start, end: at - start + own.length, text: margin }));
  return applyEdits(file.text.slice(start, end), edits);
}
