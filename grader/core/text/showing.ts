// What every language's way of showing a value has in common.

export const LONGEST_SHOWN = 400;
/** What prints as nothing, or as a plain space without being one. */
export const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

/** The tokens joined, up to the one that passes `most` characters. Showing a huge value costs only its start. */
export function firstOf(tokens: Iterable<string>, most: number): string {
  let text = "";
  for (const token of tokens) {
    text += token;
    if (text.length > most) break;
  }
  return text;
}
