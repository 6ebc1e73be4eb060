import { type Columns, moodleDates } from "./columns.ts";
import { groupBy, unique } from "../lists.ts";
import { simplify } from "../../core/text/simplify.ts";
import type { Table } from "./table.ts";

/**
 * The columns of Moodle's grading worksheet. Its headings may be translated, but its order is fixed:
 * id, [name, email and the like], status, [opens, due, cut-off], [group], [marker], grade, maximum or scale,
 * [workflow state], can be changed, submitted, [online text], graded, [comments].
 */
export interface Worksheet {
  name?: number;
  status?: number;
  due?: number;
  group?: number;
  workflow?: number;
  changeable?: number;
  submitted?: number;
  graded?: number;
  comments?: number[];
}

/** In any script and calendar, a date has a year of four digits. */
export function hasDate(cell = ""): boolean {
  return /\p{Nd}{4}/u.test(cell);
}

/** A status is several phrases, such as "Submitted for grading - 2 hours late - Graded". The first is always there. */
export function phrasesOf(status = ""): string[] {
  return status.split(/\s+[-–—](?=\s|$)/).map((phrase) => phrase.trim());
}

/** `grade` is the column of the marks. */
export function findWorksheet(table: Table, columns: Columns, grade: number): Worksheet {
  const headings = table.header.map(simplify);
  const headed = (heading: string): number | undefined =>
    headings.includes(heading) ? headings.indexOf(heading) : undefined;
  const isEnglish = headings.includes("identifier") && headings.includes("grade");
  if (!isEnglish) return byOrder(table, columns, grade);
  return {
    name: columns.of.name,
    status: columns.of.status,
    due: headed("duedate"),
    group: headed("group"),
    workflow: headed("markingworkflowstate"),
    changeable: headed("gradecanbechanged"),
    submitted: headed("lastmodifiedsubmission"),
    graded: headed("lastmodifiedgrade"),
    comments: [...headings.keys()].filter((at) => headings[at].startsWith("feedback")),
  };
}

function byOrder({ header, rows }: Table, { of }: Columns, grade: number): Worksheet {
  const cells = (at: number): string[] => rows.map((row) => row[at]);
  const columns = [...header.keys()];
  const { submitted, graded } = moodleDates(header) ?? {};
  const dates = rows.map((row) => row[submitted ?? -1] ?? "");

  const before = columns.slice(1, grade);
  const email = before.find((at) => cells(at).some((cell) => cell.includes("@")));
  const fitting = before.filter((at) => at > (email ?? 0) && mayBeStatus(cells(at), dates));
  // A department can fit too, and so can the names in a tiny class. Both come first.
  const withPhrases = fitting.find((at) => cells(at).some((cell) => phrasesOf(cell).length > 1));
  const areNames = fitting[0] === 1 && fitting[1] === 2 && rows.length < 4;
  const status = of.status ?? withPhrases ?? fitting.at(areNames ? 1 : 0);
  const optional = before.filter((at) => at > (status ?? grade) && ![of.name, email].includes(at));
  const times = optional.length >= 3 ? optional.slice(0, 3) : optional.filter((at) => cells(at).some(isTime));
  const rest = optional.filter((at) => !times.includes(at));
  const afterMax = columns.slice(grade + 2, submitted ?? 0);
  const workflow = afterMax.length > 1 ? afterMax[0] : undefined;
  return {
    name: of.name ?? (before.length > 1 && status !== 1 && email !== 1 ? 1 : undefined),
    status,
    due: times.at(times.length > 1 ? 1 : 0),
    // Only a marking workflow has markers, whose column stands where the groups' would.
    group: rest.find((at) => at === of.section || !workflow || mayBeGroups(cells(at), dates)),
    workflow,
    changeable: afterMax.at(-1),
    submitted,
    graded,
    comments: columns.slice((graded ?? Infinity) + 1),
  };
}

function isTime(cell: string): boolean {
  return hasDate(cell) && /\d[:.]\d\d/.test(cell);
}

/** There are four statuses (none, draft, submitted, reopened), and the first goes with having no date. */
function mayBeStatus(cells: string[], dates: string[]): boolean {
  const firsts = cells.map((cell) => phrasesOf(cell)[0]);
  const undated = unique(firsts.filter((_, row) => !hasDate(dates[row])));
  const dated = unique(firsts.filter((_, row) => hasDate(dates[row])));
  const areWords = firsts.every((first) => /^\P{Nd}+$/u.test(first));
  return areWords && undated.length <= 1 && dated.length <= 3 && !dated.includes(undated[0]);
}

/** Everybody has a group, and its members share one submission. */
function mayBeGroups(cells: string[], dates: string[]): boolean {
  const groups = [...groupBy(cells.keys(), (row) => cells[row]).values()];
  return !cells.includes("") && groups.every((rows) => unique(rows.map((row) => dates[row])).length === 1);
}
