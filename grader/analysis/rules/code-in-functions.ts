import { ts } from "../compiler.ts";
import { findAll, isAssignment, unwrap } from "../nodes.ts";
import { resolve } from "../scopes.ts";
import type { Submission } from "../submission.ts";
import { breach, type Breach } from "./rule.ts";

export function codeInFunctions(submission: Submission): Breach[] {
  const message = "This code runs as soon as the file loads. Move it into a function, or delete it.";
  return looseStatements(submission).map((statement) => breach(statement, message));
}

export function looseStatements({ file, brief }: Submission): ts.Statement[] {
  const loose = file.statements.filter((statement) => !isHarmless(statement));
  return brief.rules.includes("no-globals") ? loose.filter((statement) => !setsGlobal(statement)) : loose;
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
function setsGlobal(statement: ts.Statement): boolean {
  if (!ts.isExpressionStatement(statement) || !isAssignment(statement.expression)) return false;
  const target = unwrap(statement.expression.left);
  if (!ts.isIdentifier(target)) return findAll(target, ts.isIdentifier)[0]?.text === "globalThis";
  const variable = resolve(target);
  return variable !== undefined && ts.isVariableDeclaration(variable) && !(variable.parent.flags & ts.NodeFlags.Const);
}
