// Cuts any text into tokens, as CPython would if it is Python. It refuses nothing: CPython alone says what is wrong.
import { endOfString, matchAt, NAME, openingAt, type Opening } from "./strings.ts";

export interface Token {
  kind: "name" | "number" | "string" | "symbol" | "comment";
  text: string;
  start: number;
  end: number;
  line: number;
  /** No other token stands before it on its line. */
  first: boolean;
  /** A backslash joins its line to the one above. */
  joined: boolean;
  /** A string that is never closed. */
  open?: true;
}

const NUMBER = /0[box][\w]*|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[-+]?\d[\d_]*)?j?/iy;
const SYMBOL = /\.\.\.|->|<>|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=!:])=?|[^]/uy;
const COMMENT = /[^\n]*/y;

/** How a line starts that is surely code again, after a string that was never closed. */
const CODE_AGAIN =
  /\n([ \t]*)(?=(?:async +)?def +\w+ *\(|class +\w+ *[(:]|@\w|#|import +[\w.]+ *\n|from +[\w.]+ +import |[A-Z_\d]+ *= )/g;

/** `unclosed` has the starts of strings to take as never closed: the quotes that seem to close them open others. */
export function lex(text: string, unclosed: number[] = []): Token[] {
  const tokens: Token[] = [];
  const neverClosed = new Set<string>();
  let [line, first, joined] = [1, true, false];
  const add = (kind: Token["kind"], start: number, found: string): Token => {
    const token = { kind, text: found, start, end: start + found.length, line, first, joined };
    [first, joined] = [false, false];
    tokens.push(token);
    return token;
  };
  const addString = (start: number, opening: Opening): Token => {
    const key = opening.prefix + opening.quote;
    const end = unclosed.includes(start) || neverClosed.has(key) ? undefined : endOfString(text, start, opening);
    // Each such search runs to the end of the file.
    if (!end && opening.quote.length > 1 && !unclosed.includes(start) && !/[ft]/.test(key)) neverClosed.add(key);
    const token = add("string", start, text.slice(start, end ?? endOfOpenString(text, start, opening)));
    line += token.text.split("\n").length - 1;
    return end ? token : Object.assign(token, { open: true });
  };

  for (let at = 0; at < text.length;) {
    const character = text[at];
    if (character === " " || character === "\t" || character === "\f") at++;
    else if (character === "\n") [at, line, first, joined] = [at + 1, line + 1, true, false];
    else if (character === "\\" && text[at + 1] === "\n")
      [at, line, joined, first] = [at + 2, line + 1, joined || !first, true];
    else if ("()[]{},".includes(character)) at = add("symbol", at, character).end;
    else if (character === "#") at = add("comment", at, matchAt(COMMENT, text, at)!).end;
    else {
      const number = character <= "9" ? matchAt(NUMBER, text, at) : undefined;
      const opening = number ? undefined : openingAt(text, at);
      const name = number || opening ? undefined : matchAt(NAME, text, at);
      if (opening) at = addString(at, opening).end;
      else at = add(number ? "number" : name ? "name" : "symbol", at, number ?? name ?? matchAt(SYMBOL, text, at)!).end;
    }
  }
  return tokens;
}

/** One quote holds to the end of its line. Three hold until there is code outside the block that they stand in. */
function endOfOpenString(text: string, start: number, { quote }: Opening): number {
  if (quote.length === 1) return start + matchAt(COMMENT, text, start)!.length;
  const margin = matchAt(/[ \t]*/y, text, startOfLine(text, start))!.length;
  CODE_AGAIN.lastIndex = start;
  for (let found = CODE_AGAIN.exec(text); found; found = CODE_AGAIN.exec(text)) {
    // A class's docstring is indented as its methods are.
    const isMethod = found[1].length === margin && text.startsWith("def", CODE_AGAIN.lastIndex);
    if (isMethod || found[1].length < Math.max(margin, 1))
      return start + text.slice(start, found.index).trimEnd().length;
  }
  return text.trimEnd().length;
}

export function startOfLine(text: string, position: number): number {
  return position === 0 ? 0 : text.lastIndexOf("\n", position - 1) + 1;
}

export function lastLineOf({ kind, text, line }: Token): number {
  return kind === "string" ? line + text.split("\n").length - 1 : line;
}
