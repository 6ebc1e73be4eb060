import { Node, SyntaxKind } from "ts-morph";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { enclosingFunction, findAll, isAssignment, isFunction, resultsOf, unwrap, wrapped } from "../syntax/nodes.ts";
import { finding, type FindingAt } from "./rule.ts";

export function noNestedFunctions(analysed: AnalysedFile): FindingAt[] {
  const { file, brief } = analysed;
  const nested = findAll(file, isFunction).filter(enclosingFunction);
  return nested.flatMap((fn) => {
    const parent = wrapped(fn).getParent();
    const name = nameOf(fn, parent);
    if (name !== undefined) {
      // A required function that is nested has already lost its points.
      if (brief.required.includes(name) && !analysed.find(name)) return [];
      return isHandedBack(fn, name) ? [] : [finding(fn, MESSAGES.nested(name))];
    }
    const isCall = Node.isCallExpression(parent) || Node.isNewExpression(parent);
    const isCallback = isCall && parent.getExpression() !== wrapped(fn);
    return isCallback && !brief.allowCallbacks ? [finding(fn, MESSAGES.callback)] : [];
  });
}

/** A function that is the answer, or a part of it, has to be made inside the one that answers. */
function isHandedBack(fn: Node, name: string): boolean {
  const holds = (value: Node): boolean => {
    const node = unwrap(value);
    if (Node.isIdentifier(node)) return node.getText() === name;
    if (Node.isPropertyAssignment(node)) return holds(node.getInitializerOrThrow());
    if (Node.isConditionalExpression(node)) return holds(node.getWhenTrue()) || holds(node.getWhenFalse());
    const isGroup = Node.isObjectLiteralExpression(node) || Node.isArrayLiteralExpression(node);
    return (isGroup || Node.isShorthandPropertyAssignment(node)) && node.forEachChildAsArray().some(holds);
  };
  return resultsOf(enclosingFunction(fn)!).some(holds);
}

function nameOf(fn: Node, parent: Node | undefined): string | undefined {
  if (Node.isFunctionDeclaration(fn)) return fn.getName();
  if (Node.isVariableDeclaration(parent)) return parent.getName();
  return isAssignment(parent) ? parent.getLeft().asKind(SyntaxKind.Identifier)?.getText() : undefined;
}
