// What can never run, because a constant decides against it or control has left before it.
import { Node, SyntaxKind } from "ts-morph";
import { type Constant, combineConstants } from "../../../core/restrictions/code.ts";
import { isConstant, isString, operatorOf, unwrap } from "../syntax/nodes.ts";
import { resolve } from "../syntax/scopes.ts";

const DEEPEST = 8;
const EXITS = [
  SyntaxKind.ReturnStatement,
  SyntaxKind.ThrowStatement,
  SyntaxKind.BreakStatement,
  SyntaxKind.ContinueStatement,
];

export function constantOf(written: Node, depth = 0): Constant | undefined {
  if (depth > DEEPEST) return undefined;
  const node = unwrap(written);
  const of = (inner: Node): Constant | undefined => constantOf(inner, depth + 1);
  if (isString(node) || Node.isNumericLiteral(node) || Node.isTrueLiteral(node) || Node.isFalseLiteral(node))
    return node.getLiteralValue();
  if (Node.isNullLiteral(node)) return null;
  if (Node.isBinaryExpression(node)) return combineConstants(operatorOf(node), of(node.getLeft()), of(node.getRight()));
  if (Node.isPrefixUnaryExpression(node) && node.getOperatorToken() === SyntaxKind.ExclamationToken) {
    const value = of(node.getOperand());
    return value === undefined ? undefined : !value;
  }
  const declaration = Node.isIdentifier(node) ? resolve(node) : undefined;
  const value = Node.isVariableDeclaration(declaration) && isConstant(declaration) && declaration.getInitializer();
  return value ? of(value) : undefined;
}

function truthOf(written: Node | undefined): boolean | undefined {
  const node = written && unwrap(written);
  if (Node.isBinaryExpression(node) && ["&&", "||"].includes(operatorOf(node))) {
    const decides = operatorOf(node) === "||";
    return [node.getRight(), node.getLeft()].some((side) => truthOf(side) === decides) ? decides : undefined;
  }
  const value = node && constantOf(node);
  return value === undefined ? undefined : Boolean(value);
}

function leaves(node: Node | undefined): boolean {
  if (Node.isBlock(node)) return node.getStatements().some(leaves);
  if (!Node.isIfStatement(node)) return node !== undefined && EXITS.includes(node.getKind());
  const truth = truthOf(node.getExpression());
  return (truth === false || leaves(node.getThenStatement())) && (truth === true || leaves(node.getElseStatement()));
}

/** A test, the code that runs if it holds, and that which runs if it does not. */
function choiceAt(node: Node): (Node | undefined)[] {
  if (Node.isIfStatement(node)) return [node.getExpression(), node.getThenStatement(), node.getElseStatement()];
  if (Node.isConditionalExpression(node)) return [node.getCondition(), node.getWhenTrue(), node.getWhenFalse()];
  if (Node.isWhileStatement(node)) return [node.getExpression(), node.getStatement()];
  if (Node.isForStatement(node)) return [node.getCondition(), node.getStatement()];
  if (!Node.isBinaryExpression(node)) return [];
  return (
    { "&&": [node.getLeft(), node.getRight()], "||": [node.getLeft(), undefined, node.getRight()] }[operatorOf(node)] ??
    []
  );
}

/** The children of a node that can run. */
export function liveChildren(node: Node): Node[] {
  const children = node.forEachChildAsArray();
  const [test, ifTrue, ifFalse] = choiceAt(node);
  const truth = truthOf(test);
  if (truth !== undefined) return children.filter((child) => child !== (truth ? ifFalse : ifTrue));
  const isSequence = Node.isBlock(node) || Node.isCaseClause(node) || Node.isDefaultClause(node);
  return isSequence ? children.slice(0, children.findIndex(leaves) + 1 || undefined) : children;
}
