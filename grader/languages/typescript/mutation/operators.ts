import { Node, SyntaxKind } from "ts-morph";
import type { Mutation } from "./mutation.ts";
import { swaps } from "./swaps.ts";
import { isFunction, isString, operatorOf } from "../syntax/nodes.ts";
import { quote } from "../syntax/wording.ts";

const OPERATORS = new Map(
  Object.entries({
    "<": ["<=", ">="],
    "<=": ["<", ">"],
    ">": [">=", "<="],
    ">=": [">", "<"],
    "===": ["!=="],
    "!==": ["==="],
    "==": ["!="],
    "!=": ["=="],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["*"],
    "%": ["/"],
    "&&": ["||"],
    "||": ["&&"],
    "+=": ["-=", "="],
    "-=": ["+=", "="],
    "*=": ["/="],
    "/=": ["*="],
  }),
);

const METHODS = new Map(
  Object.entries({
    floor: "ceil",
    ceil: "floor",
    round: "floor",
    min: "max",
    max: "min",
    some: "every",
    every: "some",
  }),
);

/** The small mistakes that could be made at this node. */
export function mutationsAt(node: Node): Mutation[] {
  return [operators, constants, conditions, swaps, drops].flatMap((kind) => kind(node));
}

function operators(node: Node): Mutation[] {
  if (Node.isBinaryExpression(node)) {
    return (OPERATORS.get(operatorOf(node)) ?? []).map((text) => ({ node: node.getOperatorToken(), text }));
  }
  if (Node.isPrefixUnaryExpression(node) || Node.isPostfixUnaryExpression(node)) {
    const [operator, operand] = [node.getOperatorToken(), node.getOperand().getText()];
    if (operator === SyntaxKind.PlusPlusToken) return [{ node, text: `${operand}--` }];
    if (operator === SyntaxKind.MinusMinusToken) return [{ node, text: `${operand}++` }];
    return operator === SyntaxKind.PlusToken || isNumber(node) ? [] : [{ node, text: operand }];
  }
  const method = node.asKind(SyntaxKind.CallExpression)?.getExpressionIfKind(SyntaxKind.PropertyAccessExpression);
  const text = method && METHODS.get(method.getName());
  return text ? [{ node: method.getNameNode(), text }] : [];
}

function isNumber(node: Node | undefined): boolean {
  const isNegated = Node.isPrefixUnaryExpression(node) && node.getOperatorToken() === SyntaxKind.MinusToken;
  return Node.isNumericLiteral(isNegated ? node.getOperand() : node);
}

function constants(node: Node): Mutation[] {
  if (isNumber(node) && !isNumber(node.getParent())) {
    const value = Number(node.getText().replace(/[_\s]/g, ""));
    return [value + 1, value - 1].map((other) => ({ node, text: String(other) }));
  }
  if (Node.isTrueLiteral(node) || Node.isFalseLiteral(node)) return [{ node, text: String(!node.getLiteralValue()) }];
  // No case looks at the whole wording of an error.
  if (!isString(node) || node.getFirstAncestor(Node.isThrowStatement)) return [];
  return [{ node, text: node.getLiteralText() === "" ? '"x"' : '""' }];
}

function conditions(node: Node): Mutation[] {
  const isTest = Node.isIfStatement(node) || Node.isWhileStatement(node) || Node.isDoStatement(node);
  const condition = isTest ? node.getExpression() : node.asKind(SyntaxKind.ConditionalExpression)?.getCondition();
  // A change of its operator may negate it already.
  if (!condition || Node.isPrefixUnaryExpression(condition) || /^[<>=!]/.test(operatorOf(condition))) return [];
  return [{ node: condition, text: `!(${condition.getText()})`, change: `${quote(condition)} was negated` }];
}

function drops(node: Node): Mutation[] {
  if (Node.isBinaryExpression(node) && ["&&", "||"].includes(operatorOf(node))) {
    // The operand that stays keeps its lines, and its neighbours keep theirs.
    const without = (dropped: Node, kept: Node): Mutation => {
      const before = node.getText().slice(0, kept.getStart() - node.getStart());
      return {
        node,
        text: `(${before.replace(/[^\n]/g, "")}${kept.getText()})`,
        change: `${quote(dropped)} was dropped`,
      };
    };
    return [without(node.getLeft(), node.getRight()), without(node.getRight(), node.getLeft())];
  }
  const isEffect = Node.isExpressionStatement(node) && !isSuperCall(node.getExpression());
  const isEarlyReturn = Node.isReturnStatement(node) && !isFunction(node.getParent()?.getParent());
  const isJump = Node.isBreakStatement(node) || Node.isContinueStatement(node) || Node.isThrowStatement(node);
  return isEffect || isEarlyReturn || isJump ? [{ node, text: ";", change: `${quote(node)} was dropped` }] : [];
}

function isSuperCall(node: Node): boolean {
  return Node.isCallExpression(node) && Node.isSuperExpression(node.getExpression());
}
