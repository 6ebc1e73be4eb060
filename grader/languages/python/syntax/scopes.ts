// Which variable each name stands for.
import { cached } from "../../../core/model/cached.ts";
import { groupBy } from "../../../core/model/group-by.ts";
import { is, type Node, nodesIn, type Tree } from "./nodes.ts";
import type { SourceFile } from "./source-file.ts";

/** A place where a variable is read, or is given a value by an assignment, a `def`, an import or the like. */
export interface Mention {
  name: string;
  node: Node;
  binds: boolean;
  /** The function, class or comprehension whose variable it is. A module's variable, or a built-in, has none. */
  owner: Node | undefined;
}

export interface Variable {
  bindings: Mention[];
  reads: Mention[];
}

export const mentionsIn = cached((tree: Tree): Mention[] => {
  const mentions = tree.nodes.flatMap((node) => {
    const name = nameIn(node);
    const binds = !is(node, "Name") || node.ctx !== "Load";
    return name ? { name, node, binds, owner: homeOf(node) } : [];
  });
  const declared = new Map<Node | undefined, Map<string, Node["is"]>>();
  const declare = (scope: Node | undefined, name: string, how: Node["is"]): void => {
    declared.set(scope, (declared.get(scope) ?? new Map()).set(name, how));
  };
  for (const { name, binds, owner } of mentions) if (binds) declare(owner, name, "Name");
  for (const node of tree.nodes) {
    if (is(node, "Global", "Nonlocal")) for (const name of node.names) declare(node.scope, name, node.is);
  }
  const ownerOf = ({ name, owner: home }: Mention): Node | undefined => {
    for (let scope = home; scope; scope = scope.scope) {
      // A method does not see the names of its class.
      const how = scope !== home && is(scope, "ClassDef") ? undefined : declared.get(scope)?.get(name);
      if (how === "Name" || how === "Global") return how === "Name" ? scope : undefined;
    }
    return undefined;
  };
  return mentions.map((mention) => Object.assign(mention, { owner: ownerOf(mention) }));
});

function nameIn(node: Node): string | null | undefined {
  switch (node.is) {
    case "Name":
      return node.id;
    case "arg":
      return node.arg;
    case "alias":
      return node.name === "*" ? undefined : (node.asname ?? node.name.split(".")[0]);
    case "MatchMapping":
      return node.rest;
    case "FunctionDef":
    case "ClassDef":
    case "ExceptHandler":
    case "MatchAs":
    case "MatchStar":
      return node.name;
    default:
      return undefined;
  }
}

/** The scope in which a name is first looked for. */
function homeOf(node: Node): Node | undefined {
  if (is(node, "arg")) return node.parent!.parent;
  let { scope } = node;
  // What := binds outlasts the comprehension that it stands in.
  const isWalrus = node.field === "target" && is(node.parent, "NamedExpr");
  while (isWalrus && scope && !is(scope, "FunctionDef", "Lambda", "ClassDef")) scope = scope.scope;
  return scope;
}

const byNode = cached((tree: Tree) => new Map(mentionsIn(tree).map((mention) => [mention.node, mention])));

export function mentionAt(node: Node): Mention | undefined {
  return byNode(node.tree).get(node);
}

/** The mentions of the module's variables, and of built-ins, in a node. */
export const globalsIn = cached((root: Node): Mention[] =>
  nodesIn(root).flatMap((node) => {
    const mention = mentionAt(node);
    return mention && !mention.owner ? mention : [];
  }),
);

function variablesOf(mentions: Mention[]): Map<string, Variable> {
  const groups = [...groupBy(mentions, ({ name }) => name)];
  return new Map(
    groups.map(([name, all]) => [
      name,
      { bindings: all.filter(({ binds }) => binds), reads: all.filter(({ binds }) => !binds) },
    ]),
  );
}

const localsIn = cached((tree: Tree) => {
  const groups = [...groupBy(mentionsIn(tree), ({ owner }) => owner)];
  return new Map(groups.map(([owner, mentions]) => [owner, variablesOf(mentions)]));
});

/** Every name that a file looks for in its module, whether it is bound there or not. */
export const moduleVariables = cached((file: SourceFile) => variablesOf(file.statements.flatMap(globalsIn)));

/** The variable that a name, a parameter or a definition stands for. */
export function variableOf(file: SourceFile, node: Node): Variable | undefined {
  const mention = mentionAt(node);
  return mention && (mention.owner ? localsIn(node.tree).get(mention.owner)! : moduleVariables(file)).get(mention.name);
}

/** What a binding gives its name, where that is plain: the right side of an assignment, or a definition itself. */
export function valueAt(node: Node): Node | undefined {
  const { parent } = node;
  if (is(node, "FunctionDef", "ClassDef")) return node;
  return is(parent, "Assign", "AnnAssign", "NamedExpr") && node !== parent.value
    ? (parent.value ?? undefined)
    : undefined;
}

/** The value of a name that is bound only once. Anything else is its own value. */
export function definitionOf(file: SourceFile, node: Node): Node {
  const bindings = is(node, "Name") ? variableOf(file, node)!.bindings : [];
  return (bindings.length === 1 && valueAt(bindings[0].node)) || node;
}
