import { decodedMappings, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { Node, SyntaxKind, ts, type SourceFile, type Statement } from "ts-morph";
import type { Piece, Program } from "../../../core/model/program.ts";
import { declaredBy, exportLists, isDeclaration, isType } from "../syntax/declarations.ts";
import { applyEdits, inPlace, insertion, type Edit } from "../../../core/text/edits.ts";
import { findAll, hasModifier } from "../syntax/nodes.ts";
import { addTree, lineOf, linesOf, newProject, SYNTAX } from "../syntax/parse.ts";
import { DEFAULT, isNamelessDefault, linksIn, linksOfClause } from "./links.ts";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  // With this the compiler never asks what an expression's type is, so no type can hang it.
  verbatimModuleSyntax: true,
  noCheck: true,
  types: [],
  removeComments: true,
  sourceMap: true,
  newLine: ts.NewLineKind.LineFeed,
};

/** A statement's JavaScript, and for each of its lines, how far below the statement's first line that came from. */
interface Cut {
  code: string[];
  below: number[];
}

/** What statements came to in other files, by their text as the compiler is given it. */
export type Emitted = Map<string, Cut>;

/** Only with one of these can a statement's JavaScript depend on the rest of its file. */
const LOOKS_AROUND = /\b(enum|namespace|module|accessor)\b/;

/** The piece of each statement that has JavaScript or joins modules. The file must have no syntax error. */
export function emit(file: SourceFile, emitted?: Emitted): Map<Statement, Piece> {
  const running = file.getStatements().filter(runs);
  const linked = new Map(running.map((statement) => [statement, linksIn(statement)]));
  const edits = new Map([...linked].map(([statement, own]) => [statement, [...unexport(statement), ...own.edits]]));
  const cuts = emitted && !LOOKS_AROUND.test(file.getFullText()) ? cutNew(file, edits, emitted) : cutAll(file, edits);

  const pieces = new Map<Statement, Piece>();
  for (const statement of file.getStatements()) {
    const place = linesOf(statement);
    if (!linked.has(statement)) {
      const links = linksOfClause(statement);
      if (links) pieces.set(statement, { names: [], code: "", lines: [], links, ...place });
      continue;
    }
    const cut = cuts.get(statement)!;
    const { links } = linked.get(statement)!;
    const names = declaredBy(statement).map(({ name }) => name);
    const loops = findAll(statement, Node.isIterationStatement).map(linesOf);
    const code = cut.code.join("\n");
    const piece = { names, code, lines: cut.below.map((count) => place.from + count), loops, ...place };
    if (code) pieces.set(statement, Object.keys(links).length > 0 ? { ...piece, links } : piece);
  }
  return pieces;
}

/** Compiles only the statements that `emitted` lacks, and adds those to it. */
function cutNew(file: SourceFile, edits: Map<Statement, Edit[]>, emitted: Emitted): Map<Statement, Cut> {
  const keys = new Map(
    [...edits].map(([statement, own]) => {
      const at = statement.getStart();
      const shifted = own.map(({ start, end, text }) => ({ start: start - at, end: end - at, text }));
      return [statement, applyEdits(statement.getText(), shifted)];
    }),
  );
  const fresh = new Map([...edits].filter(([statement]) => !emitted.has(keys.get(statement)!)));
  for (const [statement, cut] of cutAll(file, fresh)) emitted.set(keys.get(statement)!, cut);
  return new Map([...keys].map(([statement, key]) => [statement, emitted.get(key)!]));
}

