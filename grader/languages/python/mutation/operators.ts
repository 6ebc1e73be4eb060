import type { Edit } from "../../../core/text/edits.ts";
import { quote } from "../../../core/text/words.ts";
import { calleeOf, is, isName, numberOf, parametersOf, textOf, type Node } from "../syntax/nodes.ts";
import { definitionOf } from "../syntax/scopes.ts";
import type { SourceFile } from "../syntax/source-file.ts";

/** Without `change`, it is told as "old became new". */
export type Mutation = Edit & { change?: string };

const OPERATORS = new Map(
  Object.entries({
    ...{ "<": ["<=", ">="], "<=": ["<", ">"], ">": [">=", "<="], ">=": [">", "<"], "==": ["!="], "!=": ["=="] },
    ...{ in: ["not in"], "not in": ["in"], is: ["is not"], "is not": ["is"], and: ["or"], or: ["and"] },
    ...{ "+": ["-"], "-": ["+"], "*": ["+"], "/": ["*", "//"], "//": ["/", "%"], "%": ["//"], "**": ["*"] },
    ...{ "+=": ["-=", "="], "-=": ["+=", "="], "*=": ["//="], "/=": ["*="], "//=": ["/="] },
  }),
);

const CALLEES = new Map(
  Object.entries({ floor: "ceil", ceil: "floor", round: "int", min: "max", max: "min", any: "all", all: "any" }),
);

/** The small mistakes that could be made at this node. */
export function mutationsAt(file: SourceFile, node: Node): Mutation[] {
  return [operators, constants, bounds, conditions, swaps, drops].flatMap((kind) => kind(file, node));
}

function replacing(file: SourceFile, node: Node, text: string, change?: string): Mutation {
  return { start: file.startOf(node), end: file.endOf(node), text, change };
}

function operators(file: SourceFile, node: Node): Mutation[] {
  if (is(node, "UnaryOp"))
    return node.op === "UAdd" || numberOf(node) !== undefined
      ? []
      : [replacing(file, node, textOf(node).replace(/^(not|.)\s*/, ""))];
  if (is(node, "Call")) {
    const [name, end] = [calleeOf(node), file.endOf(node.func)];
    return CALLEES.has(name) ? [{ start: end - name.length, end, text: CALLEES.get(name)! }] : [];
  }
  if (!is(node, "BinOp", "BoolOp", "Compare", "AugAssign")) return [];
  // Such a change to a list or a text only raises a TypeError, which any case shows.
  if (
    is(node, "BinOp") &&
    node.children.some((side) => is(side, "List", "JoinedStr") || (is(side, "Constant") && side.kind === "str"))
  )
    return [];
  return node.children.slice(1).flatMap((right, index) => {
    const between = file.tokensBetween(file.endOf(node.children[index]), file.startOf(right));
    const words = between.filter(({ kind, text }) => kind !== "comment" && !"()".includes(text));
    const others = OPERATORS.get(words.map(({ text }) => text).join(" ")) ?? [];
    return others.map((text) => ({ start: words[0].start, end: words.at(-1)!.end, text }));
  });
}

function constants(file: SourceFile, node: Node): Mutation[] {
  const number = numberOf(node.parent) === undefined ? numberOf(node) : undefined;
  // A step of 0 only raises a ValueError.
  const isStep =
    node.field === "step" ||
    (is(node.parent, "Call") && calleeOf(node.parent) === "range" && node.parent.args[2] === node);
  if (number !== undefined)
    return [number + 1, number - 1]
      .filter((other) => !isStep || other !== 0)
      .map((other) => replacing(file, node, String(other)));
  if (!is(node, "Constant") || node.value === null) return [];
  if (typeof node.value === "boolean") return [replacing(file, node, node.value ? "False" : "True")];
  return [replacing(file, node, node.value === "" ? '"x"' : '""')];
}

