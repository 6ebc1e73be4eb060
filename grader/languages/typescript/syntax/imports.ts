import { Node, SyntaxKind, type SourceFile, type Statement, type ts } from "ts-morph";
import { cached } from "../../../core/model/cached.ts";
import { unquoted } from "./declarations.ts";
import { isString } from "./nodes.ts";
import { isReference, resolve } from "./scopes.ts";

/** What a name that a file imports stands for: an export of a module, or "*" for the whole of it. */
export interface Imported {
  from: string;
  name: string;
  statement: Statement;
  /** The part of the statement that gives this name. */
  specifier: Node;
}

/** The module that an import, or an export with `from`, names. */
export function specifierOf(statement: Node): string | undefined {
  const node = Node.isImportEqualsDeclaration(statement)
    ? statement.getModuleReference().asKind(SyntaxKind.ExternalModuleReference)?.getExpression()
    : (statement as Node<ts.ExportDeclaration>).getNodeProperty("moduleSpecifier");
  return node && isString(node) ? node.getLiteralText() : undefined;
}

/** The module that a call of `require` or `import` names, if that is written out. */
export function requestOf(node: Node): string | undefined {
  if (!Node.isCallExpression(node)) return undefined;
  const [first] = node.getArguments();
  return first && isString(first) && /^(require|import)$/.test(node.getExpression().getText())
    ? first.getLiteralText()
    : undefined;
}

/** By the file's own name for each. `import type` counts too, since what is never used as a value costs nothing. */
export const importsOf = cached((file: SourceFile) => {
  const imports = new Map<string, Imported>();
  for (const statement of file.getStatements()) {
    const from = specifierOf(statement);
    if (from === undefined) continue;
    const add = (local: Node | undefined, name: string): unknown =>
      local &&
      imports.set(local.getText(), {
        from,
        name,
        statement,
        specifier: local.getParentIfKind(SyntaxKind.ImportSpecifier) ?? local,
      });
    if (Node.isImportEqualsDeclaration(statement)) add(statement.getNameNode(), "*");
    if (!Node.isImportDeclaration(statement)) continue;
    add(statement.getDefaultImport(), "default");
    add(statement.getNamespaceImport(), "*");
    for (const each of statement.getNamedImports())
      add(each.getAliasNode() ?? each.getNameNode(), unquoted(each.getNameNode()));
  }
  return imports;
});

/** The import that this node is a use of, as a value. */
export function importAt(node: Node): Imported | undefined {
  const imported = Node.isIdentifier(node) ? importsOf(node.getSourceFile()).get(node.getText()) : undefined;
  return imported && isReference(node) && !resolve(node) ? imported : undefined;
}
