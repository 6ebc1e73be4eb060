import { ts } from "../syntax/compiler.ts";
import { isFunction } from "../syntax/nodes.ts";
import { swaps } from "../hints/swaps.ts";
import { quote } from "../syntax/wording.ts";

/** Other text for one node. Without `change`, the change is told as "old became new". */
export interface Mutation {
  node: ts.Node;
  text: string;
  change?: string;
}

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
export function mutationsAt(node: ts.Node): Mutation[] {
  return [operators, constants, conditions, swaps, drops].flatMap((kind) => kind(node));
}

function operators(node: ts.Node): Mutation[] {
  if (ts.isBinaryExpression(node)) {
    return (OPERATORS.get(node.operatorToken.getText()) ?? []).map((text) => ({ node: node.operatorToken, text }));
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    const operand = node.operand.getText();
    if (node.operator === ts.SyntaxKind.PlusPlusToken) return [{ node, text: `${operand}--` }];
    if (node.operator === ts.SyntaxKind.MinusMinusToken) return [{ node, text: `${operand}++` }];
    return node.operator === ts.SyntaxKind.PlusToken || isNumber(node) ? [] : [{ node, text: operand }];
  }
  if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
    const text = METHODS.get(node.expression.name.text);
    return text ? [{ node: node.expression.name, text }] : [];
  }
  return [];
}

function isNumber(node: ts.Node): boolean {
  const isNegated = ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.MinusToken;
  return ts.isNumericLiteral(isNegated ? node.operand : node);
}

function constants(node: ts.Node): Mutation[] {
  if (isNumber(node) && !isNumber(node.parent)) {
    const value = Number(node.getText().replace(/[_\s]/g, ""));
    return [value + 1, value - 1].map((other) => ({ node, text: String(other) }));
  }
  if (node.kind === ts.SyntaxKind.TrueKeyword) return [{ node, text: "false" }];
  if (node.kind === ts.SyntaxKind.FalseKeyword) return [{ node, text: "true" }];
  // No case looks at the whole wording of an error.
  if (!ts.isStringLiteralLike(node) || ts.findAncestor(node, ts.isThrowStatement)) return [];
  return [{ node, text: node.text === "" ? '"x"' : '""' }];
}

function conditions(node: ts.Node): Mutation[] {
  const isTest = ts.isIfStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node);
  const condition = isTest ? node.expression : ts.isConditionalExpression(node) ? node.condition : undefined;
  if (!condition || isNegatedElsewhere(condition)) return [];
  return [{ node: condition, text: `!(${condition.getText()})`, change: `${quote(condition)} was negated` }];
}

/** A change of its operator already negates it. */
function isNegatedElsewhere(condition: ts.Expression): boolean {
  if (ts.isPrefixUnaryExpression(condition)) return true;
  return ts.isBinaryExpression(condition) && /^[<>=!]/.test(condition.operatorToken.getText());
}

function drops(node: ts.Node): Mutation[] {
  if (ts.isBinaryExpression(node) && ["&&", "||"].includes(node.operatorToken.getText())) {
    // The operand that stays keeps its lines, and its neighbours keep theirs.
    const without = (dropped: ts.Node, kept: ts.Node): Mutation => {
      const lineEnds = node
        .getText()
        .slice(0, kept.getStart() - node.getStart())
        .replace(/[^\n]/g, "");
      return { node, text: `(${lineEnds}${kept.getText()})`, change: `${quote(dropped)} was dropped` };
    };
    return [without(node.left, node.right), without(node.right, node.left)];
  }
  const isEffect = ts.isExpressionStatement(node) && !isSuperCall(node.expression);
  const isEarlyReturn = ts.isReturnStatement(node) && !isFunction(node.parent.parent);
  if (!isEffect && !isEarlyReturn && !ts.isBreakOrContinueStatement(node) && !ts.isThrowStatement(node)) return [];
  return [{ node, text: ";", change: `${quote(node)} was dropped` }];
}

function isSuperCall(node: ts.Node): boolean {
  return ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.SuperKeyword;
}
