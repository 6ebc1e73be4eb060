import { DozenError } from "../../core/model/errors.ts";
import { simplify } from "../../core/text/simplify.ts";
import { firstFilled, listed } from "../lists.ts";
import { type Columns, ITEM_HEADINGS, moodleDates } from "./columns.ts";
import type { Table } from "./table.ts";

/** The grade item that the marks go to. */
export interface Item {
  heading: string;
  /** Undefined for one that the roster does not have. */
  column?: number;
  /** What the LMS has it out of. */
  max?: number;
  /** The LMS takes words for it, such as letter grades, and not points. */
  isScale?: boolean;
}

/** `title` names a new item, where the roster has none and the TA named none. */
export function findItem(table: Table, columns: Columns, wanted: string | undefined, title: string): Item {
  const { lms } = columns;
  if (lms === "plain") return { heading: wanted ?? "grade" };
  if (lms === "moodle") return moodleItem(table, wanted);

  const items = table.header.flatMap((heading, column) => {
    const name = ITEM_HEADINGS[lms].exec(heading)?.[1];
    return name === undefined ? [] : [{ name, heading, column, max: maxOf(table, columns, column) }];
  });
  if (items.length === 0) return { heading: `${wanted ?? title}${lms === "d2l" ? " Points Grade" : ""}` };
  const chosen = wanted === undefined ? items.filter(({ heading }) => !isSum(heading)) : named(items, wanted);
  if (chosen.length === 1) return chosen[0];

  const twins = wanted !== undefined && chosen.length > 1;
  const choices = listed(
    (twins ? chosen : items).map(({ name, heading }) => `"${twins ? heading : name}"`),
    30,
  );
  const cause = wanted === undefined || twins ? "several grade items" : `no grade item named "${wanted}"`;
  throw new DozenError(`${table.file} has ${cause}. Choose one with --item: ${choices}.`);
}

/** Blackboard exports its calculated columns like any other. */
function isSum(heading: string): boolean {
  return /^(Weighted Total|Total|Overall Grade) *[[|]|: up to /i.test(heading);
}

function named<T extends { name: string; heading: string }>(items: T[], wanted: string): T[] {
  const tests: ((item: T) => boolean)[] = [
    ({ name, heading }) => name === wanted || heading === wanted,
    ({ name, heading }) => [name, heading, heading.replace(/\s*<.*>$/, "")].some((each) => same(each, wanted)),
  ];
  return firstFilled(tests.map((test) => items.filter(test)));
}

/** Punctuation counts here, as "Lab 1.1" is not "Lab 11". */
function same(a: string, b: string): boolean {
  const [left, right] = [a, b].map((text) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim());
  return left === right;
}

function maxOf({ header, rows }: Table, { lms, ids }: Columns, column: number): number | undefined {
  if (lms !== "canvas") return toNumber(/(?:Max ?Points|Pts):\s*([\d.,]+)/i.exec(header[column])?.[1]);
  const notStudents = rows.filter((row) => row[ids[0]].trim() === "");
  return notStudents.map((row) => toNumber(row[column])).find((max) => max !== undefined);
}

/** The worksheet has one grade. In another language it is known by the maximum or scale beside it in every row. */
function moodleItem({ file, header, rows }: Table, wanted: string | undefined): Item {
  const isMax = (column: number): boolean =>
    rows.every((row) => toNumber(row[column]) && row[column] === rows[0][column]);
  const isScale = (column: number): boolean =>
    simplify(header[column] ?? "") === "scale" || rows.every((row) => row[column]?.includes("\n"));
  const beforeDates = header.slice(0, moodleDates(header)?.submitted);
  const column = [
    header.findIndex((heading) => simplify(heading) === "grade"),
    beforeDates.findLastIndex((_, at) => isMax(at) || isScale(at)) - 1,
    header.findIndex((heading) => wanted !== undefined && same(heading, wanted)),
  ].find((at) => at > 0);
  if (column === undefined) throw new DozenError(`${file} has no column of grades that is known. Name it with --item.`);
  if (isScale(column + 1)) return { heading: header[column], column, isScale: true };
  const headed = header.findIndex((heading) => simplify(heading) === "maximumgrade");
  const max = headed >= 0 ? rows[0][headed] : isMax(column + 1) ? rows[0][column + 1] : undefined;
  return { heading: header[column], column, max: toNumber(max) };
}

export function toNumber(cell = ""): number | undefined {
  const text = cell.normalize("NFKC").trim();
  return /^\d+([.,]\d+)?(E[+-]\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : undefined;
}
