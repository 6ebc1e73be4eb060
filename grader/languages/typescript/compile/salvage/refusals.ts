import { Script } from "node:vm";
import type { Piece } from "../../../../core/model/program.ts";
import { ts } from "../../syntax/compiler.ts";
import { declaredBy, memberName } from "../../syntax/declarations.ts";
import { findAll, isImport, isWrittenTo } from "../../syntax/nodes.ts";
import { linesOf } from "../../syntax/parse.ts";
import { isReference, resolve } from "../../syntax/scopes.ts";
import { explainRefusal } from "./explain.ts";
import { withPrivateName, type Fault } from "./fault.ts";

// Code that TypeScript's parser accepts, and that still cannot run.

const STAND_ALONE = "Your file must stand alone, so it cannot import anything. Write what you need in this file.";

/** Leaves out the statement, or the one member of a class, that holds the node. */
export function faultAt(node: ts.Node, message: string, position = node.getStart()): Fault {
  const isMember = (found: ts.Node): boolean => ts.isClassElement(found) && ts.isClassDeclaration(found.parent);
  const holder = ts.findAncestor(node, (found) =>
    ts.isSourceFile(isMember(found) ? found.parent.parent : found.parent),
  )!;
  return { start: holder.getStart(), end: holder.end, position, names: namesOf(holder), message };
}

function namesOf(holder: ts.Node): string[] {
  if (isImport(holder)) return importedBy(holder);
  if (ts.isStatement(holder)) return declaredBy(holder).map(({ name }) => name);
  const name = memberName(holder as ts.ClassElement);
  return name === undefined ? [] : [`${(holder.parent as ts.ClassDeclaration).name?.text}.${name}`];
}

function importedBy(statement: ts.Node): string[] {
  const names = findAll(statement, ts.isIdentifier).filter(
    (name) => "name" in name.parent && name.parent.name === name,
  );
  return names.map((name) => name.text);
}

/** Imports that are used, and syntax that the sandbox refuses although Node does not. */
export function unsupported(file: ts.SourceFile): Fault[] {
  const faults = usedImports(file).map((statement) => faultAt(statement, STAND_ALONE));
  const visit = (node: ts.Node): void => {
    const message = objectionTo(node);
    if (message) faults.push(faultAt(node, message));
    else ts.forEachChild(node, visit);
  };
  visit(file);
  return [
    ...faults,
    ...file.statements.flatMap((statement, index) => severedBody(statement, file.statements[index + 1])),
  ];
}

/** `function f(); { ... }` parses, as an overload and a block. */
function severedBody(head: ts.Statement, body: ts.Statement | undefined): Fault[] {
  if (!ts.isFunctionDeclaration(head) || head.body || !head.name || !body || !ts.isBlock(body)) return [];
  const message = "The ; before the { cuts this function off from its body. Delete it.";
  return [{ ...faultAt(head, message), end: body.end, names: [head.name.text] }];
}

function objectionTo(node: ts.Node): string | undefined {
  if (ts.isCallExpression(node) && isWrittenTo(node) && !ts.isDeleteExpression(node.parent)) {
    return explainRefusal("Invalid left-hand side in assignment");
  }
  if (ts.isDecorator(node)) return "Decorators cannot be used here. If this is a note, start it with //.";
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using)
    return "Write `const` in place of `using`.";
  return ts.isExportDeclaration(node) && node.moduleSpecifier ? STAND_ALONE : undefined;
}

function usedImports(file: ts.SourceFile): ts.Statement[] {
  const imports = file.statements.filter(isImport);
  if (imports.length === 0) return [];
  const own = new Set(file.statements.flatMap(declaredBy).map(({ name }) => name));
  const isUse = (name: ts.Identifier): boolean =>
    ts.isTypeReferenceNode(name.parent) ? !own.has(name.text) : isReference(name) && !resolve(name);
  const used = new Set(
    findAll(file, ts.isIdentifier)
      .filter(isUse)
      .map((name) => name.text),
  );
  return imports.filter((statement) => importedBy(statement).some((name) => used.has(name)));
}

/** The pieces that JavaScript itself refuses, as for a second `let` of one name. Nothing is run. */
export function earlyErrors(pieces: Map<ts.Statement, Piece>, byMember: boolean): Fault[] {
  if (!refusalOf([...pieces.values()].map(({ code }) => code).join("\n"))) return [];
  return [...pieces].flatMap(([statement, piece]) => {
    const refusal = refusalOf(piece.code);
    if (!refusal) return [];
    const line = piece.lines[refusal.line - 1] ?? piece.from;
    const members = byMember && ts.isClassDeclaration(statement) ? statement.members : [];
    const there = members.filter((member) => linesOf(member).from <= line && line <= linesOf(member).to);
    const position = statement.getSourceFile().getPositionOfLineAndCharacter(line - 1, 0);
    const culprit = there.length === 1 ? there[0] : statement;
    const fault = faultAt(culprit, explainRefusal(refusal.message), position);
    return [ts.isMethodDeclaration(culprit) ? withPrivateName(fault) : fault];
  });
}

function refusalOf(code: string): { line: number; message: string } | undefined {
  try {
    new Script(`"use strict";${code}`, { filename: "piece" });
    return undefined;
  } catch (error) {
    const { message, stack } = error as Error;
    return { line: Number(/^piece:(\d+)/.exec(stack ?? "")?.[1]), message };
  }
}