/** A range or a slice that starts one late or stops one early, and a randint taken for a randrange. */
function bounds(file: SourceFile, node: Node): Mutation[] {
  const shifted = (bound: Node | null | undefined, by: string): Mutation[] => {
    // One that holds a number is changed by way of that.
    if (!bound || [bound, ...bound.children].some((part) => numberOf(part) !== undefined) || is(bound, "Starred"))
      return [];
    return [
      replacing(
        file,
        bound,
        `${is(bound, "Name", "Call", "Attribute", "Subscript") ? textOf(bound) : `(${textOf(bound)})`} ${by}`,
      ),
    ];
  };
  if (is(node, "Slice")) return [...shifted(node.lower, "+ 1"), ...shifted(node.upper, "- 1")];
  if (!is(node, "Call") || node.args.length === 0) return [];
  const [name, [first, second]] = [calleeOf(node), node.args];
  if (name === "randint") return shifted(second, "+ 1");
  if (name !== "range" && name !== "randrange") return [];
  if (second) return [...shifted(first, "+ 1"), ...shifted(second, "- 1")];
  const late = replacing(file, node, `${textOf(node.func)}(1, ${textOf(first)})`);
  return [late, ...shifted(first, "- 1"), ...(name === "randrange" ? shifted(first, "+ 1") : [])];
}

function conditions(file: SourceFile, node: Node): Mutation[] {
  // A change of its operator may negate it already.
  if (!["test", "ifs"].includes(node.field) || is(node, "UnaryOp", "Compare", "Constant")) return [];
  return [replacing(file, node, `not (${textOf(node)})`, `${quote(textOf(node))} was negated`)];
}

/** Rows taken for columns, in each of the ways that it happens. */
function swaps(file: SourceFile, node: Node): Mutation[] {
  const exchange = (first: Node, second: Node): Mutation => {
    const { text } = node.tree;
    const swapped = textOf(second) + text.slice(first.end, second.start) + textOf(first);
    return replacing(file, node, text.slice(node.start, first.start) + swapped + text.slice(second.end, node.end));
  };
  if (is(node, "Subscript")) return is(node.value, "Subscript") ? [exchange(node.value.slice, node.slice)] : [];
  if (is(node, "List", "Tuple"))
    return node.elts.length === 2 && node.field !== "comparators" ? [exchange(node.elts[0], node.elts[1])] : [];
  if (!is(node, "Call")) return [];
  const [row] = node.args;
  if (isName(node.func, "len")) return is(row, "Subscript") ? [replacing(file, node, `len(${textOf(row.value)})`)] : [];
  const callee = definitionOf(file, node.func);
  const types = (is(callee, "FunctionDef") ? parametersOf(callee) : []).map(
    ({ annotation }) => annotation && textOf(annotation),
  );
  return node.args.flatMap((argument, index, all) =>
    index > 0 && types[index] && types[index] === types[index - 1] ? exchange(all[index - 1], argument) : [],
  );
}

function drops(file: SourceFile, node: Node): Mutation[] {
  const dropped = (part: Node): string => `${quote(textOf(part))} was dropped`;
  if (is(node, "BoolOp"))
    return node.values.map((value) => replacing(file, value, node.op === "And" ? "True" : "False", dropped(value)));
  const isEffect =
    is(node, "Expr", "AugAssign", "Delete") ||
    (is(node, "Assign") && !is(node.targets[0], "Name") && !isUnpacking(node.targets[0]));
  const isEarlyReturn = is(node, "Return") && !is(node.parent, "FunctionDef");
  const isLost = isEffect || isEarlyReturn || is(node, "Break", "Continue", "Raise");
  return isLost && !textOf(node).startsWith("super(") ? [replacing(file, node, "pass", dropped(node))] : [];
}

/** Without it, its names would only be undefined. */
function isUnpacking(target: Node): boolean {
  return is(target, "Tuple", "List") && target.elts.every((each) => is(each, "Name"));
}
