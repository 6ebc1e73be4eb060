import { Node, type Identifier, type PropertyAccessExpression } from "ts-morph";
import { shortName } from "../../../core/model/analysis.ts";
import type { Uses } from "../../../core/model/uses.ts";
import { MOST_NAMESAKES } from "../../../core/several-files/outline.ts";
import { classOf, isType, memberName, membersOf, type Declaration } from "./declarations.ts";
import { findAll, unwrap } from "./nodes.ts";
import { isReference, resolve } from "./scopes.ts";

/** `lost` holds the names whose declarations may not be in the file: they do not compile, or were left out. */
export function usesOf(declarations: Declaration[], lost: string[]): Uses {
  const byNode = new Map(declarations.map(({ node, name }) => [node, name]));
  const known = new Set([...byNode.values(), ...lost]);
  const members = new Map<string, string[]>();
  for (const name of new Set([...lost, ...known])) {
    const namesakes = members.get(shortName(name)) ?? [];
    if (name.includes(".") && namesakes.length < MOST_NAMESAKES) members.set(shortName(name), [...namesakes, name]);
  }

  const variable = (identifier: Identifier): string[] => {
    const node = resolve(identifier);
    const name = node ? byNode.get(node) : identifier.getText();
    if (name === undefined) return [];
    return Node.isNewExpression(identifier.getParent()) ? [name, `${name}.constructor`] : [name];
  };
  const member = (access: PropertyAccessExpression, owner: Declaration | undefined): string[] => {
    const name = access.getName();
    const own = `${owner?.name}.${name}`;
    const receiver = unwrap(access.getExpression());
    if (Node.isThisExpression(receiver) && known.has(own)) return [own];
    const isBuiltIn = Node.isIdentifier(receiver) && !resolve(receiver) && !known.has(receiver.getText());
    // Without types, any other object may be of any class here that has a member of that name.
    return isBuiltIn ? [] : (members.get(name) ?? []);
  };

  const uses: Uses = new Map();
  for (const declaration of declarations.filter((found) => !isType(found))) {
    const named = codeOf(declaration).flatMap((code) => [
      ...findAll(code, isReference).flatMap(variable),
      ...findAll(code, Node.isPropertyAccessExpression).flatMap((access) => member(access, declaration.owner)),
    ]);
    const others = named.filter((name) => known.has(name) && name !== declaration.name);
    uses.set(declaration.name, new Set([...(uses.get(declaration.name) ?? []), ...others]));
  }
  return uses;
}

/** The members of a class answer for themselves. */
export function codeOf(declaration: Declaration): Node[] {
  const [node, own] = [declaration.node, classOf(declaration)];
  if (!own) return [node.getFirstAncestor(Node.isVariableDeclaration) ?? node];
  return [...own.getHeritageClauses(), ...membersOf(own).filter((member) => memberName(member) === undefined)];
}
