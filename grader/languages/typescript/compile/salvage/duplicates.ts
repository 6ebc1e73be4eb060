import { Node, SyntaxKind, VariableDeclarationKind, type SourceFile } from "ts-morph";
import { shortName } from "../../../../core/model/analysis.ts";
import { groupBy } from "../../../../core/model/group-by.ts";
import { classOf, declarationsOf, isType, sameBody, type Declaration } from "../../syntax/declarations.ts";
import { hasModifier, isAccessor } from "../../syntax/nodes.ts";
import { lineOf } from "../../syntax/parse.ts";
import type { BrokenSpan } from "./broken-span.ts";
import { brokenAt } from "./refusals.ts";

/** Where a name is declared twice, all but the one that the student most likely means. */
export function duplicates(file: SourceFile, starter: Declaration[]): BrokenSpan[] {
  const all = declarationsOf(file);
  const keyOf = ({ owner, name, node }: Declaration): string =>
    `${owner?.node.getPos()} ${hasModifier(node, SyntaxKind.StaticKeyword)} ${name}`;
  const isStub = (declaration: Declaration): boolean => {
    if (classOf(declaration)) return all.filter(({ owner }) => owner === declaration).every(isStub);
    return starter.some((stub) => stub.name === declaration.name && sameBody(declaration, stub));
  };
  const groups = [...groupBy(all.filter(canClash), keyOf).values()];
  return groups.filter(clash).flatMap((group) => {
    const code = group.filter((declaration) => declaration.fn ?? classOf(declaration));
    const kept = code.findLast((declaration) => !isStub(declaration)) ?? code.at(-1) ?? group[0];
    const message = `${shortName(kept.name)} is declared twice. The one on line ${lineOf(kept.holder)} is used, so delete this one.`;
    return group.filter((declaration) => declaration !== kept).map(({ node }) => brokenAt(node, message));
  });
}

function canClash(declaration: Declaration): boolean {
  const { node, holder, owner, fn } = declaration;
  if (isType(declaration) || Node.isModuleDeclaration(node) || hasModifier(holder, SyntaxKind.DeclareKeyword))
    return false;
  return !owner || (fn !== undefined && !isAccessor(node));
}

/** JavaScript lets a `var` be declared again, and TypeScript merges enums. */
function clash(group: Declaration[]): boolean {
  const isVar = ({ holder }: Declaration): boolean =>
    Node.isVariableStatement(holder) && holder.getDeclarationKind() === VariableDeclarationKind.Var;
  return group.length > 1 && !group.every(isVar) && !group.every(({ node }) => Node.isEnumDeclaration(node));
}
