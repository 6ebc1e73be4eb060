import type { Hint } from "../../../core/model/result.ts";
import { ts } from "../syntax/compiler.ts";
import { enclosingFunction, findAll, unwrap, wrapped } from "../syntax/nodes.ts";
import { lineOf } from "../syntax/parse.ts";

export const TO_COMPARE = "One = stores a value. To compare, write ===.";

const COMPARING = new Set(["===", "==", "!==", "!=", "<", "<=", ">", ">="]);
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
  return TESTING_METHODS.has(methodGiven(parent));
}

/** The name of the method that a callback is passed to, or nothing. */
function methodGiven({ parent }: ts.Node): string {
  return ts.isCallExpression(parent) && ts.isPropertyAccessExpression(parent.expression)
    ? parent.expression.name.text
    : "";
}

/** The comparisons whose answer nothing uses, each with what was probably meant. */
export function unusedComparisons(root: ts.Node): Hint[] {
  return findAll(root, ts.isBinaryExpression).flatMap((node) => {
    const operator = node.operatorToken.getText();
    if (!COMPARING.has(operator) || !isDiscarded(node)) return [];
    const left = unwrap(node.left);
    const isPlace = ts.isIdentifier(left) || ts.isElementAccessExpression(left) || ts.isPropertyAccessExpression(left);
    const toStore = isPlace && operator.startsWith("=") ? " To store a value, write one =." : "";
    const mend = shouldBeAnswer(node) ? " To give it back, write `return` before it." : toStore;
    return [
      {
        line: lineOf(node.operatorToken),
        message: `This ${operator} only compares, and nothing uses its answer.${mend}`,
      },
    ];
  });
}

function isDiscarded(expression: ts.Node): boolean {
  const node = wrapped(expression);
  const { parent } = node;
  if (ts.isConditionalExpression(parent)) return parent.condition !== node && isDiscarded(parent);
  if (ts.isBinaryExpression(parent)) return isTested(node) && parent.right === node && isDiscarded(parent);
  return ts.isArrowFunction(parent) ? methodGiven(parent) === "forEach" : ts.isExpressionStatement(parent);
}

/** Whether it is the last thing done by a function that answers true or false. */
function shouldBeAnswer(node: ts.Node): boolean {
  const fn = enclosingFunction(node);
  const isLast = (inner: ts.Node): boolean => {
    const { parent } = inner;
    if (ts.isBlock(parent)) return parent.statements.at(-1) === inner && isLast(parent);
    return parent === fn || (ts.isIfStatement(parent) && isLast(parent));
  };
  const statement = ts.findAncestor(node, ts.isExpressionStatement);
  if (!fn || !statement || enclosingFunction(statement) !== fn || !isLast(statement)) return false;
  return fn.type ? fn.type.kind === ts.SyntaxKind.BooleanKeyword : TESTING_METHODS.has(methodGiven(fn));
}
