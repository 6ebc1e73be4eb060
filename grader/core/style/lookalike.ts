// A function that is a required one under another name.
import { shortName } from "../model/analysis.ts";

/** The one spare function that shows two `signs` or more of being `name`, and fewer of being another of `unwritten`. */
export function likeliest<Spare>(
  name: string,
  unwritten: string[],
  spares: Spare[],
  signs: (required: string, spare: Spare) => number,
): Spare | undefined {
  if (!unwritten.includes(name)) return undefined;
  const scores = spares.map((spare) => signs(name, spare));
  const best = scores.reduce((most, each) => Math.max(most, each), 0);
  if (best < 2 || scores.indexOf(best) !== scores.lastIndexOf(best)) return undefined;
  const spare = spares[scores.indexOf(best)];
  return unwritten.some((other) => other !== name && signs(other, spare) >= best) ? undefined : spare;
}

export function sharesWord(name: string, other: string): boolean {
  return tellingWords(name).some((word) => tellingWords(other).includes(word));
}

/** The words of a name, less those that any name might have. */
function tellingWords(name: string): string[] {
  const words = shortName(name)
    .split(/_|(?=\p{Lu})/u)
    .map((word) => word.toLowerCase());
  return words.filter((word) => word.length > 3).map((word) => word.replace(/s$/, ""));
}
