import { Node, SyntaxKind } from "ts-morph";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { enclosingFunction, findAll, isAssignment, isFunction, wrapped } from "../syntax/nodes.ts";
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
      return [finding(fn, MESSAGES.nested(name))];
    }
    const isCall = Node.isCallExpression(parent) || Node.isNewExpression(parent);
    const isCallback = isCall && parent.getExpression() !== wrapped(fn);
    return isCallback && !brief.allowCallbacks ? [finding(fn, MESSAGES.callback)] : [];
  });
}

function nameOf(fn: Node, parent: Node | undefined): string | undefined {
  if (Node.isFunctionDeclaration(fn)) return fn.getName();
  if (Node.isVariableDeclaration(parent)) return parent.getName();
  return isAssignment(parent) ? parent.getLeft().asKind(SyntaxKind.Identifier)?.getText() : undefined;
}
