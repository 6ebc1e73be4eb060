// Files that have no `export`: plain scripts, and CommonJS modules.
import { Node, type SourceFile, SyntaxKind } from "ts-morph";
import { cached } from "../../../core/model/cached.ts";
import { findAll, hasModifier, isAssignment } from "./nodes.ts";

const EXPORTS = /^(module\.exports|exports)(\.[\w$]+)?$/;

/** All that such a file declares is open to cases and tests. */
export const isScript = cached((file: SourceFile): boolean =>
  file
    .getStatements()
    .every(
      (each) =>
        !Node.isExportDeclaration(each) &&
        !Node.isExportAssignment(each) &&
        !hasModifier(each, SyntaxKind.ExportKeyword),
    ),
);

/** `module.exports = ...` or `exports.name = ...`, alone or under a test of whether there is a `module`. */
export function isCommonExport(statement: Node): boolean {
  if (Node.isBlock(statement)) return statement.getStatements().every(isCommonExport);
  if (Node.isIfStatement(statement)) {
    const isGuard = /\btypeof (module|exports)\b/.test(statement.getExpression().getText());
    return isGuard && !statement.getElseStatement() && isCommonExport(statement.getThenStatement());
  }
  const assignment = statement.asKind(SyntaxKind.ExpressionStatement)?.getExpression();
  return isAssignment(assignment) && EXPORTS.test(assignment.getLeft().getText());
}

/** The names that a CommonJS module hands out. A plain script has none. */
export const commonExports = cached((file: SourceFile): string[] =>
  file
    .getStatements()
    .filter(isCommonExport)
    .flatMap((statement) => findAll(statement, Node.isIdentifier).map((name) => name.getText())),
);
