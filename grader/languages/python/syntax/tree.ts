// Makes linked nodes of the rows that parser.py writes.
import { groupBy } from "../../../core/model/group-by.ts";
import { is, type Kind, type Node, type Tree } from "./nodes.ts";

/** A node's kind, and then its fields. */
export type PackedNode = [string, ...unknown[]];

const PLAIN_FORMS: Record<string, Kind> = {
  AsyncFunctionDef: "FunctionDef",
  AsyncFor: "For",
  AsyncWith: "With",
  TryStar: "Try",
};
const COMPREHENSIONS = ["ListComp", "SetComp", "DictComp", "GeneratorExp"] as const;

/** While it is being made, its columns are still CPython's. */
type Draft = Node & { col_offset?: number; end_col_offset?: number } & Record<string, unknown>;

/** `rows` has the root of each text, then all their children in order, and so on. */
export function treesOf(texts: string[], rows: PackedNode[], fields: Record<string, string[]>): Tree[] {
  const nodes = rows.map(([kind]) => blank(PLAIN_FORMS[kind] ?? kind));
  let next = texts.length;
  const adopt = (value: unknown, parent: Node, field: string): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => adopt(item, parent, field));
    const child = nodes[next++];
    child.parent = parent;
    child.field = field;
    parent.children.push(child);
    return child;
  };
  rows.forEach((row, index) => {
    const node = nodes[index];
    fields[row[0]].forEach((field, at) => (node[field] = adopt(row[at + 1], node, field)));
  });
  return texts.map((text, index) => link(text, nodes[index]));
}

function blank(kind: string): Draft {
  const unknown = { tree: undefined, parent: undefined, scope: undefined } as object;
  return {
    is: kind,
    field: "",
    children: [],
    index: 0,
    last: 0,
    start: 0,
    end: 0,
    lineno: 1,
    end_lineno: 1,
    ...unknown,
  } as unknown as Draft;
}

function link(text: string, root: Draft): Tree {
  const tree: Tree = { text, nodes: [], byKind: new Map(), body: root.children };
  const positionOf = positionsIn(text);
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    node.tree = tree;
    node.index = node.last = tree.nodes.push(node) - 1;
    node.scope = scopeOf(node);
    if (node.col_offset !== undefined) {
      node.start = positionOf(node.lineno, node.col_offset);
      node.end = positionOf(node.end_lineno, node.end_col_offset!);
    } else if (node.parent) {
      ({ start: node.start, end: node.end, lineno: node.lineno, end_lineno: node.end_lineno } = node.parent);
    }
    for (let at = node.children.length - 1; at >= 0; at--) waiting.push(node.children[at] as Draft);
  }
  for (const { parent, last } of tree.nodes.toReversed()) if (parent && parent.last < last) parent.last = last;
  return Object.assign(tree, { byKind: groupBy(tree.nodes, (node) => node.is) });
}

/** Decorators, defaults, annotations and a comprehension's first list are evaluated outside what they belong to. */
function scopeOf({ parent, field }: Node): Node | undefined {
  if (is(parent, "FunctionDef", "Lambda", "ClassDef")) return field === "body" ? parent : parent.scope;
  if (is(parent, ...COMPREHENSIONS)) return parent;
  const isFirstList =
    field === "iter" &&
    is(parent, "comprehension") &&
    parent.parent!.children.find((child) => is(child, "comprehension")) === parent;
  return isFirstList ? parent.parent!.scope : parent?.scope;
}

/** CPython counts a column in the bytes of UTF-8. */
function positionsIn(text: string): (line: number, column: number) => number {
  let next = 0;
  const lines = text.split("\n").map((line) => {
    const start = next;
    next += line.length + 1;
    return { start, offsets: /[^ -~\t]/.test(line) ? offsetsOfBytes(line) : undefined };
  });
  return (line, column) => {
    const { start, offsets } = lines[Math.min(line, lines.length) - 1];
    return start + (offsets?.[column] ?? column);
  };
}

function offsetsOfBytes(line: string): number[] {
  const offsets: number[] = [];
  let offset = 0;
  for (const character of line) {
    const code = character.codePointAt(0)!;
    for (const least of [0, 0x80, 0x800, 0x10000]) if (code >= least) offsets.push(offset);
    offset += character.length;
  }
  return [...offsets, offset];
}
