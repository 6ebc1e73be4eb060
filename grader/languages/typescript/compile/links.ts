// What joins a statement to other modules. A use of an imported name becomes a call of a function that reads it afresh,
// so the name is live, and one that is missing fails only the code that uses it.
import { Node, SyntaxKind, ts, type SourceFile, type Statement } from "ts-morph";
import { cached } from "../../../core/model/cached.ts";
import type { Links } from "../../../core/model/program.ts";
import { inPlace, type Edit } from "../../../core/text/edits.ts";
import { declaredBy, isType, unquoted } from "../syntax/declarations.ts";
import { importAt, importsOf, requestOf, specifierOf } from "../syntax/imports.ts";
import { enclosingFunction, findAll, hasModifier, nameNodeOf, unwrap } from "../syntax/nodes.ts";
import { isReference, resolve } from "../syntax/scopes.ts";

/** The variable of a default export that has no name. */
export const DEFAULT = "$dozenDefault";

/** What Node gives each module. The loader has the same names. */
const GIVEN = ["require", "module", "exports", "__dirname", "__filename"];

const readerOf = (local: string): string => `${local}$imported`;

/** For a statement with code: how to rewrite it, and what it then needs. */
export function linksIn(statement: Statement): { edits: Edit[]; links: Links } {
  const text = statement.getSourceFile().getFullText();
  const edits: Edit[] = [];
  const links: Links = {};
  const replace = (node: Node, code: string): unknown =>
    edits.push(inPlace(text, node.getStart(), node.getEnd(), code));
  const give = (name: string): string => ((links.given = [...new Set(links.given).add(name)]), name);

  for (const node of findAll(statement, () => true)) {
    const [imported, request] = [importAt(node), requestOf(node)];
    if (imported) {
      const local = node.getText();
      (links.imports ??= {})[readerOf(local)] = { from: imported.from, name: imported.name };
      replace(node, reading(node, local));
    } else if (request !== undefined) (links.requests ??= []).push(request);
    else if (node.getKind() === SyntaxKind.ImportKeyword) replace(node, give("$dozenImport"));
    else if (Node.isMetaProperty(node) && node.getName() === "meta") replace(node, give("$dozenMeta"));
    else if (isReference(node) && GIVEN.includes(node.getText()) && !resolve(node)) give(node.getText());
    else if (isTopLevelAwait(node)) links.awaits = true;
  }
  const exports = exportsOf(statement);
  return { edits, links: exports.length > 0 ? { ...links, exports: Object.fromEntries(exports) } : links };
}

export function isTopLevelAwait(node: Node): boolean {
  return [SyntaxKind.AwaitExpression, SyntaxKind.AwaitKeyword].includes(node.getKind()) && !enclosingFunction(node);
}

function reading(use: Node, local: string): string {
  const call = `${readerOf(local)}()`;
  if (Node.isShorthandPropertyAssignment(use.getParent())) return `${local}: ${call}`;
  // The first brackets after `new` would be taken for its own.
  const isAccess = (node: Node): boolean =>
    Node.isPropertyAccessExpression(node) || Node.isElementAccessExpression(node) || Node.isNonNullExpression(node);
  return Node.isNewExpression((use.getParentWhile(isAccess) ?? use).getParent()) ? `(${call})` : call;
}

/** `export default` before a value or a declaration with no name. */
export function isNamelessDefault(statement: Statement): boolean {
  if (Node.isExportAssignment(statement)) return !Node.isIdentifier(unwrap(statement.getExpression()));
  const hasCode = Node.isClassDeclaration(statement) || (Node.isFunctionDeclaration(statement) && statement.hasBody());
  return hasCode && hasModifier(statement, SyntaxKind.DefaultKeyword) && !nameNodeOf(statement);
}

/** Each export goes with the statement that declares it, and so is left out with it. */
function exportsOf(statement: Statement): [string, string][] {
  if (isNamelessDefault(statement)) return [["default", DEFAULT]];
  const listed = listedExports(statement.getSourceFile());
  return declaredBy(statement)
    .filter((declared) => !isType(declared))
    .flatMap(({ name: local }) => {
      const names = listed.filter((each) => each.local === local).map(({ name }) => name);
      if (hasModifier(statement, SyntaxKind.DefaultKeyword)) names.push("default");
      else if (hasModifier(statement, SyntaxKind.ExportKeyword)) names.push(local);
      return names.map((name): [string, string] => [name, local]);
    });
}

/** What `export { local as name }` and `export default local` list. */
const listedExports = cached((file: SourceFile) => file.getStatements().flatMap(listedBy));

function listedBy(statement: Statement): { name: string; local: string }[] {
  if (Node.isExportAssignment(statement)) {
    const value = unwrap(statement.getExpression());
    return Node.isIdentifier(value) ? [{ name: "default", local: value.getText() }] : [];
  }
  return Node.isExportDeclaration(statement) && !statement.hasModuleSpecifier() ? namedBy(statement) : [];
}

function namedBy(list: Node): { name: string; local: string }[] {
  return findAll(list, Node.isExportSpecifier)
    .filter(({ compilerNode }) => !ts.isTypeOnlyExportDeclaration(compilerNode))
    .map((each) => ({
      name: unquoted(each.getAliasNode() ?? each.getNameNode()),
      local: unquoted(each.getNameNode()),
    }));
}

/** The imports of which some name is used as a value, or is passed on. TypeScript drops the others. */
const importsInUse = cached((file: SourceFile) => {
  const passedOn = listedExports(file).map(({ local }) => importsOf(file).get(local));
  return new Set([...findAll(file, Node.isIdentifier).map(importAt), ...passedOn].map((each) => each?.statement));
});

/** For a statement with no code: what it imports or passes on, if anything. */
export function linksOfClause(statement: Statement): Links | undefined {
  const [file, from] = [statement.getSourceFile(), specifierOf(statement)];
  if (from === undefined) {
    return passingOn(listedBy(statement).flatMap(({ name, local }) => withName(name, importsOf(file).get(local))));
  }
  if (!Node.isExportDeclaration(statement)) {
    const isBare = Node.isImportDeclaration(statement) && !statement.getImportClause();
    return isBare || importsInUse(file).has(statement) ? { runs: from } : undefined;
  }
  if (statement.isTypeOnly()) return undefined;
  if (!statement.compilerNode.exportClause) return { runs: from, exportsAll: true };
  const whole = statement.getNamespaceExport();
  const named = whole ? [{ name: unquoted(whole.getNameNode()), local: "*" }] : namedBy(statement);
  return { runs: from, ...passingOn(named.flatMap(({ name, local }) => withName(name, { from, name: local }))) };

  function withName(as: string, source?: { from: string; name: string }): [string, typeof source & {}][] {
    return source ? [[as, { from: source.from, name: source.name }]] : [];
  }
  function passingOn(passed: ReturnType<typeof withName>): Links | undefined {
    if (passed.length === 0) return undefined;
    const reader = (index: number): string => readerOf(`$${statement.getStart()}_${index}`);
    return {
      imports: Object.fromEntries(passed.map(([, source], index) => [reader(index), source])),
      exports: Object.fromEntries(passed.map(([name], index) => [name, `${reader(index)}()`])),
    };
  }
}
