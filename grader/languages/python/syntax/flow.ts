// How a function can end.
import { is, ownNodes, type FunctionNode, type Node } from "./nodes.ts";

export function isNone(node: Node | null): boolean {
  return !node || (is(node, "Constant") && node.kind === "NoneType");
}

/** What a function returns or yields, less None. */
export function answersOf(fn: FunctionNode): Node[] {
  if (is(fn, "Lambda")) return [fn.body];
  return ownNodes(fn, "Return", "Yield", "YieldFrom").flatMap((node) =>
    !is(node, "Return") ? node : isNone(node.value) ? [] : node.value!,
  );
}

/** Whether it is plain that the code after these statements can be reached. */
export function canEnd(statements: Node[]): boolean {
  return statements.every((node) => {
    if (is(node, "If")) return canEnd(node.body) || canEnd(node.orelse);
    if (is(node, "While")) return !is(node.test, "Constant") && canEnd(node.orelse);
    if (is(node, "For")) return canEnd(node.orelse);
    if (is(node, "With")) return canEnd(node.body);
    if (is(node, "Try"))
      return (
        canEnd(node.finalbody) &&
        [[...node.body, ...node.orelse], ...node.handlers.map(({ body }) => body)].some(canEnd)
      );
    return !is(node, "Return", "Raise", "Match");
  });
}

/** Whether a function has nothing left to do after this statement. */
export function isLastStep(statement: Node): boolean {
  const { parent, field } = statement;
  if (!is(parent, "If", "FunctionDef") || parent.children.findLast((child) => child.field === field) !== statement)
    return false;
  return is(parent, "FunctionDef") || isLastStep(parent);
}
