// What can never run, because a constant decides against it or control has left before it.
import { type Constant, combineConstants } from "../../../core/restrictions/code.ts";
import { is, numberOf, type Node } from "../syntax/nodes.ts";
import { definitionOf } from "../syntax/scopes.ts";
import type { SourceFile } from "../syntax/source-file.ts";

// prettier-ignore
export const OPERATORS: Record<string, string> = {
  Add: "+", Sub: "-", Mult: "*", Div: "/", FloorDiv: "//", Mod: "%", Pow: "**", LShift: "<<", RShift: ">>", BitOr: "|",
  BitXor: "^", BitAnd: "&", Eq: "==", NotEq: "!=", Lt: "<", LtE: "<=", Gt: ">", GtE: ">=", In: "in", NotIn: "in",
  Is: "is", IsNot: "is", And: "and", Or: "or", Not: "not", Invert: "~",
};
const DEEPEST = 8;

export function constantOf(file: SourceFile, written: Node, depth = 0): Constant | undefined {
  if (depth > DEEPEST) return undefined;
  const node = definitionOf(file, written);
  const of = (inner: Node): Constant | undefined => constantOf(file, inner, depth + 1);
  if (is(node, "Name")) return node === written ? undefined : of(node);
  if (is(node, "Constant") && ["str", "bool", "NoneType"].includes(node.kind)) return node.value;
  if (is(node, "BinOp")) return combineConstants(OPERATORS[node.op], of(node.left), of(node.right));
  if (is(node, "Compare") && node.ops.length === 1)
    return combineConstants(OPERATORS[node.ops[0]], of(node.left), of(node.comparators[0]));
  if (is(node, "UnaryOp") && node.op === "Not") return of(node.operand) === undefined ? undefined : !of(node.operand);
  return numberOf(node);
}

function truthOf(file: SourceFile, node: Node): boolean | undefined {
  if (is(node, "BoolOp")) {
    const decides = node.op === "Or";
    return node.values.some((value) => truthOf(file, value) === decides) ? decides : undefined;
  }
  const value = constantOf(file, node);
  return value === undefined ? undefined : Boolean(value);
}

function leaves(file: SourceFile, node: Node): boolean {
  if (!is(node, "If")) return is(node, "Return", "Raise", "Break", "Continue");
  const truth = truthOf(file, node.test);
  const ways = truth === undefined ? [node.body, node.orelse] : [truth ? node.body : node.orelse];
  return ways.every((way) => way.some((statement) => leaves(file, statement)));
}

/** The children of a node that can run. */
export function liveChildren(file: SourceFile, node: Node): Node[] {
  const ended = new Set<string>();
  if (is(node, "If", "While", "IfExp")) {
    const truth = truthOf(file, node.test);
    if (truth !== undefined) ended.add(truth ? "orelse" : "body");
  }
  if (is(node, "For") && is(node.iter, "List", "Tuple") && node.iter.elts.length === 0) ended.add("body");
  return node.children.filter((child) => {
    if (ended.has(child.field)) return false;
    if (is(node, "BoolOp") ? truthOf(file, child) === (node.op === "Or") : leaves(file, child)) ended.add(child.field);
    return true;
  });
}
