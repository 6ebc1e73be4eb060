// What one node does, for restrictions.
import type { Handling } from "../../../core/restrictions/code.ts";
import { calleeOf, is, isCalled, type Kind, type Node } from "../syntax/nodes.ts";
import { OPERATORS } from "./live-code.ts";

const LOOP = ["loop", "loops"];
const COMPREHENSION = ["comprehension", "comprehensions", ...LOOP];

// prettier-ignore
const WORDS: Partial<Record<Kind, string[]>> = {
  While: ["while", ...LOOP], For: ["for", ...LOOP], If: ["if"], IfExp: ["ternary"], Try: ["try", "except"], With: ["with"],
  Match: ["match"], Break: ["break"], Continue: ["continue"], Lambda: ["lambda"], Global: ["global"], Nonlocal: ["nonlocal"],
  Delete: ["del"], Assert: ["assert"], Raise: ["raise"], Return: ["return"], Yield: ["yield"], YieldFrom: ["yield"],
  Await: ["await"], Slice: ["slice"], ListComp: COMPREHENSION, SetComp: COMPREHENSION, DictComp: COMPREHENSION,
  GeneratorExp: COMPREHENSION,
};

// prettier-ignore
const DUNDERS: Record<string, string> = {
  Add: "add", Sub: "sub", Mult: "mul", Div: "truediv", FloorDiv: "floordiv", Mod: "mod", Pow: "pow", Eq: "eq", NotEq: "eq",
  Lt: "lt", LtE: "le", Gt: "gt", GtE: "ge",
};
// prettier-ignore
const CALLED_BY = new Map(Object.entries({
  len: ["len"], str: ["str", "repr"], repr: ["repr"], print: ["str", "repr"], format: ["str", "repr"], hash: ["hash"],
  bool: ["bool"], int: ["int"], float: ["float"], abs: ["abs"], next: ["next"], reversed: ["reversed"], iter: ["iter"],
  list: ["iter"], tuple: ["iter"], set: ["iter"], sum: ["iter"], map: ["iter"],
}));

/** All that `wordsFor` can give. */
export const SYNTAX_WORDS = [...Object.values(WORDS).flat(), ...Object.values(OPERATORS)];

/** The words of `mustNotUse` that forbid it. */
export function wordsFor(node: Node): string[] {
  if (is(node, "Compare")) return node.ops.map((op) => OPERATORS[op]);
  if (is(node, "BinOp", "AugAssign", "BoolOp", "UnaryOp")) return [OPERATORS[node.op] ?? []].flat();
  return WORDS[node.is] ?? [];
}

/** Naming a type in a hint, or to test a value, is no use of it. */
export function isNoUse(node: Node): boolean {
  const { field, parent } = node;
  if (field === "annotation" || field === "returns" || is(node, "TypeAlias")) return true;
  const isType = is(parent, "Call") && calleeOf(parent) === "isinstance" && parent.args[1] === node;
  return (
    isType || (is(node, "Name") && is(parent, "Compare") && parent.children.some((side) => calleeOf(side) === "type"))
  );
}

export function handlingOf(node: Node): Handling {
  const { parent } = node;
  const isApplied = is(parent, "keyword")
    ? parent.arg === "key"
    : is(parent, "Call") &&
      parent.args[0] === node &&
      ["map", "filter", "reduce", "partial"].includes(calleeOf(parent));
  if (isCalled(node) || isApplied || node.field === "decorator_list") return "called";
  const isNamed = is(parent, "Assign", "AnnAssign") && (node.field !== "value" || is(parent.children[0], "Name"));
  return isNamed || is(parent, "Attribute", "Expr", "Compare", "If", "While", "Assert") ? "read" : "passed";
}

/** The special methods that it may call, each with the object. */
export function impliedAt(node: Node): [object: Node, method: string][] {
  const on = (object: Node, names: string[]): [Node, string][] => names.map((name) => [object, `__${name}__`]);
  if (is(node, "For", "comprehension")) return on(node.iter, ["iter"]);
  if (is(node, "YieldFrom", "Starred")) return on(node.children[0], ["iter"]);
  if (is(node, "Subscript")) return on(node.value, [{ Load: "getitem", Store: "setitem", Del: "delitem" }[node.ctx]]);
  if (is(node, "JoinedStr"))
    return node.children.flatMap(({ children: [value] }) => (value ? on(value, ["str", "repr"]) : []));
  if (is(node, "BinOp") && DUNDERS[node.op]) return on(node.left, [DUNDERS[node.op]]);
  if (is(node, "Compare")) {
    const [op] = node.ops;
    return op.endsWith("In") ? on(node.comparators[0], ["contains"]) : on(node.left, [DUNDERS[op] ?? []].flat());
  }
  if (!is(node, "Call")) return [];
  const methods = (is(node.func, "Name") && CALLED_BY.get(node.func.id)) || [];
  return [...on(node.func, ["call"]), ...node.args.flatMap((arg) => on(arg, methods))];
}
