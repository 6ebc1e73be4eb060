import { ts } from "./compiler.ts";
import { enclosingFunction, findAll } from "./nodes.ts";

export const TO_COMPARE = "One = stores a value. To compare, write ===.";

const TESTING_METHODS = new Set(["every", "some", "filter", "find", "findIndex", "findLast", "findLastIndex"]);

/** The assignments that stand where a comparison would. A spare pair of brackets says that one is meant. */
export function mistakenAssignments(root: ts.Node): ts.BinaryExpression[] {
  return findAll(root, ts.isBinaryExpression).filter((node) => {
    if (node.operatorToken.kind !== ts.SyntaxKind.EqualsToken) return false;
    const inBrackets = ts.isParenthesizedExpression(node.parent) ? node.parent : node;
    return isCondition(node) || isTested(inBrackets) || isAnswer(inBrackets);
  });
}

function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isForStatement(parent)) return parent.condition === node;
  return ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent);
}

function isTested(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent)) return parent.condition === node;
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  if (!ts.isBinaryExpression(parent)) return false;
  const { kind } = parent.operatorToken;
  return kind === ts.SyntaxKind.AmpersandAmpersandToken || kind === ts.SyntaxKind.BarBarToken;
}

/** Returned. The short body of a callback counts only where its value is a test: forEach's often stores on purpose. */
function isAnswer({ parent }: ts.Node): boolean {
  if (!ts.isArrowFunction(parent)) return ts.isReturnStatement(parent);
  if (!ts.isCallExpression(parent.parent)) return !enclosingFunction(parent);
  const callee = parent.parent.expression;
  return ts.isPropertyAccessExpression(callee) && TESTING_METHODS.has(callee.name.text);
}
