export interface Offsets {
  start: number;
  end: number;
}

// A block comment that meets another `/*` before its `*/` was most likely never closed, and is taken as code.
// The bound on a string keeps a long line of quotes from being read once for each of them.
const COMMENT_OR_STRING = /\/\/.*|\/\*(?:(?!\/\*)[^])*?\*\/|(["'`])(?:\\.|(?!\1)[^\\\n]){0,300}\1/g;

/** No question about one place reads more characters than this, so that a very long line costs no more than others. */
const NEARBY = 300;

/** What braces and indentation say about a text that the parser cannot follow. */
export class Outline {
  /** The text with spaces for its comments, and quotes throughout its strings. */
  readonly code: string;

  constructor(readonly text: string) {
    this.code = text.replace(COMMENT_OR_STRING, (found, quote) => found.replace(/[^\n]/g, quote ? '"' : " "));
  }

  /** The first code from `position` on, or the end of the text. */
  nextCode(position: number): number {
    return this.search(/\S/g, position);
  }

  /** Where the global `pattern` next matches, or the end of the text. */
  search(pattern: RegExp, position: number): number {
    pattern.lastIndex = position;
    return pattern.exec(this.code)?.index ?? this.code.length;
  }

  /** The span without the comments and space at its end, which belong to what follows. It is never empty. */
  trim({ start, end }: Offsets): Offsets {
    return { start, end: start + (this.code.slice(start, end).trimEnd().length || end - start) };
  }

  /** Enough of the code at `position` to tell what begins there. */
  head(position: number): string {
    return this.code.slice(position, position + NEARBY);
  }

  indentAt(position: number): number {
    const from = Math.max(position - NEARBY, 0);
    const start = from + this.text.slice(from, position + 1).lastIndexOf("\n") + 1;
    return /^[ \t]*/.exec(this.text.slice(start, start + NEARBY))![0].replaceAll("\t", "    ").length;
  }

  /** Enough of the code before `position` to tell what ends there. */
  before(position: number): string {
    return this.code.slice(Math.max(position - NEARBY, 0), position);
  }

  startsLine(position: number): boolean {
    return /(^|\n)[ \t]*$/.test(this.before(position));
  }

  /** Whether any line of the span is indented further than its first. */
  isIndented({ start, end }: Offsets): boolean {
    const base = this.indentAt(start);
    const lines = this.code.slice(start, end).matchAll(/\n[ \t]*\S/g);
    return [...lines].some((line) => this.indentAt(start + line.index + 1) > base);
  }

  /** Each brace of the span, with how many are open after it. */
  *braces({ start, end }: Offsets): Generator<{ position: number; opens: boolean; depth: number }> {
    let depth = 0;
    for (const brace of this.code.slice(start, end).matchAll(/[{}]/g)) {
      const opens = brace[0] === "{";
      depth += opens ? 1 : -1;
      yield { position: start + brace.index, opens, depth };
    }
  }

  /** The first `}` that closes nothing in the span. */
  surplusBrace(span: Offsets): number | undefined {
    for (const { position, depth } of this.braces(span)) if (depth < 0) return position;
    return undefined;
  }

  /** The `{` that lacks its `}`, going by the indentation, if the span has too few of them. */
  unclosedBrace(span: Offsets): number | undefined {
    const open: number[] = [];
    let suspect: number | undefined;
    for (const { position, opens } of this.braces(span)) {
      if (opens) open.push(position);
      else {
        const opener = open.pop() ?? position;
        if (this.startsLine(position) && this.indentAt(position) < this.indentAt(opener)) suspect ??= opener;
      }
    }
    return open.length > 0 ? (suspect ?? open.at(-1)) : undefined;
  }
}
