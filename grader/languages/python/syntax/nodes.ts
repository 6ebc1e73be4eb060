// The nodes of CPython's `ast` module, with its names for their fields. Only those that Dozen reads are listed.
import { cached } from "../../../core/model/cached.ts";

interface Fields {
  FunctionDef: { name: string; args: Node<"arguments">; body: Node[]; decorator_list: Node[]; returns: Node | null };
  ClassDef: { name: string; bases: Node[]; body: Node[]; decorator_list: Node[] };
  Lambda: { args: Node<"arguments">; body: Node };
  arguments: Record<"posonlyargs" | "args" | "kwonlyargs", Node<"arg">[]> &
    Record<"vararg" | "kwarg", Node<"arg"> | null> & { defaults: Node[]; kw_defaults: (Node | null)[] };
  arg: { arg: string; annotation: Node | null };
  Return: { value: Node | null };
  Assign: { targets: Node[]; value: Node };
  AnnAssign: { target: Node; annotation: Node; value: Node | null };
  AugAssign: { target: Node; op: string; value: Node };
  NamedExpr: { target: Node<"Name">; value: Node };
  For: { target: Node; iter: Node; body: Node[]; orelse: Node[] };
  While: { test: Node; body: Node[]; orelse: Node[] };
  If: { test: Node; body: Node[]; orelse: Node[] };
  With: { body: Node[] };
  Try: { body: Node[]; handlers: Node<"ExceptHandler">[]; orelse: Node[]; finalbody: Node[] };
  ExceptHandler: { type: Node | null; name: string | null; body: Node[] };
  Import: { names: Node<"alias">[] };
  ImportFrom: { module: string | null; level: number; names: Node<"alias">[] };
  alias: { name: string; asname: string | null };
  Global: { names: string[] };
  Nonlocal: { names: string[] };
  Expr: { value: Node };
  BoolOp: { op: "And" | "Or"; values: Node[] };
  BinOp: { left: Node; op: string; right: Node };
  UnaryOp: { op: "Not" | "USub" | "UAdd" | "Invert"; operand: Node };
  IfExp: { test: Node; body: Node; orelse: Node };
  Compare: { left: Node; ops: string[]; comparators: Node[] };
  Call: { func: Node; args: Node[]; keywords: Node<"keyword">[] };
  keyword: { arg: string | null; value: Node };
  /** `kind` is the name of its type. Only a str or a bool has a `value`. */
  Constant: { kind: string; value: string | boolean | null };
  Attribute: { value: Node; attr: string; ctx: Context };
  Subscript: { value: Node; slice: Node; ctx: Context };
  Slice: { lower: Node | null; upper: Node | null; step: Node | null };
  Name: { id: string; ctx: Context };
  List: { elts: Node[]; ctx: Context };
  Tuple: { elts: Node[]; ctx: Context };
  Dict: { values: Node[] };
  ListComp: { elt: Node; generators: Node<"comprehension">[] };
  comprehension: { target: Node; iter: Node; ifs: Node[] };
  MatchAs: { name: string | null };
  MatchStar: { name: string | null };
  MatchMapping: { rest: string | null };
  TypeVar: { name: string };
  ParamSpec: { name: string };
  TypeVarTuple: { name: string };
}

type Context = "Load" | "Store" | "Del";

/** `async def`, `async for`, `async with` and `except*` count as their plain forms. */
export type Kind =
  | keyof Fields
  | (
      | "Module"
      | "Await"
      | "Pass"
      | "Break"
      | "Continue"
      | "Raise"
      | "Assert"
      | "Delete"
      | "TypeAlias"
      | "Match"
      | "match_case"
    )
  | ("Set" | "SetComp" | "DictComp" | "GeneratorExp" | "Yield" | "YieldFrom" | "Starred" | "JoinedStr" | "TemplateStr");

/** One parsed text, which is a top-level statement or a few. Files that have the same text share its tree. */
export interface Tree {
  text: string;
  /** Each node before those inside it. */
  nodes: Node[];
  byKind: Map<Kind, Node[]>;
  body: Node[];
}

interface Common<K> {
  is: K;
  tree: Tree;
  parent: Node | undefined;
  /** The field of its parent that holds it. */
  field: string;
  children: Node[];
  /** The function, class or comprehension that it is evaluated in. */
  scope: Node | undefined;
  /** The places in `tree.nodes` of itself, and of the last node inside it. */
  index: number;
  last: number;
  /** In the tree's text, not the file's. */
  start: number;
  end: number;
  lineno: number;
  end_lineno: number;
}

