import { DateTime, Info } from "luxon";
import { DozenError } from "../../core/model/errors.ts";

/** Naming a locale spares Luxon the slow look-up of the machine's. */
const locale = "en-US";

/** In days. A longer one may have the wrong month or year. */
export const LONGEST_LIKELY_EXTENSION = 28;

export function checkZone(zone: string): void {
  if (Info.normalizeZone(zone).isValid) return;
  throw new DozenError(`"${zone}" is not a time zone. Give one such as America/Edmonton, Europe/Paris or UTC.`);
}

/** The last moment that is on time. A deadline given to the day or to the minute takes in all of that day or minute. */
export function readDeadline(due: string, zone: string): DateTime {
  const text = withIsoDay(due.trim()).replace(/ (?=\d)/, "T");
  const time = DateTime.fromISO(text, { zone, locale });
  if (!time.isValid || !/^\d{4}-?\d\d-?\d\d/.test(text)) {
    throw new DozenError(`"${due}" is not a deadline. Write it as 2026-03-07T23:59, with an offset if you wish.`);
  }
  const clock = /T([\d:.]*)(.*)/i.exec(text);
  if (!clock) return time.endOf("day");
  const [, digits, offset] = clock;
  // When clocks go back, an hour happens twice. Here and below the student gets the benefit of the doubt.
  const latest = offset ? time : DateTime.max(time, ...time.getPossibleOffsets());
  return latest.plus({ milliseconds: digits.replaceAll(":", "").length <= 4 ? 59_999 : 999 });
}

/** The other spellings of a day that can mean only one. */
const DAY_FORMATS = ["yyyy/M/d", "yyyy.M.d", "d MMM yyyy", "d MMMM yyyy", "MMM d yyyy", "MMMM d yyyy"];

function withIsoDay(due: string): string {
  if (/^\d{4}[-\d]/.test(due)) return due;
  const [day, clock = ""] = due.replaceAll(",", "").split(/(?= \d+:)/);
  const read = DAY_FORMATS.map((format) => DateTime.fromFormat(day, format, { zone: "UTC", locale }));
  return (read.find(({ isValid }) => isValid)?.toISODate() ?? day) + clock;
}

/** How many days after the deadline an LMS's time is, counting a day that has begun. 0 if it is on time. */
export function daysLate(time: string, deadline: DateTime): number {
  // Most work is clear of the deadline, which shows without the slow conversion between zones.
  const hourBefore = deadline.toMillis() + (deadline.offset - 60) * 60_000;
  if (Date.parse(`${time}Z`) < hourBefore) return 0;
  const read = DateTime.fromISO(time, { zone: deadline.zone, locale });
  const earliest = DateTime.min(read, ...read.getPossibleOffsets());
  return Math.max(0, Math.ceil(earliest.diff(deadline, "days").days));
}

/** An ISO time, with or without an offset, as an LMS in this zone would give it. */
export function localTime(time: string, zone: string): string {
  return DateTime.fromISO(time, { zone, locale }).toFormat("yyyy-MM-dd'T'HH:mm:ss");
}

/** An ISO time as a sentence shows it. */
export function showTime(time: string): string {
  return time.replace(/T(?=\d)/, " ").replace(/( \d\d:\d\d):00$/, "$1");
}