/** Compiles these statements together, as enums and namespaces need, with a marker before each to cut at. */
function cutAll(file: SourceFile, edits: Map<Statement, Edit[]>): Map<Statement, Cut> {
  const cuts = new Map<Statement, Cut>();
  if (edits.size === 0) return cuts;
  const text = file.getFullText();
  let marker = "$cut";
  while (text.includes(marker)) marker += marker.length;
  const marked = file.getStatements().flatMap((statement) => {
    const own = edits.get(statement);
    return own ? [insertion(statement.getStart(), `;${marker};`), ...own] : [erase(statement)];
  });
  const script = ts.createSourceFile("/script.ts", applyEdits(text, marked), SYNTAX, true);
  const written = addTree(newProject(OPTIONS), script).getProject().emitToMemory().getFiles();
  const [output, sourceMap] = [".js", ".map"].map(
    (ending) => written.find(({ filePath }) => filePath.endsWith(ending))!.text,
  );
  const map = new TraceMap(sourceMap);

  const statements = [...edits.keys()];
  let [cut, from]: [Cut | undefined, number] = [undefined, 0];
  // The last line only names the source map.
  const lines = output.split("\n").slice(0, -1);
  for (const [index, text] of lines.entries()) {
    if (text === `${marker};`) {
      const statement = statements[cuts.size];
      cuts.set(statement, (cut = { code: [], below: [] }));
      from = lineOf(statement);
    } else if (cut && !(text === ";" && lines[index + 1] === `${marker};`)) {
      // An `else` has no mapping, and what follows it does.
      const column = /^\s*(else )?/.exec(text)![0].length;
      const original = originalPositionFor(map, { line: index + 1, column });
      cut.code.push(text);
      cut.below.push((original.line ?? lineBefore(map, index)) - from);
    }
  }
  return cuts;
}

/** A line with no mapping of its own, as inside a long template, goes with the last that has one. */
function lineBefore(map: TraceMap, index: number): number {
  const segment = decodedMappings(map)
    .findLast((line, at) => at < index && line.length > 0)
    ?.at(-1);
  return (segment?.[2] ?? 0) + 1;
}

/** A constant for each `export { local as other }`. They go last, when every `local` exists. */
export function renamedExports(file: SourceFile, pieces: Program): Program {
  const defined = new Set(pieces.flatMap((piece) => piece.names));
  return [...exportLists(file)].flatMap(([name, { specifier, local }]) => {
    if (!local || !defined.has(local) || defined.has(name) || !isVariableName(specifier.compilerNode.name)) return [];
    const { from, to } = linesOf(specifier);
    return [{ names: [name], code: `const ${name} = ${local};`, lines: [from], from, to }];
  });
}

function isVariableName(name: ts.ModuleExportName): boolean {
  const keyword = ts.isIdentifier(name) ? ts.identifierToKeywordKind(name) : SyntaxKind.StringLiteral;
  return keyword === undefined || keyword > SyntaxKind.LastFutureReservedWord;
}

function runs(statement: Statement): boolean {
  if (hasModifier(statement, SyntaxKind.DeclareKeyword)) return false;
  if (isNamelessDefault(statement)) return true;
  if (Node.isImportDeclaration(statement) || Node.isEmptyStatement(statement)) return false;
  return !isDeclaration(statement) || declaredBy(statement).some((declared) => !isType(declared));
}

function unexport(statement: Statement): Edit[] {
  const modifiers = Node.isModifierable(statement) ? statement.getModifiers() : [];
  const edits = modifiers.filter((modifier) => ["export", "default"].includes(modifier.getText())).map(erase);
  if (!isNamelessDefault(statement)) return edits;
  if (Node.isExportAssignment(statement)) {
    const text = statement.getSourceFile().getFullText();
    return [inPlace(text, statement.getStart(), statement.getExpression().getStart(), `const ${DEFAULT} = `)];
  }
  const opening = [SyntaxKind.FunctionKeyword, SyntaxKind.AsteriskToken, SyntaxKind.ClassKeyword];
  const last = statement.getChildren().findLast((child) => opening.includes(child.getKind()))!;
  return [...edits, insertion(last.getEnd(), ` ${DEFAULT} `)];
}

function erase(node: Node): Edit {
  return inPlace(node.getSourceFile().getFullText(), node.getStart(), node.getEnd());
}
