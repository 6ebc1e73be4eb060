import { Parser } from "acorn";
import { Node, SyntaxKind, ts, type SourceFile, type Statement } from "ts-morph";
import { noteOverflow } from "../../../../core/model/host-stack.ts";
import type { Piece } from "../../../../core/model/program.ts";
import { declaredBy, memberName, membersOf, declarationsOf } from "../../syntax/declarations.ts";
import { specifierOf } from "../../syntax/imports.ts";
import { findAll, isImport, isWrittenTo, nameNodeOf } from "../../syntax/nodes.ts";
import { linesOf } from "../../syntax/parse.ts";
import { isReference, resolve } from "../../syntax/scopes.ts";
import { withPrivateName, type BrokenSpan } from "./broken-span.ts";
import { explainRefusal } from "./explain.ts";

// Code that TypeScript's parser accepts, and that still cannot run.

/** What an assignment lets a file do. Fixtures may do anything. */
export interface Allowed {
  /** Why a module cannot be imported, if it cannot. */
  whyNot?(specifier: string): string | undefined;
  awaits?: boolean;
}

/** Leaves out the statement, or the one member of a class, that holds the node. */
export function brokenAt(node: Node, message: string, position = node.getStart()): BrokenSpan {
  const [statement, inner] = [node, ...node.getAncestors()].reverse().slice(1);
  const holder =
    inner && Node.isClassDeclaration(statement) && ts.isClassElement(inner.compilerNode) ? inner : statement;
  return { start: holder.getStart(), end: holder.getEnd(), position, names: namesOf(holder), message };
}

function namesOf(holder: Node): string[] {
  if (isImport(holder)) return importedBy(holder);
  const owner = holder.getParentIfKind(SyntaxKind.ClassDeclaration);
  if (!owner) return declaredBy(holder).map(({ name }) => name);
  const name = memberName(holder);
  return name === undefined ? [] : [`${memberName(owner)}.${name}`];
}

function importedBy(statement: Node): string[] {
  return findAll(statement, Node.isIdentifier)
    .filter((name) => nameNodeOf(name.getParent()) === name)
    .map((name) => name.getText());
}

/** Imports that are used and lead nowhere, and syntax that the sandbox refuses although Node does not. */
export function unsupported(file: SourceFile, { whyNot }: Allowed): BrokenSpan[] {
  return [
    ...usedImports(file).flatMap((statement) => {
      const message = whyNot?.(specifierOf(statement) ?? "");
      return message ? brokenAt(statement, message) : [];
    }),
    ...findAll(file, (node) => objectionTo(node) !== undefined).map((node) => brokenAt(node, objectionTo(node)!)),
    ...file.getStatements().flatMap((statement, index, all) => severedBody(statement, all[index + 1])),
  ];
}

/** `function f(); { ... }` parses, as an overload and a block. */
function severedBody(head: Node, body: Node | undefined): BrokenSpan[] {
  if (!Node.isFunctionDeclaration(head) || head.hasBody() || !head.getNameNode() || !Node.isBlock(body)) return [];
  const message = "The ; before the { cuts this function off from its body. Delete it.";
  return [{ ...brokenAt(head, message), end: body.getEnd(), names: [head.getNameOrThrow()] }];
}

function objectionTo(node: Node): string | undefined {
  if (Node.isCallExpression(node) && isWrittenTo(node) && !Node.isDeleteExpression(node.getParent())) {
    return explainRefusal("Invalid left-hand side in assignment");
  }
  if (Node.isDecorator(node)) return "Decorators cannot be used here. If this is a note, start it with //.";
  if (Node.isVariableDeclarationList(node) && node.getFlags() & ts.NodeFlags.Using)
    return "Write `const` in place of `using`.";
}

function usedImports(file: SourceFile): Node[] {
  const imports = file.getStatements().filter((statement) => specifierOf(statement) !== undefined);
  if (imports.length === 0) return [];
  const own = new Set(declarationsOf(file).map(({ name }) => name));
  const isUse = (name: Node): boolean =>
    Node.isTypeReference(name.getParent()) ? !own.has(name.getText()) : isReference(name) && !resolve(name);
  const used = new Set(
    findAll(file, Node.isIdentifier)
      .filter(isUse)
      .map((name) => name.getText()),
  );
  return imports.filter((statement) => !isImport(statement) || importedBy(statement).some((name) => used.has(name)));
}

/** The pieces that JavaScript itself refuses, as for a second `let` of one name. Nothing is run. */
export function earlyErrors(pieces: Map<Statement, Piece>, byMember: boolean, allowed: Allowed): BrokenSpan[] {
  const codeOf = ({ code, links }: Piece): string =>
    links?.awaits && allowed.awaits ? `async () => {${code}\n};` : code;
  if (!refusalOf([...pieces.values()].map(codeOf).join("\n"))) return [];
  return [...pieces].flatMap(([statement, piece]) => {
    const refusal = refusalOf(codeOf(piece));
    if (!refusal) return [];
    const line = piece.lines[refusal.line - 1] ?? piece.from;
    const members = byMember ? membersOf(statement) : [];
    const there = members.filter((member) => linesOf(member).from <= line && line <= linesOf(member).to);
    const position = statement.getSourceFile().compilerNode.getPositionOfLineAndCharacter(line - 1, 0);
    const culprit = there.length === 1 ? there[0] : statement;
    const span = brokenAt(
      culprit,
      explainRefusal(piece.links?.awaits && !allowed.awaits ? "await" : refusal.message),
      position,
    );
    return [Node.isMethodDeclaration(culprit) ? withPrivateName(span) : span];
  });
}

/** The engine reads all of a script before it runs any, and then the `throw` comes first. So none of the code runs. */
function refusalOf(code: string): { message: string; line: number } | undefined {
  try {
    (0, eval)(`"use strict";throw undefined;${code}`);
  } catch (error) {
    if (error instanceof EvalError) throw error;
    noteOverflow(error);
    const message = (error as Error | undefined)?.message;
    if (!message) return undefined;
    const line = refusedLine(code);
    // An older host refuses what JavaScript has gained since, and a mark must not depend on the host.
    return error instanceof SyntaxError && line === undefined ? undefined : { message, line: line ?? 0 };
  }
}

/** An engine does not say where it stopped, and this parser does. Gives nothing for code that it accepts. */
function refusedLine(code: string): number | undefined {
  try {
    Parser.parse(`"use strict";${code}`, { ecmaVersion: "latest" });
    return undefined;
  } catch (error) {
    return (error as { loc?: { line: number } }).loc?.line ?? 0;
  }
}
