import { wordsOf } from "../text/words.ts";

const MARK = /\b(TODO|FIXME|YOUR|HERE)\b|\b[Rr]eplace this\b|\b[Yy]our .* here\b/;

const REMINDER = /^(TODO|FIXME|TBD)\W*($|(add|describe|document|replace|write)\b.*\b(comment|function|file|this)\b)/;
const BLANK = /^[<[(]?(your (full |student )?(name|number|id)( here)?|description( here)?|describe)[>\])]?$/i;

/** Whether a text only holds the place of words to come, whichever starter it is from. */
export function isPlaceholder(text: string): boolean {
  return REMINDER.test(text) || BLANK.test(text);
}

/** The lines that are marked as ones to replace. */
export function markedIn(lines: string[]): string[] {
  return lines.filter((line) => MARK.test(line));
}

/** The lines of a starter's comment that a student must replace: those marked as such, or else all of them. */
export function placeholdersIn(lines: string[]): string[] {
  const marked = markedIn(lines);
  return (marked.length > 0 ? marked : lines).filter((line) => wordsOf(line).length > 0);
}

/** The first placeholder that is still in these comment lines, however they were wrapped or spaced. */
export function leftIn(lines: string[], placeholders: string[]): string | undefined {
  const phrases = lines.map(phraseOf);
  const whole = ` ${phraseOf(lines.join(" "))} `;
  return placeholders.find((placeholder) => {
    const phrase = phraseOf(placeholder);
    // A word or two could be part of what the student wrote.
    return wordsOf(phrase).length < 3 ? phrases.includes(phrase) : whole.includes(` ${phrase} `);
  });
}

/** The lines that say something, and are none of the `given` phrases. */
export function ownLines(lines: string[], given: Set<string>): string[] {
  return lines.filter((line) => phraseOf(line) !== "" && !given.has(phraseOf(line)));
}

export function phrasesOf(lines: string[]): Set<string> {
  return new Set(lines.map(phraseOf));
}

function phraseOf(line: string): string {
  return wordsOf(line).join(" ");
}
