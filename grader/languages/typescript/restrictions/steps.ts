// What one node does, for restrictions.
import { Node, SyntaxKind, ts } from "ts-morph";
import type { Handling } from "../../../core/restrictions/code.ts";
import { isAssignment, operatorOf, wrapped } from "../syntax/nodes.ts";

const LOOP = ["loop", "loops"];
/** The key of `[Symbol.iterator]` among a class's members. */
const ITERATOR = "Symbol.iterator";

const WORDS: Partial<Record<SyntaxKind, string[]>> = {
  [SyntaxKind.WhileStatement]: ["while", ...LOOP],
  [SyntaxKind.DoStatement]: ["do", "while", ...LOOP],
  [SyntaxKind.ForStatement]: ["for", ...LOOP],
  [SyntaxKind.ForOfStatement]: ["for", "for...of", ...LOOP],
  [SyntaxKind.ForInStatement]: ["for", "for...in", ...LOOP],
  [SyntaxKind.IfStatement]: ["if"],
  [SyntaxKind.ConditionalExpression]: ["ternary"],
  [SyntaxKind.SwitchStatement]: ["switch"],
  [SyntaxKind.TryStatement]: ["try"],
  [SyntaxKind.ContinueStatement]: ["continue"],
  [SyntaxKind.ThrowStatement]: ["throw"],
  [SyntaxKind.ReturnStatement]: ["return"],
  [SyntaxKind.NewExpression]: ["new"],
  [SyntaxKind.DeleteExpression]: ["delete"],
  [SyntaxKind.TypeOfExpression]: ["typeof"],
  [SyntaxKind.AwaitExpression]: ["await"],
  [SyntaxKind.YieldExpression]: ["yield"],
  [SyntaxKind.SpreadElement]: ["..."],
  [SyntaxKind.SpreadAssignment]: ["..."],
  [SyntaxKind.RegularExpressionLiteral]: ["RegExp"],
};

/** All that `wordsFor` can give. */
export const SYNTAX_WORDS = [
  ...Object.values(WORDS).flat(),
  ..."+ - * / % ** ++ -- < <= > >= == != === !== && || ?? ! & | ^ ~ << >> >>> in instanceof break let const var".split(
    " ",
  ),
];

/** The words of `mustNotUse` that forbid it. */
export function wordsFor(node: Node): string[] {
  if (Node.isBinaryExpression(node)) return [isAssignment(node) ? operatorOf(node).slice(0, -1) : operatorOf(node)];
  if (Node.isPrefixUnaryExpression(node) || Node.isPostfixUnaryExpression(node)) {
    return [ts.tokenToString(node.getOperatorToken())!].filter((word) => !["+", "-"].includes(word));
  }
  if (Node.isVariableDeclarationList(node)) return [node.getDeclarationKind()];
  if (!Node.isBreakStatement(node)) return WORDS[node.getKind()] ?? [];
  // One that ends a case is part of writing a `switch`.
  const left = node.getFirstAncestor((each) => Node.isSwitchStatement(each) || Node.isIterationStatement(each));
  return Node.isSwitchStatement(left) && !node.getLabel() ? [] : ["break"];
}

/** Naming a type, or testing a value for one, is no use of it. */
export function isNoUse(node: Node): boolean {
  const parent = node.getParent();
  if (Node.isBinaryExpression(parent) && operatorOf(parent) === "instanceof") return parent.getRight() === node;
  return (
    ts.isPartOfTypeNode(node.compilerNode) || Node.isInterfaceDeclaration(node) || Node.isTypeAliasDeclaration(node)
  );
}

export function handlingOf(expression: Node): Handling {
  const node = wrapped(expression);
  const parent = node.getParentOrThrow();
  if (Node.isCallExpression(parent) || Node.isNewExpression(parent))
    return parent.getExpression() === node ? "called" : "passed";
  // Whether `f.call` is called decides for `f`.
  if (Node.isPropertyAccessExpression(parent) || Node.isElementAccessExpression(parent)) return "read";
  if (isAssignment(parent)) return parent.getLeft() === node || Node.isIdentifier(parent.getLeft()) ? "read" : "passed";
  const isKept = Node.isVariableDeclaration(parent) || Node.isPropertyDeclaration(parent) || isInNamedObject(parent);
  const isIdle = Node.isExpressionStatement(parent) || Node.isVoidExpression(parent) || Node.isTypeOfExpression(parent);
  return isKept || isIdle || Node.isIfStatement(parent) || /^[=!]==?$/.test(operatorOf(parent)) ? "read" : "passed";
}

/** The functions of `const tools = { ... }` are reached one by one, by their names. */
function isInNamedObject(node: Node): boolean {
  const object = Node.isPropertyAssignment(node) || Node.isShorthandPropertyAssignment(node) ? node.getParent() : node;
  return Node.isObjectLiteralExpression(object) && Node.isVariableDeclaration(wrapped(object).getParent());
}

/** The special methods that it may call, each with the object. */
export function impliedAt(node: Node): [object: Node, method: string][] {
  if (Node.isForOfStatement(node) || Node.isSpreadElement(node)) return [[node.getExpression(), ITERATOR]];
  if (Node.isYieldExpression(node) && node.isGenerator()) return [[node.getExpressionOrThrow(), ITERATOR]];
  if (Node.isTemplateSpan(node)) return [[node.getExpression(), "toString"]];
  if (Node.isBinaryExpression(node) && operatorOf(node) === "+")
    return [node.getLeft(), node.getRight()].map((side) => [side, "toString"]);
  const isString = Node.isCallExpression(node) && node.getExpression().getText() === "String";
  return isString ? node.getArguments().map((arg) => [arg, "toString"]) : [];
}
