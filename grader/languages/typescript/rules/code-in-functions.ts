import { ts } from "../syntax/compiler.ts";
import { findAll, isAssignment, unwrap } from "../syntax/nodes.ts";
import { resolve } from "../syntax/scopes.ts";
import { storesIn } from "../syntax/stores.ts";
import type { Submission } from "../analysed-file.ts";
import { breach, type Breach } from "./rule.ts";

export function codeInFunctions(submission: Submission): Breach[] {
  const message = "This code runs as soon as the file loads. Move it into a function, or delete it.";
  return looseStatements(submission).map((statement) => breach(statement, message));
}

export function looseStatements(submission: Submission): ts.Statement[] {
  const loose = submission.file.statements.filter((statement) => !isHarmless(statement));
  if (loose.length === 0 || !submission.brief.rules.includes("no-globals")) return loose;
  const stores = ["globalThis", ...storesIn(submission).map(({ name }) => name)];
  return loose.filter((statement) => !setsGlobal(statement, stores));
}

function isHarmless(node: ts.Node): boolean {
  if (ts.isExpressionStatement(node)) return ts.isStringLiteral(node.expression); // "use strict"
  return (
    ts.isDeclarationStatement(node) ||
    ts.isImportDeclaration(node) ||
    ts.isVariableStatement(node) ||
    ts.isEmptyStatement(node)
  );
}

/** Giving a global variable its value is part of the mistake that no-globals charges. */
function setsGlobal(statement: ts.Statement, stores: string[]): boolean {
  if (!ts.isExpressionStatement(statement) || !isAssignment(statement.expression)) return false;
  const target = unwrap(statement.expression.left);
  if (!ts.isIdentifier(target)) return stores.includes(findAll(target, ts.isIdentifier)[0]?.text);
  const variable = resolve(target);
  return variable !== undefined && ts.isVariableDeclaration(variable) && !(variable.parent.flags & ts.NodeFlags.Const);
}
