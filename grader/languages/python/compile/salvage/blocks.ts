// Groups lines into statements by their indentation alone.
import { nameDefinedBy, opensDefinition, type LogicalLine } from "../../syntax/logical-lines.ts";
import type { Tree } from "../../syntax/nodes.ts";
import type { ParseError } from "../../syntax/parser.ts";

/** Lines that stand or fall together. An error's line is the file's. */
export interface Block {
  lines: LogicalLine[];
  tree?: Tree;
  error?: ParseError;
}

const CLAUSES = ["else", "elif", "except", "finally"];
const COMPOUND = ["if", "for", "while", "try", "with", "def", "class", "async"];

/** Whether a line starts a new group, given those of the group so far and the line below it. */
type Starts = (line: LogicalLine, above: LogicalLine[], below?: LogicalLine) => boolean;

export function splitAt(lines: LogicalLine[], starts: Starts): LogicalLine[][] {
  const groups: LogicalLine[][] = [];
  for (const [index, line] of lines.entries()) {
    if (groups.length === 0 || starts(line, groups.at(-1)!, lines[index + 1])) groups.push([]);
    groups.at(-1)!.push(line);
  }
  return groups;
}

export function isDecorator({ tokens }: LogicalLine): boolean {
  return tokens[0].text === "@";
}

/** The first line below any decorators. */
export function headOf(lines: LogicalLine[]): LogicalLine {
  return lines.find((line) => !isDecorator(line)) ?? lines[0];
}

/** Whether a line goes on with the statement above it, though it is not indented further. */
export function continues(line: LogicalLine, above: LogicalLine[]): boolean {
  return CLAUSES.includes(line.tokens[0].text) || isDecorator(above.at(-1)!);
}

/** For code that compiles, these are exactly its top-level statements. */
export function topLevel(lines: LogicalLine[]): LogicalLine[][] {
  return splitAt(lines, (line, above) => line.indent === 0 && !continues(line, above));
}

/** Parts a statement that does not compile from any neighbour that a slip of indentation has joined to it. */
export function untangle({ lines, error }: Block): LogicalLine[][] {
  const lastReturn = lines.findLast(({ tokens }) => tokens.some(({ text }) => text === "return"))?.from ?? 0;
  let [head, body]: (LogicalLine | undefined)[] = [];
  const starts: Starts = (line, above, below) => {
    const last = above.at(-1)!;
    if (!head && isDecorator(last)) return error!.line <= last.to;
    head ??= last;
    if (!opensBlock(head)) return opensDefinition(line) || (head === last && head.indent === 0);
    body ??= line;
    if (head.tokens[0].text !== "class" && isPushedIn(line, last, below)) return true;
    if (line.indent > head.indent && (line.indent >= body.indent || head.tokens[0].text === "class")) return false;
    // A line that stands apart, and nearer to the margin than to the body, is more likely outside the function.
    const standsApart = line.from > last.to + 1 && line.indent * 2 <= body.indent && line.from > lastReturn;
    return opensDefinition(line) || (standsApart && !CLAUSES.includes(line.tokens[0].text));
  };
  return splitAt(lines, (line, above, below) => {
    const isNew = starts(line, above, below);
    if (isNew) head = body = undefined;
    return isNew;
  });
}

/** A definition that stands apart, and is indented as far as its own body. */
export function isPushedIn(line: LogicalLine, above: LogicalLine, below?: LogicalLine): boolean {
  const lacksBody = line.tokens.at(-1)!.text === ":" && below?.indent === line.indent;
  return lacksBody && nameDefinedBy(line) !== undefined && line.from > above.to + 1;
}

export function isMethod(line: LogicalLine): boolean {
  return line.tokens[0].text === "def" && ["self", "cls"].includes(line.tokens[3]?.text);
}

function opensBlock({ tokens }: LogicalLine): boolean {
  return COMPOUND.includes(tokens[0].text) || tokens.at(-1)!.text === ":";
}

/** The function or class that a line is meant to define, even with its `def` misspelt or left out. */
export function nameMeantBy(line: LogicalLine): string | undefined {
  const { tokens } = line;
  const at = tokens.findIndex(({ text }) => text === "(") - 1;
  const isHeader = [0, 1].includes(at) && tokens[at].kind === "name" && [":", "{"].includes(tokens.at(-1)!.text);
  const isOther = [...COMPOUND, ...CLAUSES, "match", "case"].includes(tokens[0].text.toLowerCase());
  return nameDefinedBy(line) ?? (isHeader && !isOther ? tokens[at].text : undefined);
}

/** The names that lines which do not compile would have bound. */
export function namesMeantBy(lines: LogicalLine[]): string[] {
  const head = headOf(lines);
  const name = nameMeantBy(head);
  const [first, second] = head.tokens;
  const assigns = second?.text === "=" || (second?.text === ":" && head.tokens.some(({ text }) => text === "="));
  if (name) return [name];
  return first.kind === "name" && assigns ? [first.text] : lines.flatMap((line) => nameDefinedBy(line) ?? []);
}
