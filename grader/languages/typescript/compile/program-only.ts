// Which top-level statements are the program, as against what its functions need in order to work.
import { Node, SyntaxKind, type SourceFile, type Statement } from "ts-morph";
import type { Piece } from "../../../core/model/program.ts";
import { nodeModule } from "../runtime/resolve.ts";
import { Changes } from "../syntax/changes.ts";
import { isDeclaration } from "../syntax/declarations.ts";
import { importAt } from "../syntax/imports.ts";
import { findAll, isAssignment, isFunction, isWrittenTo, unwrap } from "../syntax/nodes.ts";
import { isReference, resolve } from "../syntax/scopes.ts";

/** Compiled code that waits for a user, or stops the program. */
const CONVERSES = /\b(stdin|argv|createInterface)\b|\.(exit|question)\(|Sync(\$imported\(\))?\(0\b/;
/** Code that can be seen to run. */
const ACTS = /\b(console|process|setTimeout|setInterval)\b/;

/** `offered` are names that cases may use though they are not exported. */
export function programOnlyStatements(file: SourceFile, pieces: Map<Statement, Piece>, offered: string[]): Statement[] {
  const loose = [...pieces.keys()].filter((each) => !isDeclaration(each) && !Node.isVariableStatement(each));
  const variables = [...pieces.keys()].filter(Node.isVariableStatement).filter(runsCode);
  if (loose.length + variables.length === 0) return [];

  const topOf = (node: Node): Statement => (node.getParentWhile((parent) => parent !== file) ?? node) as Statement;
  const uses = new Map([...pieces.keys()].map((each) => [each, findAll(each, isReference)]));
  const named = new Map(
    [...uses].map(([each, names]) => [each, new Set(names.flatMap((name) => resolve(name) ?? []).map(topOf))]),
  );
  const needed = closure(
    [...pieces].flatMap(([each, piece]) => (isOffered(piece, offered) ? each : [])),
    named,
  );
  const users = reversed(named);
  const leadingTo = (test: (piece: Piece, statement: Statement) => unknown): Set<Statement> =>
    closure(
      [...pieces].flatMap(([each, piece]) => (test(piece, each) ? each : [])),
      users,
    );

  const changes = new Changes(file);
  const conversing = leadingTo(({ code, links }) => links?.awaits ?? CONVERSES.test(code));
  const acting = leadingTo(({ code }, each) => ACTS.test(code) || uses.get(each)!.some(isOfNode));
  const setting = leadingTo((_, each) =>
    uses.get(each)!.some((use) => {
      const home = resolve(use) && topOf(resolve(use)!);
      return home && home !== each && needed.has(home) && (isWrittenTo(use) || changes.through(use));
    }),
  );
  const prepares = (each: Statement): boolean => (setting.has(each) || setsOutside(each)) && !conversing.has(each);
  const isQuiet = (each: Statement): boolean => !conversing.has(each) && !acting.has(each) && handsOver(each);
  const kept = closure([...needed, ...[...loose, ...variables].filter(prepares), ...loose.filter(isQuiet)], named);
  const dropped = variables.filter((each) => conversing.has(each) || acting.has(each));
  const following = [...closure(dropped, users)].filter(Node.isVariableStatement);
  return [...loose, ...following].filter((each) => !kept.has(each));
}

function isOffered({ names, links }: Piece, offered: string[]): boolean {
  return Boolean(links?.exports) || names.some((name) => offered.includes(name));
}

/** A constant that is a function runs nothing yet. */
function runsCode(statement: Node): boolean {
  const values = findAll(statement, Node.isVariableDeclaration).map((each) => each.getInitializer());
  const isRun = (node: Node): boolean =>
    Node.isCallExpression(node) || Node.isAwaitExpression(node) || Node.isPropertyAccessExpression(node);
  return !(values[0] && isFunction(unwrap(values[0]))) && findAll(statement, isRun).length > 0;
}

const isOfNode = (use: Node): boolean => nodeModule(importAt(use)?.from ?? "") !== undefined;

/** As `register("add", add)` or `Object.freeze(TABLE)` does: what that changes cannot be seen from this file. */
function handsOver(statement: Statement): boolean {
  const call = statement.asKind(SyntaxKind.ExpressionStatement)?.getExpressionIfKind(SyntaxKind.CallExpression);
  const [root] = call && call.getArguments().length > 0 ? findAll(call, Node.isIdentifier) : [];
  return root !== undefined && !resolve(root);
}

/** As `module.exports = ...` or `Array.prototype.sum = ...` does. */
function setsOutside(statement: Statement): boolean {
  const assignment = statement.asKind(SyntaxKind.ExpressionStatement)?.getExpression();
  const [root] = isAssignment(assignment) ? findAll(assignment.getLeft(), Node.isIdentifier) : [];
  return root !== undefined && !resolve(root) && root.getText() !== "process";
}

function closure(start: Statement[], next: Map<Statement, Set<Statement>>): Set<Statement> {
  const reached = new Set(start);
  for (const each of reached) for (const other of next.get(each) ?? []) reached.add(other);
  return reached;
}

function reversed(edges: Map<Statement, Set<Statement>>): Map<Statement, Set<Statement>> {
  const back = new Map<Statement, Set<Statement>>();
  for (const [from, targets] of edges) for (const to of targets) back.set(to, (back.get(to) ?? new Set()).add(from));
  return back;
}
