// What is left of a line once a check's `ignore` has been taken out of it.
import type { Ignored } from "../model/dialogue.ts";

/** Signs that carry meaning, such as * % / = + $, are not punctuation. */
const SPACES_AND_PUNCTUATION = /[\s.,;:!?¡¿'"`‘’“”«»()[\]{}…–—-]+/g;

/** Nobody can see which line end a text has, spaces at the end of a line, or empty lines at the end. */
export function linesOf(text: string): string[] {
  const whole = text.trimEnd();
  const lines = whole === "" ? [] : whole.split("\n").flatMap((line) => line.trimEnd().split("\r"));
  return lines.map((line) => line.trimEnd());
}

/** Where spaces are ignored, one is still left between words. Undefined if the whole line is passed over. */
export function loosen(line: string, ignore: Ignored[]): string | undefined {
  let text = line.trimEnd();
  if (ignore.includes("case")) text = text.toLowerCase();
  if (ignore.includes("punctuation") && text !== "") {
    text = text.replace(SPACES_AND_PUNCTUATION, withoutPunctuation).trimEnd();
    if (text === "") return undefined;
  }
  return ignore.includes("spaces") ? text.trim().replace(/\s+/g, " ") || undefined : text;
}

/** Equal for two lines that count as the same. A space that keeps two numbers apart always counts. */
export function keyOfLine(line: string, ignore: Ignored[]): string | undefined {
  const text = loosen(line, ignore);
  return ignore.includes("spaces") ? text?.replace(/(?<!\d\.?) | (?!\.?\d)/g, "") : text;
}

/** A minus sign and a decimal point belong to their number, and two numbers must not run into one. */
function withoutPunctuation(run: string, at: number, line: string): string {
  if (run.trim() === "") return run;
  const before = line[at - 1] ?? "";
  const startsNumber = /^\p{Sc}?\d/u.test(line.slice(at + run.length, at + run.length + 2));
  if (startsNumber && /\d/.test(before) && run.length === 1) return run === "." ? run : " ";
  const sign = startsNumber ? (/[-–]\.?$|(?<![.\p{L}])\.$/u.exec((before + run).slice(-2))?.[0] ?? "") : "";
  if (at === 0) return /^\s*/.exec(run)![0] + sign;
  return (/\s/.test(run) || (startsNumber && /\d/.test(before)) ? " " : "") + sign;
}
