import { ts } from "ts-morph";
import { parseTree, unlessTooDeep } from "./parse.ts";

const { SyntaxKind: Kind } = ts;
const NAMED = new Set([
  Kind.FunctionDeclaration,
  Kind.ClassDeclaration,
  Kind.TypeAliasDeclaration,
  Kind.InterfaceDeclaration,
  Kind.EnumDeclaration,
]);

/** The names that a starter declares. The grader uses them, even if nothing in the file does. */
export function declaredNames(starter: string): string[] {
  return parseTree(starter).statements.flatMap(namesOf);
}

/**
 * Sets apart what cannot matter: declarations that nothing uses, and statements that never run. Each part has blanks
 * where the other has code, so lines keep their numbers.
 */
export function splitDeadCode(text: string, required: string[]): { live: string; dead: string } {
  const blank = (code: string): string => code.replace(/[^\r\n]+/g, " ");
  const parts = { live: "", dead: "" };
  let done = 0;
  // Code that is nested too deep for the parser is compared as it stands.
  const statements = unlessTooDeep(() => unreached(parseTree(text), required)) ?? [];
  for (const { pos, end } of statements.sort((one, other) => one.pos - other.pos)) {
    const [before, dead] = [text.slice(done, pos), text.slice(pos, end)];
    parts.live += before + blank(dead);
    parts.dead += `${blank(before)}${dead};`;
    done = end;
  }
  return { live: parts.live + text.slice(done), dead: parts.dead };
}

/** Goes by names alone, without scopes, so it errs towards calling code live. */
function unreached(file: ts.SourceFile, required: string[]): ts.Node[] {
  const isEntry = (node: ts.Node): boolean => isExported(node) || namesOf(node).some((name) => required.includes(name));
  if (!file.statements.some(isEntry)) return [];

  const used = new Set(required);
  const dead = new Set<ts.Node>();
  /** The declarations that come to life when a name is first used. */
  const waiting = new Map<string, ts.Node[]>();
  const toVisit: ts.Node[] = [file];
  for (const node of toVisit) {
    if (ts.isIdentifier(node) && !used.has(node.text)) {
      used.add(node.text);
      for (const declaration of waiting.get(node.text) ?? []) if (dead.delete(declaration)) toVisit.push(declaration);
    }
    let hasLeft = false;
    node.forEachChild((child) => {
      if (!ts.isStatement(child)) return void toVisit.push(child);
      const names = namesOf(child);
      const isUnused = names.length > 0 && !isExported(child) && !names.some((name) => used.has(name));
      if (isUnused || neverRuns(child) || (hasLeft && names.length === 0)) dead.add(child);
      else toVisit.push(child);
      if (isUnused) for (const name of names) if (!waiting.get(name)?.push(child)) waiting.set(name, [child]);
      hasLeft ||= ts.isBlock(node) && leaves(child);
    });
  }
  return [...dead];
}

function namesOf(node: ts.Node): string[] {
  if (ts.isVariableStatement(node)) {
    const names = node.declarationList.declarations.map(({ name }) => name);
    return names.every(ts.isIdentifier) ? names.map(({ text }) => text) : [];
  }
  const name = NAMED.has(node.kind) ? (node as ts.DeclarationStatement).name : undefined;
  return name ? [name.text] : [];
}

/** An exported function may be a required one that is misspelt. An exported constant is not. */
function isExported(node: ts.Node): boolean {
  const mayBeWork = ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node);
  return mayBeWork && Boolean(node.modifiers?.some(({ kind }) => kind === Kind.ExportKeyword));
}

function neverRuns(node: ts.Node): boolean {
  if (!(ts.isIfStatement(node) && !node.elseStatement) && !ts.isWhileStatement(node)) return false;
  const { expression } = node as ts.IfStatement | ts.WhileStatement;
  return expression.kind === Kind.FalseKeyword || (ts.isNumericLiteral(expression) && expression.text === "0");
}

function leaves(node: ts.Node): boolean {
  return ts.isReturnStatement(node) || ts.isThrowStatement(node) || ts.isBreakOrContinueStatement(node);
}
