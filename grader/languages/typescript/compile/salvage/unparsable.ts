import { withPrivateName, type BrokenSpan } from "./broken-span.ts";
import { SURPLUS_BRACE, UNCLOSED_BRACE, UNCLOSED_CLASS, UNCLOSED_COMMENT } from "./explain.ts";
import { MEMBERS, TOP, type Level } from "./levels.ts";
import { Outline, type Offsets } from "./outline.ts";
import { parseSpan } from "./parse-span.ts";
import { sift } from "./sift.ts";

const CLASS_HEAD = /^(?:export\s+(?:default\s+)?)?(?:abstract\s+)?class\s+([\w$]+)[^{}();]*\{/;

/** The declarations, statements and class members that do not parse. */
export function unparsableSpans(text: string): BrokenSpan[] {
  const outline = new Outline(text);
  return sift(outline, TOP, { start: 0, end: text.length }).flatMap((span) => {
    return brokenMembers(outline, span) ?? [describe(outline, TOP, span)];
  });
}

/** If the span is a class whose first line is sound: its members that are not. */
function brokenMembers(outline: Outline, span: Offsets): BrokenSpan[] | undefined {
  const [head, name] = CLASS_HEAD.exec(outline.head(span.start)) ?? [];
  if (!head || parseSpan(`${head}}`, TOP, { start: 0, end: head.length + 1 }).error) return undefined;
  const closer = closingBrace(outline, span);
  const body = { start: span.start + head.length, end: closer ?? span.end };
  const broken = sift(outline, MEMBERS, body).map((member) => {
    const found = describe(outline, MEMBERS, member);
    return withPrivateName({ ...found, names: found.names.map((own) => `${name}.${own}`) });
  });
  if (closer === undefined) {
    broken.push({
      start: span.end,
      end: span.end,
      position: span.end,
      names: [],
      message: UNCLOSED_CLASS,
      filler: "}",
    });
  }
  // Whatever follows the class is looked at in the next round, once the class parses.
  return broken.length > 0 ? broken : undefined;
}

/** The } that was meant to end the class. */
function closingBrace(outline: Outline, span: Offsets): number | undefined {
  const closers = [...outline.braces(span)].filter(({ opens }) => !opens);
  const base = outline.indentAt(span.start);
  const aligned = closers.filter(({ position }) => outline.startsLine(position) && outline.indentAt(position) <= base);
  const first = aligned.find(({ depth }) => depth === 0);
  const isCodeAfter =
    first && !outline.isIndented({ start: first.position, end: span.end }) && outline.isIndented(span);
  return ((isCodeAfter ? first : aligned.at(-1)) ?? closers.findLast(({ depth }) => depth === 0))?.position;
}

function describe(outline: Outline, level: Level, span: Offsets): BrokenSpan {
  const code = outline.code.slice(span.start, span.end);
  const name = level.name.exec(outline.head(span.start))?.[1];
  // A helper that lost its place in the layout is left out with the span, and its callers must not be blamed.
  const inner = level === TOP ? [...code.matchAll(/\bfunction +([\w$]+) *\(/g)].map((found) => found[1]) : [];
  return { ...span, names: [...new Set(name ? [name, ...inner] : inner)], ...cause(outline, level, span) };
}

/** The parser notices a missing or surplus brace far from the place, and in words that do not name it. */
function cause(outline: Outline, level: Level, span: Offsets): { position: number; message: string } {
  const { error } = parseSpan(outline.text, level, span);
  const comment = outline.code.slice(span.start, span.end).indexOf("/*");
  if (comment >= 0 && (!error || error.position > span.start + comment)) {
    return { position: span.start + comment, message: UNCLOSED_COMMENT };
  }
  const unclosed = outline.unclosedBrace(span);
  if (error && error.position >= span.end - 1 && unclosed !== undefined)
    return { position: unclosed, message: UNCLOSED_BRACE };
  return error ?? { position: span.start, message: SURPLUS_BRACE };
}
