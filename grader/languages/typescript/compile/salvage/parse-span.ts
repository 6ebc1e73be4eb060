// Salvage parses many spans of a text, and may find them nested too deeply to walk, so this reads the compiler's own nodes.
import { SyntaxKind, ts } from "ts-morph";
import { parseTree, unlessTooDeep } from "../../syntax/parse.ts";
import { explainSyntax, SURPLUS_BRACE } from "./explain.ts";
import type { Level } from "./levels.ts";
import type { Offsets } from "./outline.ts";

/** Far more than anyone writes, and little enough that no later step can run out of stack on it. */
const MAX_DEPTH = 300;

const TOO_DEEP = "This code is nested too deeply to be compiled. Split it into smaller steps.";
const NESTED_EXPORT = "`export` is used inside a function. Close the function above with its } first.";
const SWALLOWING_TEMPLATE = "The ` on this line turns the code below it into text. Delete it, or close it.";

export interface ParseError {
  position: number;
  message: string;
}

/** What the parser made of a span. There is no `file` if it ran out of stack. */
export interface ParsedSpan {
  file?: ts.SourceFile;
  items: Offsets[];
  /** The first one. */
  error?: ParseError;
}

/** Parses a span of the text as items of that level. Positions are the text's. */
export function parseSpan(text: string, level: Level, { start, end }: Offsets): ParsedSpan {
  const file = unlessTooDeep(() => parseTree(level.before + text.slice(start, end) + level.after));
  if (!file) return { items: [], error: { position: start, message: TOO_DEEP } };
  const place = (position: number): number => Math.min(Math.max(position - level.before.length, 0) + start, end);
  const items = level.items(file).map((item) => ({ start: place(item.getStart()), end: place(item.end) }));
  const errors = [parserError(file), nestingError(file, 0), earlyClose(file, level)].flatMap((found) => found ?? []);
  const [error] = errors.sort((a, b) => a.position - b.position);
  return { file, items, error: error && { position: place(error.position), message: error.message } };
}

function parserError(file: ts.SourceFile): ParseError | undefined {
  // The public way to these needs a whole program.
  const { parseDiagnostics } = file as ts.SourceFile & { parseDiagnostics: ts.DiagnosticWithLocation[] };
  const [first] = parseDiagnostics.filter(({ code }) => !HARMLESS.has(code)).sort((a, b) => a.start - b.start);
  return first && { position: first.start, message: explainSyntax(first) };
}

/** A number with a leading zero that has one meaning: `08`. The type check reports it. */
const HARMLESS = new Set([1489]);

/** The parser accepts `export` anywhere, so without this a missing } or a stray ` could swallow later functions. */
function nestingError(node: ts.Node, depth: number): ParseError | undefined {
  if (depth > MAX_DEPTH) return { position: node.pos, message: TOO_DEEP };
  if (
    depth > 1 &&
    ts.canHaveModifiers(node) &&
    node.modifiers?.some(({ kind }) => kind === SyntaxKind.ExportKeyword) &&
    !ts.isModuleBlock(node.parent) &&
    !ts.isClassElement(node)
  ) {
    return { position: node.getStart(), message: NESTED_EXPORT };
  }
  if (ts.isTemplateLiteralToken(node) && /\n\s*export (function|class|const) /.test(node.text)) {
    return { position: node.getStart(), message: SWALLOWING_TEMPLATE };
  }
  return ts.forEachChild(node, (child) => nestingError(child, depth + 1));
}

/** A } among the members of a class ends the class. */
function earlyClose(file: ts.SourceFile, level: Level): ParseError | undefined {
  const end = file.statements[0]?.end;
  const isEarly = level.after !== "" && end < file.text.length && file.text[end - 1] === "}";
  return isEarly && level.items(file).at(-1)?.end !== end ? { position: end - 1, message: SURPLUS_BRACE } : undefined;
}