export type Node<K extends Kind = Kind> = K extends keyof Fields ? Common<K> & Fields[K] : Common<K>;
export type FunctionNode = Node<"FunctionDef" | "Lambda">;

export function is<K extends Kind>(node: Node | null | undefined, ...kinds: K[]): node is Node<K> {
  return !!node && (kinds as Kind[]).includes(node.is);
}

/** A node and all those inside it. */
export function nodesIn({ tree, index, last }: Node): Node[] {
  return tree.nodes.slice(index, last + 1);
}

export function findAll<K extends Kind>(root: Node, ...kinds: K[]): Node<K>[] {
  const { tree, index, last } = root;
  const ofKind = tree.byKind.get(kinds[0]) ?? [];
  if (kinds.length === 1 && ofKind.length <= last - index)
    return ofKind.filter((node) => contains(root, node)) as Node<K>[];
  return nodesIn(root).filter((node) => is(node, ...kinds));
}

export function contains(outer: Node, inner: Node): boolean {
  return outer.tree === inner.tree && outer.index <= inner.index && inner.index <= outer.last;
}

/** The nodes around it, innermost first. */
export function* ancestorsOf(node: Node): Generator<Node> {
  for (let around = node.parent; around; around = around.parent) yield around;
}

export function enclosing<K extends Kind>(node: Node, ...kinds: K[]): Node<K> | undefined {
  for (const around of ancestorsOf(node)) if (is(around, ...kinds)) return around;
  return undefined;
}

/** The function whose body it is in. */
export function enclosingFunction({ scope }: Node): FunctionNode | undefined {
  return !scope || is(scope, "FunctionDef", "Lambda") ? scope : enclosingFunction(scope);
}

/** The nodes of a function, less those of the functions inside it. */
export function ownNodes<K extends Kind>(fn: FunctionNode, ...kinds: K[]): Node<K>[] {
  return findAll(fn, ...kinds).filter((node) => enclosingFunction(node) === fn);
}

export function textOf({ tree, start, end }: Node): string {
  return tree.text.slice(start, end);
}

export function isName(node: Node | null | undefined, ...names: string[]): boolean {
  return is(node, "Name") && names.includes(node.id);
}

/** The last word of what is called: `f` of `f()` and of `a.b.f()`. */
export function calleeOf(node: Node | null | undefined): string {
  if (!is(node, "Call")) return "";
  return is(node.func, "Name") ? node.func.id : is(node.func, "Attribute") ? node.func.attr : "";
}

export function isCalled(node: Node): boolean {
  return node.field === "func";
}

/** The parameter that an argument fills. It is not known below a `*rest`. */
export function placeInCall(node: Node): number | undefined {
  return is(node.parent, "Call") ? placesIn(node.parent).get(node) : undefined;
}

const placesIn = cached(({ args }: Node<"Call">): Map<Node, number> => {
  const starred = args.findIndex((given) => is(given, "Starred"));
  return new Map(args.slice(0, starred < 0 ? undefined : starred).map((given, index) => [given, index]));
});

/** The value of a number that is written out, with or without a minus. */
export function numberOf(node: Node | null | undefined): number | undefined {
  const negated = is(node, "UnaryOp") && node.op === "USub" ? node.operand : undefined;
  const digits = negated ?? node;
  if (!is(digits, "Constant") || !["int", "float"].includes(digits.kind)) return undefined;
  return (negated ? -1 : 1) * Number(textOf(digits).replaceAll("_", ""));
}

/** The text of a statement that is only a string, as a docstring is. */
export function noteOf(node: Node | undefined): string | undefined {
  const value = is(node, "Expr") && is(node.value, "Constant") ? node.value.value : undefined;
  return typeof value === "string" ? value : undefined;
}

/** `pass`, `...` or a lone string. */
export function doesNothing(node: Node): boolean {
  return is(node, "Pass") || (is(node, "Expr") && is(node.value, "Constant") && /str|ellipsis/.test(node.value.kind));
}

/** Those that a call can fill by their position. */
export function parametersOf({ args }: FunctionNode): Node<"arg">[] {
  return [...args.posonlyargs, ...args.args];
}
