import { DateTime } from "luxon";
import { readLmsTime } from "../intake/lms-time.ts";

const ZONE = /(?<=\d:\d\d(?:[.,]\d+)?(?: ?[ap]m)?) ?(?:z|utc|gmt|(?:utc|gmt)?([+-])(\d\d?):?(\d\d)?)$/i;
/** The day and the month as numbers, in an order that differs by country. */
const EITHER_WAY = /^(\d\d?)[/-](\d\d?)[/-](\d{4})(?!\d)/;

/**
 * One column's times, as people and spreadsheets write them, in ISO 8601: a day, or a time with any offset that it had.
 * Undefined for one that cannot be read in just one way. 03/07/2026 can, if another row shows which number is the day.
 */
export function readTypedTimes(cells: string[]): (string | undefined)[] {
  const numbers = cells.map((cell) => EITHER_WAY.exec(cell) ?? []);
  const [isDayFirst, isMonthFirst] = [1, 2].map((at) => numbers.some((each) => Number(each[at]) > 12));
  const yearFirst = isDayFirst === isMonthFirst ? "$&" : isDayFirst ? "$3-$2-$1" : "$3-$1-$2";
  return cells.map((cell) => readTypedTime(cell.replace(EITHER_WAY, yearFirst)));
}

function readTypedTime(cell: string): string | undefined {
  const [zone = "", sign = "+", hours = "0", minutes = "00"] = ZONE.exec(cell) ?? [];
  const local = cell
    .slice(0, cell.length - zone.length)
    // The comma keeps a day that comes last from being taken for the hour.
    .replace(/(?<=\d)[T ](?=\d\d?:)/i, ", ")
    .replace(/(?<=:\d\d:\d\d)[.,]\d+/, "");
  if (!/\d[:h] ?\d\d/.test(local)) return readLmsTime(`${local}, 12:00`)?.slice(0, 10);
  // Spreadsheets add seconds to a time that had none, and a deadline takes in all of its minute.
  const time = readLmsTime(local)?.replace(/:00$/, "");
  const whole = time && zone ? `${time}${sign}${hours.padStart(2, "0")}:${minutes}` : time;
  return whole && DateTime.fromISO(whole, { zone: "UTC", locale: "en-US" }).isValid ? whole : undefined;
}
