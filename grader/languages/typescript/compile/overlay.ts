import { ts } from "../syntax/compiler.ts";
import { declaredBy, memberName } from "../syntax/declarations.ts";
import { applyEdits, insertion, type Edit } from "../syntax/edits.ts";
import { modifier } from "../syntax/nodes.ts";
import { normalise, parse } from "../syntax/parse.ts";

/** `base` with the declarations of `patch` in the place of its own, and the new ones added. Classes merge by member. */
export function overlay(base: string, patch: string): string {
  const file = parse(normalise(base));
  const patches = parse(normalise(patch)).statements.filter((statement) => !isBorrowed(statement));
  return applyEdits(file.text, merge(file.statements, patches, file.end));
}

/** An import or a `declare` only tells the patch's editor about what the base has. */
function isBorrowed(statement: ts.Statement): boolean {
  return ts.isImportDeclaration(statement) || modifier(statement, ts.SyntaxKind.DeclareKeyword) !== undefined;
}

function merge(olds: readonly ts.Node[], patches: readonly ts.Node[], end: number): Edit[] {
  const edits: Edit[] = [];
  const left = new Set(olds);
  let added = "";
  for (const patch of patches) {
    const old = [...left].find((node) => namesOf(node).some((name) => namesOf(patch).includes(name)));
    if (!old) {
      added += `\n\n${patch.getFullText().trim()}`;
      continue;
    }
    left.delete(old);
    // A new constant goes before the declaration that it was written before, which may need it as the file loads.
    edits.push(insertion(ownStart(old), added && `${added.trimStart()}\n\n`), ...replace(old, patch));
    added = "";
  }
  return [...edits, insertion(end, added && `${added}\n`)];
}

function replace(old: ts.Node, patch: ts.Node): Edit[] {
  if (ts.isClassDeclaration(old) && ts.isClassDeclaration(patch)) return merge(old.members, patch.members, old.end - 1);
  const comment = patch.getSourceFile().text.slice(patch.pos, patch.getStart()).trimStart();
  const lostExport = modifier(old, ts.SyntaxKind.ExportKeyword) && !modifier(patch, ts.SyntaxKind.ExportKeyword);
  const text = comment + (lostExport ? "export " : "") + patch.getText();
  return [{ start: comment ? ownStart(old) : old.getStart(), end: old.end, text }];
}

/** Where a node starts with its comment. The first comment of a file is the header, and is no node's. */
function ownStart(node: ts.Node): number {
  const { text } = node.getSourceFile();
  const comments = ts.getLeadingCommentRanges(text, node.pos) ?? [];
  const own = node.pos > 0 ? comments[0] : comments.findLast(({ pos }) => text.endsWith("\n\n", pos));
  return own?.pos ?? node.getStart();
}

function namesOf(node: ts.Node): string[] {
  if (ts.isStatement(node)) return declaredBy(node).map(({ name }) => name);
  const name = ts.isClassElement(node) ? memberName(node) : undefined;
  return name === undefined ? [] : [name];
}
