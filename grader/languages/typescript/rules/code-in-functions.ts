import { Node, SyntaxKind } from "ts-morph";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { isDeclaration } from "../syntax/declarations.ts";
import { findAll, isAssignment, isConstant, unwrap } from "../syntax/nodes.ts";
import { resolve } from "../syntax/scopes.ts";
import { storesIn } from "../syntax/stores.ts";
import { finding, type FindingAt } from "./rule.ts";

export function codeInFunctions(analysed: AnalysedFile): FindingAt[] {
  return looseStatements(analysed).map((statement) => finding(statement, MESSAGES.looseCode));
}

export function looseStatements(analysed: AnalysedFile): Node[] {
  const loose = analysed.file.getStatements().filter((statement) => !isHarmless(statement));
  if (loose.length === 0 || !analysed.brief.rules.includes("no-globals")) return loose;
  const stores = ["globalThis", ...storesIn(analysed).map(({ name }) => name)];
  return loose.filter((statement) => !setsGlobal(statement, stores));
}

function isHarmless(node: Node): boolean {
  if (Node.isExpressionStatement(node)) return Node.isStringLiteral(node.getExpression()); // "use strict"
  return isDeclaration(node) || Node.isVariableStatement(node) || Node.isEmptyStatement(node);
}

/** Giving a global variable its value is part of the mistake that no-globals charges. */
function setsGlobal(statement: Node, stores: string[]): boolean {
  const assignment = statement.asKind(SyntaxKind.ExpressionStatement)?.getExpression();
  if (!isAssignment(assignment)) return false;
  const target = unwrap(assignment.getLeft());
  if (!Node.isIdentifier(target))
    return stores.includes(findAll(target, Node.isIdentifier).map((name) => name.getText())[0]);
  const variable = resolve(target);
  return Node.isVariableDeclaration(variable) && !isConstant(variable);
}
