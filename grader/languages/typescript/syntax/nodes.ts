// Questions about nodes that ts-morph has no method for.
import {
  Node,
  SyntaxKind,
  ts,
  type BinaryExpression,
  type FunctionExpression,
  type FunctionLikeDeclaration,
  type Identifier,
  type NoSubstitutionTemplateLiteral,
  type ParameterDeclaration,
  type ReturnStatement,
  type StringLiteral,
} from "ts-morph";
import { cached } from "../../../core/model/cached.ts";

export type FunctionNode = { getBody(): Node } & Node & (FunctionLikeDeclaration | FunctionExpression);

/** From `root` down, in the order of the text. `getDescendantsOfKind` would scan every token to find a name. */
export function findAll<T extends Node>(
  root: Node,
  test: ((node: Node) => node is T) | ((node: Node) => boolean),
): T[] {
  return nodesIn(root).filter(test) as T[];
}

/** It needs no stack, so it can go as deep as the parser did. */
const nodesIn = cached((root: Node): Node[] => {
  const nodes: Node[] = [];
  for (const left = [root]; left.length > 0;) {
    nodes.push(left.pop()!);
    for (const child of nodes.at(-1)!.forEachChildAsArray().reverse()) left.push(child);
  }
  return nodes;
});

/** A function, method, accessor or constructor with a body: no overload, and no type. */
export function isFunction(node: Node | undefined): node is FunctionNode {
  if (Node.isArrowFunction(node) || Node.isFunctionExpression(node)) return true;
  return Node.isFunctionLikeDeclaration(node) && Node.isBodyable(node) && node.hasBody();
}

/** A function's own parameters: `this` only has a type. */
export function parametersOf(fn: FunctionNode): ParameterDeclaration[] {
  return fn.getParameters().filter((parameter) => parameter.getName() !== "this");
}

export function isAccessor(node: Node): boolean {
  return Node.isGetAccessorDeclaration(node) || Node.isSetAccessorDeclaration(node);
}

export function isImport(node: Node): boolean {
  return Node.isImportDeclaration(node) || Node.isImportEqualsDeclaration(node);
}

export function enclosingFunction(node: Node): FunctionNode | undefined {
  return node.getFirstAncestor(isFunction);
}

/** A function's own `return`s, without those of the functions inside it. */
export function returnsOf(fn: FunctionNode): ReturnStatement[] {
  return findAll(fn, Node.isReturnStatement).filter((node) => enclosingFunction(node) === fn);
}

/** The expressions whose values a function gives back. */
export function resultsOf(fn: FunctionNode): Node[] {
  return Node.isBlock(fn.getBody()) ? returnsOf(fn).flatMap((node) => node.getExpression() ?? []) : [fn.getBody()];
}

export function hasModifier(node: Node, kind: ts.ModifierSyntaxKind): boolean {
  return Node.isModifierable(node) && node.hasModifier(kind);
}

export function isConstant(variable: Node): boolean {
  return (ts.getCombinedNodeFlags(variable.compilerNode) & ts.NodeFlags.Const) !== 0;
}

/** The name of a declaration or a member, or the one after a dot. */
export function nameNodeOf(node: Node): Node | undefined {
  return (node as Node<ts.NamedDeclaration>).getNodeProperty("name");
}

function isWrapper(node: Node | undefined): node is Node & { getExpression(): Node } {
  const isCast = Node.isAsExpression(node) || Node.isTypeAssertion(node) || Node.isSatisfiesExpression(node);
  return isCast || Node.isParenthesizedExpression(node) || Node.isNonNullExpression(node);
}

/** The expression inside any brackets, `as`, `satisfies` and `!`. */
export function unwrap(node: Node): Node {
  return isWrapper(node) ? unwrap(node.getExpression()) : node;
}

/** The node with any brackets, `as`, `satisfies` and `!` around it. */
export function wrapped(node: Node): Node {
  return node.getParentWhile(isWrapper) ?? node;
}

/** The operator between two operands, or nothing for another kind of node. */
export function operatorOf(node: Node | undefined): string {
  return Node.isBinaryExpression(node) ? node.getOperatorToken().getText() : "";
}

export function isAssignment(node: Node | undefined): node is BinaryExpression {
  if (!Node.isBinaryExpression(node)) return false;
  const kind = node.getOperatorToken().getKind();
  return kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment;
}

/** Whether the expression is assigned to, counted up or down, or deleted. */
export function isWrittenTo(expression: Node): boolean {
  const node = wrapped(expression);
  const parent = node.getParentOrThrow();
  if (isAssignment(parent)) return parent.getLeft() === node;
  if (Node.isPrefixUnaryExpression(parent) || Node.isPostfixUnaryExpression(parent)) {
    return [SyntaxKind.PlusPlusToken, SyntaxKind.MinusMinusToken].includes(parent.getOperatorToken());
  }
  if (Node.isArrayLiteralExpression(parent)) return isWrittenTo(parent);
  if (Node.isPropertyAssignment(parent)) return parent.getInitializer() === node && isWrittenTo(parent.getParent());
  return Node.isDeleteExpression(parent);
}

/** The identifiers that a variable or a parameter binds: several, if it is destructured. */
export function boundNames(variable: Node): Identifier[] {
  const name = nameNodeOf(variable);
  return Node.isIdentifier(name) ? [name] : (name?.forEachChildAsArray().flatMap(boundNames) ?? []);
}

/** A text that is equal for two nodes that differ only in comments, layout, quotes, semicolons and brackets. */
export function shapeOf(node: Node): string {
  if (Node.isParenthesizedExpression(node)) return shapeOf(node.getExpression());
  if (Node.isParenthesizedTypeNode(node)) return shapeOf(node.getTypeNode());
  if (Node.isEmptyStatement(node)) return "";
  if (isString(node)) return JSON.stringify(node.getLiteralText());
  const { kind, text = "", operator = "" } = node.compilerNode as ts.Node & { text?: string; operator?: number };
  const keyword = Node.isVariableDeclarationList(node) ? node.getDeclarationKind() : "";
  return `(${kind} ${text}${operator}${keyword}${node.forEachChildAsArray().map(shapeOf).join("")})`;
}

export function isString(node: Node): node is StringLiteral | NoSubstitutionTemplateLiteral {
  return Node.isStringLiteral(node) || Node.isNoSubstitutionTemplateLiteral(node);
}
