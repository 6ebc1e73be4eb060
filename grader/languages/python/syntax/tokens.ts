// A file as similarity sees it. It need not compile, and CPython is not asked.
import type { Tokenized, Unit } from "../../../core/model/similarity.ts";
import { normalise } from "../../../core/text/normalise.ts";
import { definedIn, deadLines } from "./dead-code.ts";
import { lex, type Token } from "./lexer.ts";
import { logicalLines, nameDefinedBy, type LogicalLine } from "./logical-lines.ts";
import { STATEMENT_WORDS } from "./strings.ts";

const KEYWORDS = new Set([
  ...STATEMENT_WORDS,
  ..."False None True and as async await else for from if in is lambda not or yield".split(" "),
]);

/** What can be added or removed without changing what code does, or nearly so. */
const DROPPED = new Set([",", ";", ":", "pass", "..."]);

export function tokenizer(starters: string[]): (text: string) => Tokenized {
  const required = starters.flatMap((starter) =>
    linesOf(starter)
      .filter(({ indent }) => indent === 0)
      .flatMap((line) => definedIn(line) ?? []),
  );
  return (text) => {
    const lines = linesOf(text);
    return {
      all: () => unitsOf(lines),
      split() {
        const dead = deadLines(lines, required);
        return {
          live: unitsOf(lines.filter((line) => !dead.has(line))),
          dead: unitsOf(lines.filter((line) => dead.has(line))),
        };
      },
    };
  };
}

/** Less the docstrings, and any other string that stands alone. */
function linesOf(source: string): LogicalLine[] {
  const text = normalise(source);
  return logicalLines(text, lex(text)).filter(({ tokens }) => tokens.some(({ kind }) => kind !== "string"));
}

function unitsOf(lines: LogicalLine[]): Unit[] {
  const units: Unit[] = [];
  /** A line with no more than this indentation ends the unit. */
  let level = Infinity;
  for (const line of lines) {
    if (line.indent <= level) {
      units.push({ tokens: [], lines: [] });
      level = line.tokens[0].text === "class" ? Infinity : line.indent;
    }
    for (const token of withoutTypeHints(line).filter(({ text }) => !DROPPED.has(text))) {
      units.at(-1)!.tokens.push(spelling(token));
      units.at(-1)!.lines.push(token.line);
    }
  }
  return units.filter(({ tokens }) => tokens.length > 0);
}

function spelling({ kind, text }: Token): string {
  if (kind === "name") return KEYWORDS.has(text) ? text : "n";
  if (kind !== "string") return text;
  // The names in an f-string's fields can be changed like any others.
  const inside = /^r?f/i.test(text) ? text.replace(/\{[^{}]*\}/g, "{}") : text;
  return `"${inside.replace(/^\w*["']{1,3}|["']{1,3}$/g, "")}`;
}

function withoutTypeHints(line: LogicalLine): Token[] {
  const { tokens } = line;
  const isVariable = tokens[1]?.text === ":" && !KEYWORDS.has(tokens[0].text);
  if (!isVariable && !nameDefinedBy(line)) return tokens;
  const level = isVariable ? 0 : 1;
  let [depth, inHint] = [0, false];
  return tokens.filter(({ text }) => {
    if (")]}".includes(text)) depth--;
    if (depth <= level && [",", "=", ":"].includes(text)) inHint = text === ":" && depth === level;
    else if (text === "->" || (text === ")" && depth < level)) inHint = text === "->";
    if ("([{".includes(text)) depth++;
    return !inHint;
  });
}
