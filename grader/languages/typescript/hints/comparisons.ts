import { Node, SyntaxKind, type BinaryExpression } from "ts-morph";
import type { Hint } from "../../../core/model/result.ts";
import { enclosingFunction, findAll, operatorOf, unwrap, wrapped } from "../syntax/nodes.ts";
import { lineOf } from "../syntax/parse.ts";

export const TO_COMPARE = "One = stores a value. To compare, write ===.";

const COMPARING = new Set(["===", "==", "!==", "!=", "<", "<=", ">", ">="]);
const TESTING_METHODS = new Set(["every", "some", "filter", "find", "findIndex", "findLast", "findLastIndex"]);

/** The assignments that stand where a comparison would. A spare pair of brackets says that one is meant. */
export function mistakenAssignments(root: Node): BinaryExpression[] {
  return findAll(root, Node.isBinaryExpression).filter((node) => {
    if (operatorOf(node) !== "=") return false;
    const inBrackets = node.getParentIfKind(SyntaxKind.ParenthesizedExpression) ?? node;
    return isCondition(node) || isTested(inBrackets) || isAnswer(inBrackets);
  });
}

function isCondition(node: Node): boolean {
  const parent = node.getParent();
  if (Node.isForStatement(parent)) return parent.getCondition() === node;
  return Node.isIfStatement(parent) || Node.isWhileStatement(parent) || Node.isDoStatement(parent);
}

function isTested(node: Node): boolean {
  const parent = node.getParent();
  if (Node.isConditionalExpression(parent)) return parent.getCondition() === node;
  if (Node.isPrefixUnaryExpression(parent)) return parent.getOperatorToken() === SyntaxKind.ExclamationToken;
  return ["&&", "||"].includes(operatorOf(parent));
}

/** Returned. The short body of a callback counts only where its value is a test: forEach's often stores on purpose. */
function isAnswer(node: Node): boolean {
  const parent = node.getParent();
  if (!Node.isArrowFunction(parent)) return Node.isReturnStatement(parent);
  if (!Node.isCallExpression(parent.getParent())) return !enclosingFunction(parent);
  return TESTING_METHODS.has(methodGiven(parent));
}

/** The name of the method that a callback is passed to, or nothing. */
function methodGiven(callback: Node): string {
  const call = callback.getParentIfKind(SyntaxKind.CallExpression);
  return call?.getExpressionIfKind(SyntaxKind.PropertyAccessExpression)?.getName() ?? "";
}

/** The comparisons whose answer nothing uses, each with what was probably meant. */
export function unusedComparisons(root: Node): Hint[] {
  return findAll(root, Node.isBinaryExpression).flatMap((node) => {
    const operator = operatorOf(node);
    if (!COMPARING.has(operator) || !isDiscarded(node)) return [];
    const left = unwrap(node.getLeft());
    const isPlace =
      Node.isIdentifier(left) || Node.isElementAccessExpression(left) || Node.isPropertyAccessExpression(left);
    const toStore = isPlace && operator.startsWith("=") ? " To store a value, write one =." : "";
    const mend = shouldBeAnswer(node) ? " To give it back, write `return` before it." : toStore;
    const message = `This ${operator} only compares, and nothing uses its answer.${mend}`;
    return [{ line: lineOf(node.getOperatorToken()), message }];
  });
}

function isDiscarded(expression: Node): boolean {
  const node = wrapped(expression);
  const parent = node.getParent();
  if (Node.isConditionalExpression(parent)) return parent.getCondition() !== node && isDiscarded(parent);
  if (Node.isBinaryExpression(parent)) return isTested(node) && parent.getRight() === node && isDiscarded(parent);
  return Node.isArrowFunction(parent) ? methodGiven(parent) === "forEach" : Node.isExpressionStatement(parent);
}

/** Whether it is the last thing done by a function that answers true or false. */
function shouldBeAnswer(node: Node): boolean {
  const fn = enclosingFunction(node);
  const isLast = (inner: Node): boolean => {
    const parent = inner.getParent();
    if (Node.isBlock(parent)) return parent.compilerNode.statements.at(-1) === inner.compilerNode && isLast(parent);
    return parent === fn || (Node.isIfStatement(parent) && isLast(parent));
  };
  const statement = node.getFirstAncestor(Node.isExpressionStatement);
  if (!fn || !statement || enclosingFunction(statement) !== fn || !isLast(statement)) return false;
  return fn.getReturnTypeNode()?.isKind(SyntaxKind.BooleanKeyword) ?? TESTING_METHODS.has(methodGiven(fn));
}
