import { ts } from "../syntax/compiler.ts";
import { memberName, valueOf } from "../syntax/declarations.ts";
import type { Mutation } from "../mutation/operators.ts";
import { isFunction } from "../syntax/nodes.ts";
import { resolve } from "../syntax/scopes.ts";

/** Rows taken for columns, in each of the ways that it happens. */
export function swaps(node: ts.Node): Mutation[] {
  if (ts.isElementAccessExpression(node) && ts.isElementAccessExpression(node.expression)) {
    return [exchange(node, node.expression.argumentExpression, node.argumentExpression)];
  }
  if (
    ts.isPropertyAccessExpression(node) &&
    node.name.text === "length" &&
    ts.isElementAccessExpression(node.expression)
  ) {
    return [{ node, text: `${node.expression.expression.getText()}.length` }];
  }
  if ((ts.isArrayLiteralExpression(node) || ts.isArrayBindingPattern(node)) && node.elements.length === 2) {
    return [exchange(node, node.elements[0], node.elements[1])];
  }
  if (!ts.isCallExpression(node)) return [];
  const types = parametersOf(node).map((parameter) => parameter.type?.getText());
  return node.arguments.flatMap((argument, index) => {
    const isAlike = index > 0 && types[index] !== undefined && types[index] === types[index - 1];
    return isAlike ? [exchange(node, node.arguments[index - 1], argument)] : [];
  });
}

function parametersOf({ expression }: ts.CallExpression): readonly ts.ParameterDeclaration[] {
  let callee = ts.isIdentifier(expression) ? resolve(expression) : undefined;
  if (ts.isPropertyAccessExpression(expression) && expression.expression.kind === ts.SyntaxKind.ThisKeyword) {
    const members = ts.findAncestor(expression, ts.isClassLike)?.members;
    callee = members?.find((member) => memberName(member) === expression.name.text);
  }
  const value = callee && valueOf(callee);
  return value && isFunction(value) ? value.parameters : [];
}

function exchange(node: ts.Node, first: ts.Node, second: ts.Node): Mutation {
  const { text } = node.getSourceFile();
  const between = text.slice(first.end, second.getStart());
  const swapped = second.getText() + between + first.getText();
  return { node, text: text.slice(node.getStart(), first.getStart()) + swapped + text.slice(second.end, node.end) };
}
