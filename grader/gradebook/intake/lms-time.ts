import { simpleWords } from "../../core/text/simplify.ts";
import { findMonth } from "./months.ts";

const HALF = String.raw`[ap]\.? ?m\.?|上午|下午|午前|午後|오전|오후|öö|ös|de\.|du\.`;
const AFTERNOON = /^(p|下午|午後|오후|ös|du)/;
/** Other parts of the day, which stand before the clock and do not say plainly which half is meant. */
const VAGUE = /(凌晨|中午|傍晚|晚上|ප\.ව\.) ?$/;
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
  if (!date || VAGUE.test(text.slice(0, clock.index))) return undefined;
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
  // Other calendars' years lie outside these, as Thailand's 2569 does.
  const year = numbers.find((number) => number >= 1970 && number < 2100);
  const [first, second, ...more] = numbers.filter((number) => number !== year);
  if (year === undefined || first === undefined || more.length > 0) return undefined;
  if (second === undefined) {
    const month = findMonth(monthWords(text, numbers[0] === year), simpleWords(text), year, first);
    return month ? [year, month, first] : undefined;
  }
  if (numbers[0] === year || second > 12) return [year, first, second];
  // With dots, the day comes first wherever they are used.
  return first > 12 || first === second || /\d\. ?\d/.test(text) ? [year, second, first] : undefined;
}

/** The words that stand where the month can. Elsewhere "mar" can be Tuesday, or part of a sentence about the date. */
function monthWords(text: string, isYearFirst: boolean): string[] {
  const [before, between, after] = text.split(/\d+/).map(simpleWords);
  if (isYearFirst) return [...between, ...after.slice(0, 1)];
  return between.every((word) => /^(st|nd|rd|th|de)$/.test(word)) ? before.slice(-1) : between;
}
