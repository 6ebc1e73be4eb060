import { Node, SyntaxKind, type SourceFile } from "ts-morph";
import { ownerOf, shortName } from "../../core/model/analysis.ts";
import { nearMiss } from "../../core/text/near-miss.ts";
import { UNUSABLE } from "../../core/style/messages.ts";
import type { AnalysedFile } from "./analysed-file.ts";
import { lookalikeOf, sparesFor } from "./hints/lookalike.ts";
import { classOf, declaredBy, valueOf, type Declaration } from "./syntax/declarations.ts";
import {
  enclosingFunction,
  findAll,
  hasModifier,
  isAccessor,
  isFunction,
  isWrittenTo,
  parametersOf,
} from "./syntax/nodes.ts";
import { lineAt, lineOf } from "./syntax/parse.ts";

/** Why a required function cannot be called, if it cannot. */
export function whyUnusable(analysed: AnalysedFile, name: string): string | undefined {
  const found = analysed.implementation(name);
  const stub = analysed.starter.stubs.get(name);
  const lost = analysed.lost.get(name) ?? analysed.lost.get(found ? valueOf(found.node).getText() : "");
  if (lost) return UNUSABLE.broken(label(name), lost.line);
  if (found) return stub && misfit(found, stub);
  const owner = ownerOf(name);
  if (owner !== name && !analysed.find(owner)) return whyUnusable(analysed, owner);
  // A parameter property or an assignment in the constructor does the work of an accessor.
  if (owner !== name && (analysed.inheritsUnseen(owner) || (stub && isAccessor(stub.node) && isSetIn(analysed, name))))
    return undefined;
  if (shortName(name) === "constructor" && stub?.fn?.getParameters().length === 0) return undefined;
  return whyAbsent(analysed, name);
}

function isSetIn(analysed: AnalysedFile, member: string): boolean {
  const isIt = (node: Node): boolean =>
    ((Node.isParameterDeclaration(node) && node.isParameterProperty()) ||
      (Node.isPropertyAccessExpression(node) && isWrittenTo(node))) &&
    node.getName() === shortName(member);
  return findAll(analysed.implementation(ownerOf(member))!.node, isIt).length > 0;
}

function label(name: string): string {
  return shortName(name) === "constructor" ? "The constructor" : shortName(name);
}

function misfit({ node, holder, fn }: Declaration, stub: Declaration): string | undefined {
  const subject = `${label(stub.name)} (line ${lineOf(holder)})`;
  if (isAccessor(node) && !isAccessor(stub.node))
    return `${subject} must be a method. Remove \`get\` or \`set\` from it.`;
  if (hasModifier(node, SyntaxKind.StaticKeyword) && !hasModifier(stub.node, SyntaxKind.StaticKeyword)) {
    return `${subject} cannot be called on an object. Remove \`static\` from it.`;
  }
  if (!fn || !stub.fn || isAccessor(node) || stub.fn.getParameters().some((one) => one.isRestParameter()))
    return undefined;
  const given = stub.fn.getParameters().length;
  const needed = 1 + parametersOf(fn).findLastIndex((found) => !found.isOptional());
  if (needed <= given) return undefined;
  return UNUSABLE.needsMore(subject, needed, given);
}

function whyAbsent(analysed: AnalysedFile, name: string): string {
  const own = shortName(name);
  const nested = nestedNamed(analysed.file, own);
  if (nested)
    return `${own} (line ${lineOf(nested)}) is inside another function, so nothing can call it. Look for a misplaced } above it.`;

  const isMember = own !== name;
  const candidates = sparesFor(analysed, name);
  const miss = nearMiss(
    own,
    candidates.map((found) => shortName(found.name)),
  );
  const misspelt = candidates.find((found) => shortName(found.name) === miss);
  if (misspelt) return UNUSABLE.misspelt(label(name), own, miss!, lineOf(misspelt.holder));

  const outside = isMember ? analysed.find(own) : undefined;
  if (outside) return `${own} (line ${lineOf(outside.holder)}) must be a method inside the class.`;
  const text = analysed.file.getFullText();
  const commented = Math.max(text.indexOf(`function ${own}(`), text.indexOf(`class ${own} {`));
  if (commented >= 0 && isInComment(analysed.file, commented)) {
    return `${own} (line ${lineAt(analysed.file, commented)}) is inside a comment. Remove the //, or close the comment above it with */.`;
  }
  const lookalike = lookalikeOf(analysed, name);
  if (!lookalike) return UNUSABLE.missing(label(name), analysed.brief.file);
  return UNUSABLE.renamed(label(name), analysed.brief.file, own, shortName(lookalike.name), lineOf(lookalike.holder));
}

function nestedNamed(file: SourceFile, name: string): Node | undefined {
  const inner = findAll(file, Node.isStatement).filter(enclosingFunction).flatMap(declaredBy);
  return inner.find((found) => found.name === name && (isFunction(valueOf(found.node)) || classOf(found)))?.node;
}

function isInComment(node: Node, position: number): boolean {
  const inner = node.forEachChildAsArray().find((child) => child.containsRange(position, position + 1));
  return inner ? isInComment(inner, position) : position < node.getStart();
}
