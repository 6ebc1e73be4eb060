// Python takes index -1 as the last element, so a look past the top or the left edge raises no error.
import { cached } from "../../../core/model/cached.ts";
import type { Suspect } from "../../../core/model/analysis.ts";
import { quote } from "../../../core/text/words.ts";
import {
  calleeOf,
  findAll,
  is,
  isName,
  nodesIn,
  numberOf,
  ownNodes,
  parametersOf,
  placeInCall,
  textOf,
  type FunctionNode,
  type Node,
} from "../syntax/nodes.ts";
import { definitionOf, valueAt, variableOf } from "../syntax/scopes.ts";
import type { SourceFile } from "../syntax/source-file.ts";

/** How far a value is followed, through variables and into helpers. */
const MAX_HOPS = 4;
/** In a function with more than this many lookups, the rest are not followed. */
const MOST_LOOKUPS = 200;

/** The first index, in a function or its helpers, that goes below 0 for a parameter of 0 and that nothing tests. */
export function wrappingIndexes(file: SourceFile, fn: FunctionNode): Suspect[] {
  const sourcesOf = (name: Node): Node[] =>
    variableOf(file, name)!
      .bindings.slice(0, MAX_HOPS)
      .flatMap(({ node }) => {
        const loop = is(node.parent, "Tuple") ? node.parent.parent : node.parent;
        return is(loop, "For", "comprehension") ? loop.iter : (valueAt(node) ?? []);
      });
  const isParameter = (node: Node): boolean =>
    is(node, "Name") &&
    variableOf(file, node)!.bindings.every((each) => is(each.node, "arg")) &&
    variableOf(file, node)!.bindings.length > 0;
  const countsFromZero = (node: Node): boolean =>
    is(node, "Name") &&
    sourcesOf(node).some(
      (list) =>
        is(list, "Call") && calleeOf(list) === "range" && (list.args.length === 1 || numberOf(list.args[0]) === 0),
    );
  // A name that only ever has something taken off may well count from 1.
  const isPosition = (node: Node): boolean =>
    variableOf(file, node)!.reads.some(
      ({ node: { field, parent } }) => field === "slice" || (is(parent, "BinOp") && parent.op === "Add"),
    );
  const isOffset = (node: Node): boolean =>
    is(node, "Name") &&
    sourcesOf(node).some((source) => {
      const list = definitionOf(file, source);
      const values = is(list, "Call")
        ? calleeOf(list) === "range"
          ? list.args.slice(0, 1)
          : []
        : is(list, "List", "Tuple")
          ? nodesIn(list)
          : [];
      return !is(source.parent, "Assign") && values.some((value) => numberOf(value)! < 0);
    });

  /** What a function tests, or hands to a helper that makes a test. */
  const testedFor = cached((within: FunctionNode): Set<string> => {
    const asks = findAll(within, "Call").filter(({ func }) => {
      const callee = definitionOf(file, func);
      return is(callee, "FunctionDef", "Lambda") && callee !== within && testedIn(callee).size > 0;
    });
    return new Set([...testedIn(within), ...asks.flatMap(({ args }) => args.flatMap(namesIn))]);
  });

  /** The sum that can make this value negative. A helper's parameters may have been tested by its caller. */
  const causeOf = (node: Node, within: FunctionNode, hops: number): Node | undefined => {
    if (hops > MAX_HOPS) return undefined;
    const tested = testedFor(within);
    if (is(node, "Name"))
      return tested.has(node.id)
        ? undefined
        : sourcesOf(node)
            .map((source) => causeOf(source, within, hops + 1))
            .find(Boolean);
    if (is(node, "Call"))
      return calleeOf(node) === "range" && node.args.length === 2 ? causeOf(node.args[0], within, hops + 1) : undefined;
    if (is(node, "List", "Tuple"))
      return node.elts
        .slice(0, MAX_HOPS)
        .map((each) => causeOf(each, within, hops + 1))
        .find(Boolean);
    if (!is(node, "BinOp") || findAll(node, "Name").some(({ id }) => tested.has(id))) return undefined;
    const mayBeZero = (side: Node): boolean => (within === fn && isParameter(side)) || countsFromZero(side);
    if (node.op === "Sub")
      return mayBeZero(node.left) && isPosition(node.left) && numberOf(node.right)! > 0 ? node : undefined;
    return node.op === "Add" && node.children.some(mayBeZero) && node.children.some(isOffset) ? node : undefined;
  };
  /** Whether a value is used as an index with no test, there or in the function that it is passed to. */
  const isIndex = (node: Node, hops: number): boolean => {
    const { parent, field } = node;
    if (field === "slice") return true;
    const callee =
      field === "args" && is(parent, "Call") && hops < MAX_HOPS ? definitionOf(file, parent.func) : undefined;
    const parameter = is(callee, "FunctionDef") ? parametersOf(callee)[placeInCall(node) ?? -1] : undefined;
    if (!parameter || testedFor(callee as FunctionNode).has(parameter.arg)) return false;
    const { bindings, reads } = variableOf(file, parameter)!;
    return bindings.length === 1 && reads.slice(0, MAX_HOPS).some((read) => isIndex(read.node, hops + 1));
  };

  const helpers = ownNodes(fn, "Call")
    .map(({ func }) => definitionOf(file, func))
    .filter((callee) => is(callee, "FunctionDef"));
  for (const within of new Set([fn, ...helpers])) {
    for (const node of ownNodes(within, "Name", "BinOp")
      .filter((each) => isIndex(each, 0))
      .slice(0, MOST_LOOKUPS)) {
      const cause = causeOf(node, within, 0);
      if (!cause) continue;
      const message = `${quote(textOf(cause))} can be below 0. Python raises no error for index -1: it takes the last element, from the other side. Test that the index is at least 0.`;
      return [{ line: file.lineOf(node), message, only: "wrong" }];
    }
  }
  return [];
}

/** The names that a function may keep from going below 0: any that it compares with a lower bound, clamps or takes as a condition. */
const testedIn = cached((fn: FunctionNode): Set<string> => {
  const tests = nodesIn(fn).flatMap((node): Node[] => {
    if (is(node, "Compare")) return isLowerBound(node) ? node.children : [];
    if (is(node, "Call")) return isName(node.func, "max", "abs") ? node.args : [];
    return node.field === "test" ? [node] : [];
  });
  return new Set(tests.flatMap(namesIn));
});

/** The names that a sum is made of. Those inside a lookup or a call are not what is tested. */
function namesIn(root: Node): string[] {
  const parts = [root];
  for (const part of parts)
    if (is(part, "BinOp", "UnaryOp", "Tuple", "BoolOp")) for (const child of part.children) parts.push(child);
  return parts.flatMap((part) => (is(part, "Name") ? part.id : []));
}

/** `row > 0`, `top <= row`, `row == 0` or `row in range(n)`, but not `row < len(board)` or `r != row`. */
function isLowerBound({ ops, children }: Node<"Compare">): boolean {
  if (ops.some((op) => op.endsWith("In")) || children.some((side) => numberOf(side) !== undefined)) return true;
  const isUpperBound =
    ops.length === 1 && children.some((side) => /len|rows|cols|height|width|size/i.test(textOf(side)));
  return !isUpperBound && ops.some((op) => /^[LG]t/.test(op));
}
