import { Node, SyntaxKind, type ParameterDeclaration } from "ts-morph";
import { memberName, membersOf, valueOf } from "../syntax/declarations.ts";
import { isFunction, isString, operatorOf } from "../syntax/nodes.ts";
import { resolve } from "../syntax/scopes.ts";
import { quote } from "../syntax/wording.ts";

/** Other text for one node. Without `change`, the change is told as "old became new". */
export interface Mutation {
  node: Node;
  text: string;
  change?: string;
}

const OPERATORS: Record<string, string[]> = {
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
};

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
    return (OPERATORS[operatorOf(node)] ?? []).map((text) => ({ node: node.getOperatorToken(), text }));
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

/** Rows taken for columns, in each of the ways that it happens. */
function swaps(node: Node): Mutation[] {
  if (Node.isElementAccessExpression(node) || Node.isPropertyAccessExpression(node)) {
    const row = node.getExpressionIfKind(SyntaxKind.ElementAccessExpression);
    if (!row) return [];
    if (Node.isElementAccessExpression(node))
      return [exchange(node, row.getArgumentExpressionOrThrow(), node.getArgumentExpressionOrThrow())];
    return node.getName() === "length" ? [{ node, text: `${row.getExpression().getText()}.length` }] : [];
  }
  if (Node.isArrayLiteralExpression(node) || Node.isArrayBindingPattern(node)) {
    const elements = node.getElements();
    return elements.length === 2 ? [exchange(node, elements[0], elements[1])] : [];
  }
  if (!Node.isCallExpression(node)) return [];
  const types = parametersBehind(node.getExpression()).map((parameter) => parameter.getTypeNode()?.getText());
  return node.getArguments().flatMap((argument, index, all) => {
    const isAlike = index > 0 && types[index] !== undefined && types[index] === types[index - 1];
    return isAlike ? [exchange(node, all[index - 1], argument)] : [];
  });
}

function parametersBehind(expression: Node): ParameterDeclaration[] {
  let callee = Node.isIdentifier(expression) ? resolve(expression) : undefined;
  if (Node.isPropertyAccessExpression(expression) && Node.isThisExpression(expression.getExpression())) {
    const members = membersOf(expression.getFirstAncestor(Node.isClassLikeDeclarationBase));
    callee = members.find((member) => memberName(member) === expression.getName());
  }
  const value = callee && valueOf(callee);
  return isFunction(value) ? value.getParameters() : [];
}

function exchange(node: Node, first: Node, second: Node): Mutation {
  const text = node.getSourceFile().getFullText();
  const swapped = second.getText() + text.slice(first.getEnd(), second.getStart()) + first.getText();
  return {
    node,
    text: text.slice(node.getStart(), first.getStart()) + swapped + text.slice(second.getEnd(), node.getEnd()),
  };
}
