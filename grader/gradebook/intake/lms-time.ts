import { simplify, simpleWords } from "../roster/simplify.ts";

const ENGLISH = "january february march april may june july august september october november december".split(" ");
const LANGUAGES = "fr fr-CA es pt de de-AT nl it ca sv da nb fi pl cs hu ro tr el ru uk id cy".split(" ");

const HALF = String.raw`[ap]\.? ?m\.?|上午|下午|午前|午後|오전|오후`;
const AFTERNOON = /^(p|下午|午後|오후)/;
/** A file name cannot hold a colon, so an LMS drops it or puts something else in its place. */
const CLOCK = new RegExp(
  String.raw`(?:(?<!\p{Script=Latin})(?<before>${HALF}) ?)?(?<!\d)(?<hour>\d\d?)(?: ?[-:_.h ] ?)?(?<minute>\d\d)` +
    String.raw`(?:[-:_.](?<second>\d\d))? ?(?:(?<after>${HALF})|uhr|uur|h)?$`,
  "u",
);

/**
 * A date and time as an LMS spells it, in the user's language, as ISO 8601 with no offset.
 * Undefined if it cannot be read, or can be read in two ways, as 03/07/2026 can.
 */
export function readLmsTime(spelt: string): string | undefined {
  const text = spelt.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
  const clock = CLOCK.exec(text);
  const date = clock && readDate(text.slice(0, clock.index));
  if (!date) return undefined;
  const { before, after, hour, minute, second = "0" } = clock.groups!;
  const half = before ?? after;
  if (half && Number(hour) > 12) return undefined;
  const hours = half ? (Number(hour) % 12) + (AFTERNOON.test(half) ? 12 : 0) : Number(hour);
  const [year, month, day] = date;
  const time = new Date(Date.UTC(year, month - 1, day, hours, Number(minute), Number(second)));
  // Date rolls 30 February and 23:75 over, where they should be refused.
  const exists = time.getUTCMonth() === month - 1 && time.getUTCDate() === day && time.getUTCMinutes() === +minute;
  return exists ? time.toISOString().slice(0, 19) : undefined;
}

function readDate(text: string): [year: number, month: number, day: number] | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((number) => number >= 1970 && number < 3000);
  const [first, second, ...more] = numbers.filter((number) => number !== year);
  if (year === undefined || first === undefined || more.length > 0) return undefined;
  if (second === undefined) {
    const month = monthIn(simpleWords(text.replace(/\d/g, " ")));
    return month ? [year, month, first] : undefined;
  }
  if (numbers[0] === year || second > 12) return [year, first, second];
  // With dots, the day comes first wherever they are used.
  return first > 12 || first === second || /\d\. ?\d/.test(text) ? [year, second, first] : undefined;
}

/** The last word that names a month, since a weekday comes before it and "mar" can be Tuesday. */
function monthIn(words: string[]): number | undefined {
  for (const word of words.toReversed()) {
    const english = word.length < 3 ? 0 : ENGLISH.findIndex((name) => name.startsWith(word)) + 1;
    const month = english || foreignMonths().get(word);
    if (month) return month;
  }
  return undefined;
}

let months: Map<string, number> | undefined;

function foreignMonths(): Map<string, number> {
  if (months) return months;
  months = new Map();
  for (const language of LANGUAGES) {
    for (const month of ["long", "short"] as const) {
      // Beside a day, as some languages then change the month's ending.
      const format = new Intl.DateTimeFormat(language, { month, day: "numeric", timeZone: "UTC" });
      for (let index = 0; index < 12; index++) {
        const spelt = format.formatToParts(Date.UTC(2001, index, 1)).find((part) => part.type === "month")!.value;
        months.set(simplify(spelt.replace(/^(de |d’)/, "")), index + 1);
      }
    }
  }
  return months;
}
