/** "1 row", "2 rows". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "a", "a and b", "a, b and c". */
export function list(items: string[], last: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 3).replace(/\p{Surrogate}$/u, "")}...`;
}

/** A character spelt by its number, for one that cannot be seen. */
export function escapeCharacter(character: string): string {
  const hex = character.codePointAt(0)!.toString(16);
  return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex.padStart(4, "0")}`;
}

/** The letters and digits of a text, in lower case, word by word. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** A list that is written with white space between its words. */
export const wordSet = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Text on one line, cut short if it is long. */
export function shorten(text: string, length: number): string {
  return clip(text.replace(/\s+/g, " "), length);
}

/** Code as a message shows it. */
export function quote(code: string): string {
  return `\`${shorten(code, 60)}\``;
}
