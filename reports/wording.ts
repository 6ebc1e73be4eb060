import { escapeCharacter, list } from "../grader/core/text/words.ts";

export { clip, count, list } from "../grader/core/text/words.ts";

/** Control characters, and the marks that reorder or hide text. Line ends and tabs are not among them. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Surrogate}]/gu;

/** A student's text, with whatever could steer a terminal or disguise the text spelled out. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, escapeCharacter);
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/** "first", "second", "21st": unlike a bare number, it cannot be taken for an index that counts from 0. */
export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  const ending = isTeen ? "th" : (["th", "st", "nd", "rd"][number % 10] ?? "th");
  return ORDINALS[number - 1] ?? `${number}${ending}`;
}

/** The text with a full stop, unless it ends as a sentence does already. */
export function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** "a, b and 3 more". */
export function listFirst(most: number, items: string[]): string {
  return list(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
