import { Node, SyntaxKind, ts } from "ts-morph";
import { declaredBy, memberName, membersOf } from "../syntax/declarations.ts";
import { applyEdits, insertion, type Edit } from "../../../core/text/edits.ts";
import { hasModifier } from "../syntax/nodes.ts";
import { parse } from "../syntax/parse.ts";

/** `base` with the declarations of `patch` in the place of its own, and the new ones added. Classes merge by member. */
export function overlay(base: string, patch: string): string {
  const file = parse(base);
  const patches = parse(patch)
    .getStatements()
    .filter((statement) => !isBorrowed(statement));
  return applyEdits(file.getFullText(), merge(file.getStatements(), patches, file.getEnd()));
}

/** An import or a `declare` only tells the patch's editor about what the base has. */
function isBorrowed(statement: Node): boolean {
  return Node.isImportDeclaration(statement) || hasModifier(statement, SyntaxKind.DeclareKeyword);
}

function merge(olds: Node[], patches: Node[], end: number): Edit[] {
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

function replace(old: Node, patch: Node): Edit[] {
  if (Node.isClassDeclaration(old) && Node.isClassDeclaration(patch))
    return merge(membersOf(old), membersOf(patch), old.getEnd() - 1);
  const comment = patch.getFullText().slice(0, patch.getLeadingTriviaWidth()).trimStart();
  const lostExport = hasModifier(old, SyntaxKind.ExportKeyword) && !hasModifier(patch, SyntaxKind.ExportKeyword);
  const text = comment + (lostExport ? "export " : "") + patch.getText();
  return [{ start: comment ? ownStart(old) : old.getStart(), end: old.getEnd(), text }];
}

/** Where a node starts with its comment. The first comment of a file is the header, and is no node's. */
function ownStart(node: Node): number {
  const text = node.getSourceFile().getFullText();
  const comments = ts.getLeadingCommentRanges(text, node.getPos()) ?? [];
  const own = node.getPos() > 0 ? comments[0] : comments.findLast(({ pos }) => text.endsWith("\n\n", pos));
  return own?.pos ?? node.getStart();
}

function namesOf(node: Node): string[] {
  if (Node.isSourceFile(node.getParent())) return declaredBy(node).map(({ name }) => name);
  const name = memberName(node);
  return name === undefined ? [] : [name];
}
