import { ancestorsOf, enclosingFunction, findAll, is, type Node, type Tree } from "./nodes.ts";

/**
 * Whether a tree could hold an error that CPython finds only after parsing, such as a `return` outside a function.
 * Compiling doubles the cost of an analysis, so only such trees are compiled. A rarer error shows as its piece loads.
 */
export function mayHaveLateError({ nodes: [root], byKind }: Tree): boolean {
  const repeats = (names: (string | null)[]): boolean => new Set(names).size < names.length;
  return (
    (["Global", "Nonlocal", "Yield", "YieldFrom", "Await", "Match", "Starred", "NamedExpr"] as const).some((kind) =>
      byKind.has(kind),
    ) ||
    findAll(root, "Return").some(({ scope }) => !is(scope, "FunctionDef")) ||
    [...findAll(root, "Break"), ...findAll(root, "Continue")].some((jump) => !isInLoop(jump)) ||
    findAll(root, "arguments").some((list) => repeats(findAll(list, "arg").map(({ arg }) => arg))) ||
    findAll(root, "Call").some(({ keywords }) => repeats(keywords.map(({ arg }) => arg))) ||
    findAll(root, "Try").some(({ handlers }) => handlers.length > 1) ||
    findAll(root, "ImportFrom").some(enclosingFunction)
  );
}

function isInLoop(jump: Node): boolean {
  return [jump, ...ancestorsOf(jump)].some(
    ({ field, parent }) => field === "body" && is(parent, "For", "While") && parent.scope === jump.scope,
  );
}
