import { calleeOf, enclosingFunction, is, isCalled, parametersOf, placeInCall, type Node } from "./nodes.ts";
import { definitionOf, variableOf } from "./scopes.ts";
import type { SourceFile } from "./source-file.ts";

const CHANGING_METHODS = new Set(
  `append extend insert pop remove clear sort reverse add discard update setdefault popitem appendleft popleft
  extendleft rotate difference_update intersection_update symmetric_difference_update`.split(/\s+/),
);
/** These give what is inside the object, not a copy. */
const PICKING_METHODS = new Set(["get", "values"]);
const CHANGING_FUNCTIONS = new Set(["shuffle", "heappush", "heappop", "heapify", "insort", "setattr"]);
const MAX_HOPS = 20;

/** Finds where a list or another object is certainly changed, by following it through aliases, parameters and methods. */
export class Changes {
  private readonly ownFunctions: Set<string>;
  private readonly followed = new Map<Node, Node | undefined>();

  constructor(private readonly file: SourceFile) {
    this.ownFunctions = new Set(file.findAll("FunctionDef").map(({ name }) => name));
  }

  /** The code that changes what is inside the value of this expression. */
  through(node: Node, hops = 0): Node | undefined {
    const { parent, field } = node;
    if (is(parent, "Attribute", "Subscript")) {
      if (field !== "value") return undefined;
      if (parent.ctx !== "Load") return parent;
      if (is(parent, "Attribute") && isCalled(parent)) return this.byMethod(parent, hops);
      // A slice is a copy.
      return is(parent, "Subscript") && is(parent.slice, "Slice") ? undefined : this.through(parent, hops);
    }
    if (is(parent, "Assign", "AnnAssign") && field === "value") return this.byAlias(parent.children[0], hops);
    if (is(parent, "For", "comprehension") && field === "iter") return this.byAlias(parent.target, hops);
    const index = placeInCall(node);
    if (!is(parent, "Call") || index === undefined) return undefined;
    const name = calleeOf(parent);
    if (index === 0 && CHANGING_FUNCTIONS.has(name) && !this.ownFunctions.has(name)) return parent;
    const callee = definitionOf(this.file, parent.func);
    return is(callee, "FunctionDef", "Lambda") ? this.byAlias(parametersOf(callee)[index], hops) : undefined;
  }

  private byMethod({ value, attr, parent }: Node<"Attribute">, hops: number): Node | undefined {
    const made = definitionOf(this.file, value);
    const kind = is(made, "Call") ? definitionOf(this.file, made.func) : undefined;
    const method = is(kind, "ClassDef")
      ? kind.body.findLast((member) => is(member, "FunctionDef") && member.name === attr)
      : undefined;
    if (is(method, "FunctionDef")) return this.byAlias(parametersOf(method)[0], hops);
    // Unless it is plainly one of Python's own containers, it may be an object whose method only has that name.
    if (this.ownFunctions.has(attr) && !is(made, "List", "Dict", "Set")) return undefined;
    if (CHANGING_METHODS.has(attr)) return parent;
    return PICKING_METHODS.has(attr) ? this.through(parent!, hops) : undefined;
  }

  private byAlias(alias: Node | undefined, hops: number): Node | undefined {
    if (!is(alias, "Name", "arg")) return undefined;
    if (hops > MAX_HOPS || this.followed.has(alias)) return this.followed.get(alias);
    const { bindings, reads } = variableOf(this.file, alias)!;
    // A variable that is assigned again may hold something else by then.
    const uses = bindings.length > 1 ? [] : reads.filter(({ node }) => enclosingFunction(node));
    this.followed.set(alias, undefined);
    this.followed.set(alias, uses.map(({ node }) => this.through(node, hops + 1)).find(Boolean));
    return this.followed.get(alias);
  }
}
