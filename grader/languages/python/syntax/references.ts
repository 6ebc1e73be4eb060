import { cached } from "../../../core/model/cached.ts";
import { shortName } from "../../../core/model/analysis.ts";
import { groupBy } from "../../../core/model/group-by.ts";
import type { Uses } from "../../../core/model/uses.ts";
import { MOST_NAMESAKES } from "../../../core/several-files/outline.ts";
import { memberName, type Declaration } from "./declarations.ts";
import { findAll, is, isCalled, isName, type Node } from "./nodes.ts";
import { globalsIn } from "./scopes.ts";

const attributesIn = cached((node: Node) => findAll(node, "Attribute"));

/** The names that some code reads. `known` has all that could be meant, the broken and the missing too. */
export function namesReader(known: Set<string>, modules: Set<string>): (code: Node, owner?: string) => string[] {
  const members = groupBy(
    [...known].filter((name) => name.includes(".")),
    shortName,
  );
  const member = ({ value, attr }: Node<"Attribute">, owner = ""): string[] => {
    const own = memberName(owner, attr);
    if (isName(value, "self", "cls") && known.has(own)) return [own];
    // Without types, any other object may be of any class here that has a member of that name.
    return is(value, "Name") && modules.has(value.id)
      ? []
      : (members.get(shortName(own)) ?? []).slice(0, MOST_NAMESAKES);
  };
  return (code, owner) => {
    const reads = globalsIn(code).filter(({ binds, node }) => !binds || is(node.parent, "AugAssign"));
    const variables = reads.flatMap(({ name, node }) => (isCalled(node) ? [name, `${name}.constructor`] : name));
    const attributes = members.size > 0 ? attributesIn(code).flatMap((node) => member(node, owner)) : [];
    return [...variables, ...attributes].filter((name) => known.has(name));
  };
}

export function usesOf(declarations: Declaration[], namesIn: ReturnType<typeof namesReader>): Uses {
  const uses: Uses = new Map();
  const read = cached(
    (holder: Node) => new Set(namesIn(holder, is(holder.scope, "ClassDef") ? holder.scope.name : undefined)),
  );
  for (const { name, holder, value } of declarations) {
    // The members of a class answer for themselves.
    const named = is(value, "ClassDef")
      ? [...value.bases, ...value.decorator_list].flatMap((node) => namesIn(node))
      : read(holder);
    const used = uses.get(name) ?? new Set();
    for (const other of named) if (other !== name) used.add(other);
    uses.set(name, used);
  }
  return uses;
}
