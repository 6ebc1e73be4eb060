import { list, wordsOf } from "../text/words.ts";

const ENGLISH = /\b(the|of|if|and|to|with|every|all|two|returns?)\b/i;
const RESULT =
  /\b(return|result|output|give|yield|true|false|whether|check|tell|decide|determine|count|number of|how many|find|get|list|create|make|build|generate|compute|calculate|pick|choose)/i;
const NO_RESULT = /\b(return|nothing|none|void|undefined|no (value|result|output))/i;

/** Parameters whose names match the first are covered by a comment that matches the second. */
const OTHER_WORDS: [RegExp, RegExp][] = [
  [/^(row|col|column)$/, /\b(position|location|coordinate|given|specified|square|cell|tile|spot)/i],
  [/^(board|grid|view)$/, /\b(board|grid|game|square|cell|tile|spot)/i],
  [/^(rows|cols|columns|width|height)$/, /\b(size|dimension)/i],
];

/** What a function's comment should cover. */
export interface Described {
  name: string;
  parameters: string[];
  /** Absent where it is not known, or need not be told. */
  returns?: "something" | "nothing";
}

/** A sentence on what a function's comment seems to leave out, if anything. */
export function commentGaps(comment: string, { name, parameters, returns }: Described): string | undefined {
  if (!ENGLISH.test(comment)) return undefined;
  const gaps = parameters.filter((parameter) => !mentions(comment, parameter));
  if (returns === "something" && !RESULT.test(comment)) gaps.push("what it returns");
  if (returns === "nothing" && !NO_RESULT.test(comment)) gaps.push("that it returns nothing");
  return gaps.length > 0 ? `The comment for ${name} does not seem to mention ${list(gaps)}.` : undefined;
}

function mentions(comment: string, name: string): boolean {
  const parts = wordsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})|\d/gu, " ")).filter((part) => part.length > 2);
  const words = wordsOf(comment);
  const isNamed = (part: string): boolean =>
    words.some((word) => word.includes(part.replace(/s$/, "").slice(0, 4))) ||
    OTHER_WORDS.some(([names, others]) => names.test(part) && others.test(comment));
  // A name as short as r1 could be described in any words.
  return parts.length === 0 || parts.some(isNamed);
}
