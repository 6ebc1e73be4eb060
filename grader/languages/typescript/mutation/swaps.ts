import { Node, SyntaxKind, type ParameterDeclaration } from "ts-morph";
import type { Mutation } from "./mutation.ts";
import { memberName, membersOf, valueOf } from "../syntax/declarations.ts";
import { isFunction } from "../syntax/nodes.ts";
import { resolve } from "../syntax/scopes.ts";

/** Rows taken for columns, in each of the ways that it happens. */
export function swaps(node: Node): Mutation[] {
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
