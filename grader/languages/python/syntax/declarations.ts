import { cached } from "../../../core/model/cached.ts";
import { ancestorsOf, doesNothing, findAll, is, isName, nodesIn, type FunctionNode, type Node } from "./nodes.ts";
import { globalsIn, mentionAt, valueAt } from "./scopes.ts";
import { shapeOf } from "./shape.ts";

/** A name that the top of a file binds, or a member of a class there. */
export interface Declaration {
  /** `name`, `Class.member`, or `Class.constructor` for its `__init__`. */
  name: string;
  /** The definition, the import, or the name that is assigned to. */
  node: Node;
  /** The statement that holds it, which is where its comment goes. */
  holder: Node;
  /** What it is set to. A definition is its own value. */
  value?: Node;
  fn?: FunctionNode;
  /** The class that it is a member of. */
  owner?: Declaration;
}

/** In their order. What `if __name__ == "__main__":` holds is left out, since it does not run. */
export const declaredBy = cached((statement: Node): Declaration[] =>
  globalsIn(statement)
    .filter(({ binds, node }) => binds && !node.scope && givesValue(node) && !isUnderMainGuard(node))
    .map(({ name, node }) => declare(name, node))
    .flatMap((declaration) => [declaration, ...membersOf(declaration)]),
);

function membersOf(owner: Declaration): Declaration[] {
  if (!is(owner.node, "ClassDef")) return [];
  return nodesIn(owner.node).flatMap((node) => {
    const mention = node.scope === owner.node && givesValue(node) ? mentionAt(node) : undefined;
    return mention?.binds && mention.owner === owner.node
      ? { ...declare(memberName(owner.name, mention.name), node), owner }
      : [];
  });
}

export function memberName(owner: string, member: string): string {
  return `${owner}.${member === "__init__" ? "constructor" : member}`;
}

/** A declaration's name as its code spells it. */
export function ownName(name: string): string {
  return name
    .replace(/\.constructor$/, ".__init__")
    .split(".")
    .at(-1)!;
}

/** `del x` and a lone `x: int` give none. */
function givesValue(node: Node): boolean {
  return !(is(node, "Name") && node.ctx === "Del") && !(is(node.parent, "AnnAssign") && !node.parent.value);
}

function declare(name: string, node: Node): Declaration {
  const value = valueAt(node);
  return { name, node, holder: statementOf(node), value, fn: is(value, "FunctionDef", "Lambda") ? value : undefined };
}

export function isStatement({ field, parent }: Node): boolean {
  return ["body", "orelse", "finalbody"].includes(field) && !is(parent, "Lambda", "IfExp");
}

/** The innermost statement that a node is, or is in. */
function statementOf(node: Node): Node {
  while (!isStatement(node)) node = node.parent!;
  return node;
}

export function isMainGuard(node: Node | undefined): boolean {
  if (!is(node, "If") || !is(node.test, "Compare") || !["Eq", "Is", "In"].includes(node.test.ops.join())) return false;
  const sides = node.test.children;
  return (
    sides.some((side) => isName(side, "__name__")) &&
    sides.some((side) => is(side, "Constant") && side.value === "__main__")
  );
}

export function isUnderMainGuard(node: Node): boolean {
  return [node, ...ancestorsOf(node)].some(({ field, parent }) => field === "body" && isMainGuard(parent));
}

/** Whether a function's body does nothing at all. */
export function isEmpty({ body }: FunctionNode): boolean {
  return Array.isArray(body) && body.every(doesNothing);
}

/** False for a function whose body has no name in it, as in `return 0`. */
export function namesAnything({ fn }: Declaration): boolean {
  return !fn || [fn.body].flat().some((statement) => findAll(statement, "Name").length > 0);
}

/** Whether both are functions with the same body, comments and layout aside. */
export function sameBody(a: Declaration | undefined, b: Declaration | undefined): boolean {
  return a?.fn !== undefined && b?.fn !== undefined && bodyShape(a.fn) === bodyShape(b.fn);
}

const bodyShape = cached(({ body }: FunctionNode): string =>
  [body]
    .flat()
    .filter((statement) => !doesNothing(statement))
    .map(shapeOf)
    .join("\n"),
);

export function hasDecorator(fn: FunctionNode | undefined, ...names: string[]): boolean {
  return is(fn, "FunctionDef") && fn.decorator_list.some((decorator) => isName(decorator, ...names));
}

/** How many of a function's first parameters are filled without being given: a method's `self`. */
export function selfCount({ owner, fn }: Declaration): number {
  return Number(owner !== undefined && !hasDecorator(fn, "staticmethod"));
}
