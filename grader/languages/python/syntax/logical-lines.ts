import { lastLineOf, type Token } from "./lexer.ts";
import { STATEMENT_WORDS } from "./strings.ts";

/** A line of code, with those that brackets or backslashes join to it. */
export interface LogicalLine {
  /** Comments are left out. */
  tokens: Token[];
  /** The white space before it. */
  margin: string;
  /** The width of that, with a tab stop at every eighth column. */
  indent: number;
  /** Where it starts, with its margin. */
  start: number;
  end: number;
  from: number;
  to: number;
}

const TAB_STOP = 8;

/** A bracket that is never closed joins nothing, so it cannot swallow the code below it. */
export function logicalLines(text: string, all: Token[]): LogicalLine[] {
  const tokens = all.filter(({ kind }) => kind !== "comment");
  const closers = closersOf(tokens);
  const groups: Token[][] = [];
  let joinedUpTo = -1;
  for (const [index, token] of tokens.entries()) {
    const isJoined = token.joined && !(["def", "class"].includes(token.text) && tokens[index - 1].text !== "async");
    if (index === 0 || (token.first && !isJoined && index > joinedUpTo)) groups.push([]);
    groups.at(-1)!.push(token);
    joinedUpTo = Math.max(joinedUpTo, closers[index]);
  }
  return groups.map((group) => {
    const [first, last] = [group[0], group.at(-1)!];
    let start = first.start;
    while (start > 0 && " \t\f".includes(text[start - 1])) start--;
    // A form feed starts the count again.
    const margin = text.slice(start, first.start).split("\f").at(-1)! || marginAboveBackslash(text, start);
    return {
      tokens: group,
      margin,
      indent: widthOf(margin),
      start,
      end: last.end,
      from: first.line,
      to: lastLineOf(last),
    };
  });
}

/** For each bracket that is closed, the index of the token that closes it. */
function closersOf(tokens: Token[]): Int32Array {
  const closers = new Int32Array(tokens.length);
  let open: number[] = [];
  for (const [index, { kind, text }] of tokens.entries()) {
    if (kind === "name" && STATEMENT_WORDS.has(text)) open = [];
    else if (kind === "symbol" && "([{".includes(text)) open.push(index);
    else if (kind === "symbol" && ")]}".includes(text) && open.length > 0) closers[open.pop()!] = index;
  }
  return closers;
}

/** A line may hold nothing but its margin and a backslash, and leave its code to the next. */
function marginAboveBackslash(text: string, start: number): string {
  if (start < 2 || text[start - 2] !== "\\") return "";
  return /\n([ \t]+)\\\n$/.exec(text.slice(Math.max(start - 200, 0), start))?.[1] ?? "";
}

function widthOf(margin: string): number {
  return [...margin].reduce((width, space) => width + (space === "\t" ? TAB_STOP - (width % TAB_STOP) : 1), 0);
}

/** The name that a `def` or `class` line gives. */
export function nameDefinedBy({ tokens }: LogicalLine): string | undefined {
  const at = Number(tokens[0].text === "async");
  return ["def", "class"].includes(tokens[at]?.text) && tokens[at + 1]?.kind === "name"
    ? tokens[at + 1].text
    : undefined;
}

/** Whether it is a `def`, a `class`, or a decorator of one. */
export function opensDefinition(line: LogicalLine): boolean {
  return ["def", "class", "@"].includes(line.tokens[0].text) || nameDefinedBy(line) !== undefined;
}
