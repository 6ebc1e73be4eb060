import { decodedMappings, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Piece, Program } from "../../../core/model/program.ts";
import { ts } from "../syntax/compiler.ts";
import { declaredBy, exportLists, isType } from "../syntax/declarations.ts";
import { applyEdits, inPlace, insertion, type Edit } from "../syntax/edits.ts";
import { findAll, modifier } from "../syntax/nodes.ts";
import { linesOf } from "../syntax/parse.ts";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  // With this the compiler never asks what an expression's type is, so no type can hang it.
  verbatimModuleSyntax: true,
  removeComments: true,
  sourceMap: true,
  newLine: ts.NewLineKind.LineFeed,
};

/** The JavaScript of each statement that has any. The file must have no syntax error. */
export function emit(file: ts.SourceFile): Map<ts.Statement, Piece> {
  // The file is compiled whole, as enums and namespaces need, with a marker before each statement to cut it at.
  let marker = "$cut";
  while (file.text.includes(marker)) marker += marker.length;
  const running = file.statements.filter(runs);
  const edits = file.statements.flatMap((statement) =>
    runs(statement) ? [insertion(statement.getStart(), `;${marker};`), ...unexport(statement)] : [erase(statement)],
  );
  const output = ts.transpileModule(applyEdits(file.text, edits), {
    compilerOptions: OPTIONS,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
  const map = new TraceMap(output.sourceMapText!);

  const cuts: { code: string[]; lines: number[] }[] = [];
  // The last line only names the source map.
  const lines = output.outputText.split("\n").slice(0, -1);
  for (const [index, text] of lines.entries()) {
    if (text === `${marker};`) cuts.push({ code: [], lines: [] });
    else if (cuts.length > 0 && !(text === ";" && lines[index + 1] === `${marker};`)) {
      const original = originalPositionFor(map, { line: index + 1, column: text.length - text.trimStart().length });
      cuts.at(-1)!.code.push(text);
      cuts.at(-1)!.lines.push(original.line ?? lineBefore(map, index));
    }
  }

  const pieces = new Map<ts.Statement, Piece>();
  for (const [index, statement] of running.entries()) {
    const cut = cuts[index];
    const names = declaredBy(statement).map(({ name }) => name);
    const loops = findAll(statement, (node) => ts.isIterationStatement(node, false)).map(linesOf);
    const code = cut.code.join("\n");
    if (code) pieces.set(statement, { names, code, lines: cut.lines, loops, ...linesOf(statement) });
  }
  return pieces;
}

/** A line with no mapping of its own, as inside a long template, goes with the last that has one. */
function lineBefore(map: TraceMap, index: number): number {
  const segment = decodedMappings(map)
    .findLast((line, at) => at < index && line.length > 0)
    ?.at(-1);
  return (segment?.[2] ?? 0) + 1;
}

/** A constant for each `export { local as other }`. They go last, when every `local` exists. */
export function renamedExports(file: ts.SourceFile, pieces: Program): Program {
  const defined = new Set(pieces.flatMap((piece) => piece.names));
  return [...exportLists(file)].flatMap(([name, specifier]) => {
    const local = specifier.propertyName?.text;
    if (!local || !defined.has(local) || defined.has(name) || !isVariableName(specifier.name)) return [];
    const { from, to } = linesOf(specifier);
    return [{ names: [name], code: `const ${name} = ${local};`, lines: [from], from, to }];
  });
}

function isVariableName(name: ts.ModuleExportName): boolean {
  const keyword = ts.isIdentifier(name) ? ts.identifierToKeywordKind(name) : ts.SyntaxKind.StringLiteral;
  return keyword === undefined || keyword > ts.SyntaxKind.LastFutureReservedWord;
}

function runs(statement: ts.Statement): boolean {
  if (modifier(statement, ts.SyntaxKind.DeclareKeyword)) return false;
  if (ts.isImportDeclaration(statement) || ts.isEmptyStatement(statement)) return false;
  return !ts.isDeclarationStatement(statement) || declaredBy(statement).some((declared) => !isType(declared));
}

function unexport(statement: ts.Statement): Edit[] {
  const modifiers = (ts.canHaveModifiers(statement) && ts.getModifiers(statement)) || [];
  return modifiers
    .filter(({ kind }) => kind === ts.SyntaxKind.ExportKeyword || kind === ts.SyntaxKind.DefaultKeyword)
    .map(erase);
}

function erase(node: ts.Node): Edit {
  return inPlace(node.getSourceFile().text, node.getStart(), node.end);
}
