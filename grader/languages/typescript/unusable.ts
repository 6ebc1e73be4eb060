import { ownerOf } from "../../core/model/analysis.ts";
import { nearMiss } from "../../core/model/near-miss.ts";
import { count } from "../../core/model/words.ts";
import { ts } from "./syntax/compiler.ts";
import { classOf, declaredBy, shortName, valueOf, type Declaration } from "./syntax/declarations.ts";
import { lookalikeOf, sparesFor } from "./hints/lookalike.ts";
import { enclosingFunction, findAll, isFunction, modifier, parametersOf } from "./syntax/nodes.ts";
import { lineAt, lineOf } from "./syntax/parse.ts";
import type { Submission } from "./analysed-file.ts";

/** Why a required function cannot be called, if it cannot. */
export function whyUnusable(submission: Submission, name: string): string | undefined {
  const found = submission.implementation(name);
  const stub = submission.starter.stubs.get(name);
  const lost = submission.lost.get(name) ?? submission.lost.get(found ? valueOf(found.node).getText() : "");
  if (lost) return `${label(name)} does not compile, so it could not be tested. See line ${lost.line}.`;
  if (found) return stub && misfit(found, stub);
  const owner = ownerOf(name);
  if (owner !== name && !submission.find(owner)) return whyUnusable(submission, owner);
  if (shortName(name) === "constructor" && stub?.fn?.parameters.length === 0) return undefined;
  return whyAbsent(submission, name);
}

function label(name: string): string {
  return shortName(name) === "constructor" ? "The constructor" : shortName(name);
}

function misfit({ node, holder, fn }: Declaration, stub: Declaration): string | undefined {
  const subject = `${label(stub.name)} (line ${lineOf(holder)})`;
  if (ts.isAccessor(node) && !ts.isAccessor(stub.node))
    return `${subject} must be a method. Remove \`get\` or \`set\` from it.`;
  if (modifier(node, ts.SyntaxKind.StaticKeyword) && !modifier(stub.node, ts.SyntaxKind.StaticKeyword)) {
    return `${subject} cannot be called on an object. Remove \`static\` from it.`;
  }
  if (!fn || !stub.fn) return undefined;
  const given = stub.fn.parameters.length;
  const needed =
    1 + parametersOf(fn).findLastIndex((found) => !(found.questionToken ?? found.initializer ?? found.dotDotDotToken));
  if (needed <= given) return undefined;
  return `${subject} needs ${count(needed, "argument")}, but it is called with ${given}. Keep the starter's parameters, and move the rest to a helper.`;
}

function whyAbsent(submission: Submission, name: string): string {
  const own = shortName(name);
  const nested = nestedNamed(submission.file, own);
  if (nested)
    return `${own} (line ${lineOf(nested)}) is inside another function, so nothing can call it. Look for a misplaced } above it.`;

  const isMember = own !== name;
  const candidates = sparesFor(submission, name);
  const miss = nearMiss(
    own,
    candidates.map((found) => shortName(found.name)),
  );
  const misspelt = candidates.find((found) => shortName(found.name) === miss);
  if (misspelt)
    return `${label(name)} is missing, but line ${lineOf(misspelt.holder)} has ${miss}. Spell it ${own}, letter for letter.`;

  const outside = isMember ? submission.find(own) : undefined;
  if (outside) return `${own} (line ${lineOf(outside.holder)}) must be a method inside the class.`;
  const { text } = submission.file;
  const commented = Math.max(text.indexOf(`function ${own}(`), text.indexOf(`class ${own} {`));
  if (commented >= 0 && isInComment(submission.file, commented)) {
    return `${own} (line ${lineAt(submission.file, commented)}) is inside a comment. Remove the //, or close the comment above it with */.`;
  }
  const missing = `${label(name)} is missing from ${submission.brief.file}`;
  const lookalike = lookalikeOf(submission, name);
  if (!lookalike) return `${missing}. Copy its stub back from the starter, and write it.`;
  const other = `line ${lineOf(lookalike.holder)} has ${shortName(lookalike.name)}, which takes the same arguments`;
  return `${missing}, but ${other}. If that is your ${own}, rename it: the checks call it by name.`;
}

function nestedNamed(file: ts.SourceFile, name: string): ts.Node | undefined {
  const inner = findAll(file, ts.isStatement).filter(enclosingFunction).flatMap(declaredBy);
  return inner.find((found) => found.name === name && (isFunction(valueOf(found.node)) || classOf(found)))?.node;
}

function isInComment(node: ts.Node, position: number): boolean {
  const inner = ts.forEachChild(node, (child) => (child.pos <= position && position < child.end ? child : undefined));
  return inner ? isInComment(inner, position) : position < node.getStart();
}
