// Where a string ends. An f-string can hold code, and that code can hold strings with the same quotes.

/** A string's prefix and its opening quotes. */
const OPENING = /([rR][bBfFtT]?|[bBfFtT][rR]?|[uU])?("""|'''|"|')/y;

/** CPython allows no more. */
const MOST_NESTED = 150;

/** Words that only a statement starts with. No bracket and no f-string's field can hold one. */
export const STATEMENT_WORDS = new Set(
  "def class return while import try except finally elif pass break continue raise del global nonlocal assert with".split(
    " ",
  ),
);

export const NAME = /[\p{XID_Start}_]\p{XID_Continue}*/uy;

const NEVER = -1;

export interface Opening {
  prefix: string;
  quote: string;
}

/** What a sticky pattern matches at this place. */
export function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? text.slice(at, pattern.lastIndex) : undefined;
}

export function openingAt(text: string, at: number): Opening | undefined {
  OPENING.lastIndex = at;
  const found = OPENING.exec(text);
  return found ? { prefix: found[1]?.toLowerCase() ?? "", quote: found[2] } : undefined;
}

/** The end of the string that opens here, if it is ever closed. */
export function endOfString(text: string, start: number, opening: Opening): number | undefined {
  const end = afterText(text, start + opening.prefix.length + opening.quote.length, opening, opening.quote, 0);
  return end === NEVER ? undefined : end;
}

/** Passes over literal text up to `closer`: the quote, or the } that ends a field's format. */
function afterText(text: string, at: number, opening: Opening, closer: string, depth: number): number {
  const { prefix, quote } = opening;
  const hasFields = /[ft]/.test(prefix);
  while (at !== NEVER && at < text.length && depth <= 2 * MOST_NESTED) {
    const character = text[at];
    if (character === closer[0] && text.startsWith(closer, at)) return at + closer.length;
    if (character === quote[0] && text.startsWith(quote, at)) break;
    if (character === "\n" && quote.length === 1) break;
    if (character === "\\") at = afterEscape(text, at, prefix);
    else if (character !== "{" || !hasFields) at++;
    else if (text[at + 1] === "{" && closer === quote) at += 2;
    else at = afterField(text, at + 1, opening, depth + 1);
  }
  return NEVER;
}

function afterEscape(text: string, at: number, prefix: string): number {
  const named = !prefix.includes("r") && matchAt(/\\N\{[\w -]{1,100}\}/y, text, at);
  // A backslash does not take the meaning from a brace.
  return at + (named ? named.length : "{}".includes(text[at + 1]) ? 1 : 2);
}

function afterField(text: string, at: number, opening: Opening, depth: number): number {
  let brackets = 0;
  while (at !== NEVER && at < text.length) {
    const [character, inner] = [text[at], openingAt(text, at)];
    if (inner) at = afterText(text, at + inner.prefix.length + inner.quote.length, inner, inner.quote, depth + 1);
    else if (brackets === 0 && character === "}") return at + 1;
    else if (brackets === 0 && character === ":") return afterText(text, at + 1, opening, "}", depth);
    else {
      const word = matchAt(character === "#" ? /[^\n]*/y : NAME, text, at) ?? character;
      if (STATEMENT_WORDS.has(word)) break;
      brackets += Number("([{".includes(character)) - Number(")]}".includes(character));
      at += word.length;
    }
  }
  return NEVER;
}
