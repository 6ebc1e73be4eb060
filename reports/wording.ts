export { count, list } from "../grader/core/model/words.ts";

/** Control characters, and the marks that reorder or hide text. Line ends and tabs are not among them. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Surrogate}]/gu;

/** A character as JavaScript would spell it in a string. */
export function escapeCharacter(character: string): string {
  const hex = character.codePointAt(0)!.toString(16);
  return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex.padStart(4, "0")}`;
}

/** A student's text, with whatever could steer a terminal or disguise the text spelled out. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, escapeCharacter);
}

export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 3).replace(/\p{Surrogate}$/u, "")}...`;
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
