import { Node, SyntaxKind, ts, type SourceFile } from "ts-morph";
import { declarationsOf, declaredBy, memberName, membersOf } from "../syntax/declarations.ts";
import { applyEdits, insertion, type Edit } from "../../../core/text/edits.ts";
import { importsOf } from "../syntax/imports.ts";
import { hasModifier } from "../syntax/nodes.ts";
import { parse } from "../syntax/parse.ts";

/** Every fault is laid over the same reference. */
let lastBase: SourceFile | undefined;

/** `base` with the declarations of `patch` in the place of its own, and the new ones added. Classes merge by member. */
export function overlay(base: string, patch: string): string {
  const file = (lastBase = lastBase?.getFullText() === base ? lastBase : parse(base));
  const patchFile = parse(patch);
  const patches = patchFile.getStatements().filter((statement) => !isBorrowed(statement));
  const merged = applyEdits(file.getFullText(), merge(file.getStatements(), patches, file.getEnd()));
  return merged + newImports(file, patchFile).join("");
}

/** Those of the patch's imports that give a name which the base lacks. An import works wherever it stands. */
function newImports(base: SourceFile, patch: SourceFile): string[] {
  const known = new Set([...importsOf(base).keys(), ...declarationsOf(base).map(({ name }) => name)]);
  return [...importsOf(patch)].flatMap(([local, { from, name }]) => {
    if (known.has(local) || from.startsWith("../")) return [];
    return `\nimport ${name === "*" ? `* as ${local}` : `{ ${name} as ${local} }`} from ${JSON.stringify(from)};`;
  });
}

/** An import or a `declare` mostly tells the patch's editor about what the base has. */
function isBorrowed(statement: Node): boolean {
  return Node.isImportDeclaration(statement) || hasModifier(statement, SyntaxKind.DeclareKeyword);
}

function merge(olds: Node[], patches: Node[], end: number): Edit[] {
  const edits: Edit[] = [];
  const left = new Set(olds);
  let added = "";
  for (const patch of patches) {
    const namesakes = [...left].filter((node) => namesOf(node).some((name) => namesOf(patch).includes(name)));
    const isSetter = Node.isSetAccessorDeclaration;
    const old = namesakes.find((node) => isSetter(node) === isSetter(patch)) ?? namesakes[0];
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
  const text = comment + withModifiersOf(old, patch);
  return [{ start: comment ? ownStart(old) : old.getStart(), end: old.getEnd(), text }];
}

/** It stays exported as it was. A bare constant answer also stays static, asynchronous or a getter. */
function withModifiersOf(old: Node, patch: Node): string {
  const had = (word: string, kind: ts.ModifierSyntaxKind): string => (hasModifier(old, kind) ? `${word} ` : "");
  const canBeDefault = Node.isFunctionDeclaration(patch) || Node.isClassDeclaration(patch);
  const exported =
    had("export", SyntaxKind.ExportKeyword) + (canBeDefault ? had("default", SyntaxKind.DefaultKeyword) : "");
  const text = exported ? patch.getText().replace(/^export\s+(default\s+)?/, "") : patch.getText();
  if (!/^(function )?[\w$]+\(\) \{ return [^\n]*; \}$/.test(text)) return exported + text;
  const getter = Node.isGetAccessorDeclaration(old) ? "get " : "";
  return exported + had("static", SyntaxKind.StaticKeyword) + had("async", SyntaxKind.AsyncKeyword) + getter + text;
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
