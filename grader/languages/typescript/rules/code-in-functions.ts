import { Node, SyntaxKind } from "ts-morph";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { nodeModule } from "../runtime/resolve.ts";
import { isDeclaration } from "../syntax/declarations.ts";
import { importAt } from "../syntax/imports.ts";
import { findAll, isAssignment, isConstant, unwrap } from "../syntax/nodes.ts";
import { resolve } from "../syntax/scopes.ts";
import { isCommonExport, isScript } from "../syntax/scripts.ts";
import { storesIn } from "../syntax/stores.ts";
import { finding, type FindingAt } from "./rule.ts";

/** The usual ways to ask whether the file is being run, and not imported. */
const MAIN_GUARD = /\bimport\.meta\.(main|url|filename)\b|\brequire\.main\b/;

export function codeInFunctions(analysed: AnalysedFile): FindingAt[] {
  return looseStatements(analysed).map((statement) => finding(statement, MESSAGES.looseCode));
}

export function looseStatements(analysed: AnalysedFile): Node[] {
  const mayBeCommon = isScript(analysed.starter.file);
  const statements = analysed.file
    .getStatements()
    .filter((statement) => !isHarmless(statement) && !(mayBeCommon && isCommonExport(statement)));
  const start = analysed.brief.program ? statements.findLast(startsProgram) : undefined;
  const loose = statements.filter((statement) => statement !== start);
  if (loose.length === 0 || !analysed.brief.rules.includes("no-globals")) return loose;
  const stores = ["globalThis", ...storesIn(analysed).map(({ name }) => name)];
  return loose.filter((statement) => !setsGlobal(statement, stores));
}

function isHarmless(node: Node): boolean {
  if (Node.isExpressionStatement(node)) return Node.isStringLiteral(node.getExpression()); // "use strict"
  if (Node.isIfStatement(node)) return MAIN_GUARD.test(node.getExpression().getText()) && !node.getElseStatement();
  return isDeclaration(node) || Node.isVariableStatement(node) || Node.isEmptyStatement(node);
}

/** A call such as `main()`, `await main()` or `main().catch(report)`, which a program cannot do without. */
function startsProgram(statement: Node): boolean {
  if (!Node.isExpressionStatement(statement)) return false;
  const [first] = findAll(statement, Node.isIdentifier);
  const call = first?.getParent();
  const isCalled = Node.isCallExpression(call) || Node.isNewExpression(call);
  return isCalled && Boolean(resolve(first) ?? (importAt(first) && !nodeModule(importAt(first)!.from)));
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
