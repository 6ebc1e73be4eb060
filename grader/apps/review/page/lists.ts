// The ways to list a class. Each is a run of headings with students under them.
import { linked } from "../../../../reports/html/pair.ts";
import { percent } from "../../../../reports/wording.ts";
import type { ManualSummary, Row } from "../../../core/model/overview.ts";
import { simpleWords } from "../../../core/text/simplify.ts";
import type { Queue } from "../protocol.ts";
import { oneForEachLine } from "./partners.ts";

export type ListName = "flagged" | "groups" | "pairs" | "everyone" | "hand";

export interface Filter {
  list: ListName;
  /** Empty for all sections. */
  section: string;
  /** Words of a name or id, to narrow the list of everyone. */
  search: string;
  /** The ids of those who needed a look earlier. They stay listed, so that a save does not take them from under the TA. */
  listed: Set<string>;
  /** The part that is being marked by hand. */
  part?: string;
}

export interface Heading {
  title: string;
  rows: Row[];
  /** Set where one decision can go to all of them. */
  kind?: "group" | "pair";
  /** The part that a group fails in, or that is being marked by hand. */
  part?: string;
  isByHand?: boolean;
  /** What links similar students, the most alike first: one pair, or several for a group of copies. */
  pairs?: Queue["pairs"];
  /** Its students are listed because they need a look, or did. */
  isFlagged?: boolean;
}

/** One line of the list. A student may be under several headings. */
export interface Entry {
  row: Row;
  heading: Heading;
  /** Tells one student's lines apart: it is the part of their group, or the id of the student most like them. */
  under: string;
}

/** Where a line is, in terms that outlast a save or a reload. */
export interface Position {
  id: string;
  under: string;
}

export function entriesOf(heading: Heading): Entry[] {
  return heading.rows.map((row) => {
    const closest = heading.pairs?.find(({ a, b }) => a === row.id || b === row.id);
    return { row, heading, under: heading.part ?? (closest?.a === row.id ? closest.b : closest?.a) ?? "" };
  });
}

export type Progress = "open" | "held" | "done" | "unseen";

export function progressOf(row: Row, { isFlagged, isByHand, part }: Heading): Progress {
  if (isByHand) return manualOf(row, part)?.isDue ? "open" : "done";
  if (row.held) return "held";
  if (needsLook(row)) return "open";
  return row.done || row.settled.length > 0 || isFlagged ? "done" : "unseen";
}

export function manualOf({ manual }: Row, part: string | undefined): ManualSummary | undefined {
  return manual?.find(({ id }) => id === part);
}

export function needsLook(row: Row): boolean {
  return row.review.length > 0 || (isUnmarked(row) && !row.done);
}

/** A late student counts even where the upload has a 0 for them, since they may be owed an extension. */
function isUnmarked({ doubts, status }: Row): boolean {
  // Parts to mark by hand have a list of their own.
  return doubts.some((kind) => kind !== "unmarked") || status === "late";
}

export function headingsOf(queue: Queue, filter: Filter): Heading[] {
  const headings = withEveryMember(queue, filter);
  // A group whose members are in several sections is listed under the first.
  const firsts = new Set(oneForEachLine(headings.flatMap(({ rows }) => rows)));
  const linesOf = ({ kind, rows }: Heading): Row[] =>
    kind === "pair" ? rows : kind ? oneForEachLine(rows) : rows.filter((row) => firsts.has(row));
  return headings.map((heading) => ({ ...heading, rows: linesOf(heading) })).filter(({ rows }) => rows.length > 0);
}

function withEveryMember(queue: Queue, { list, section, search, listed, part }: Filter): Heading[] {
  const byId = new Map(queue.rows.map((row) => [row.id, row]));
  const rowsOf = (ids: string[]): Row[] => ids.flatMap((id) => byId.get(id) ?? []);
  // Work that is matched to nobody is in no section, so it is every TA's business.
  const inSection = (row: Row): boolean => !section || row.section === section || row.candidates !== undefined;
  const words = simpleWords(search);
  const searchable = ({ name, id }: Row): string => simpleWords(`${name} ${id}`).join(" ");
  const isFound = (row: Row): boolean => words.every((word) => searchable(row).includes(word));

  switch (list) {
    case "flagged": {
      const rows = queue.rows.filter((row) => inSection(row) && (wasFlagged(row) || listed.has(row.id)));
      return bySection(rows).map((heading) => ({ ...heading, isFlagged: true }));
    }
    case "everyone":
      return bySection(queue.rows.filter((row) => inSection(row) && isFound(row)));
    case "hand": {
      const rows = queue.rows.filter((row) => inSection(row) && manualOf(row, part));
      return bySection(rows).map((heading) => ({ ...heading, part, isByHand: true }));
    }
    case "groups":
      return queue.faults.flatMap(({ part, description, ids }): Heading | [] => {
        const rows = rowsOf(ids).filter(inSection).sort(byName);
        return rows.length > 0 ? { title: `${part}: ${description}`, rows, kind: "group", part } : [];
      });
    case "pairs":
      return linked(queue.pairs).flatMap((pairs): Heading | [] => {
        const rows = rowsOf([...new Set(pairs.flatMap(({ a, b }) => [a, b]))]);
        return rows.some(inSection) ? { title: likeness(pairs), rows, kind: "pair", pairs } : [];
      });
  }
}

function likeness(pairs: Queue["pairs"]): string {
  if (pairs.every(({ identical }) => identical)) return "Identical files";
  const percents = new Set([pairs.at(-1)!, pairs[0]].map(({ score }) => percent(score)));
  return `${[...percents].join(" to ")} alike`;
}

/** How many students, groups or pairs a list has. */
export function sizeOf(headings: Heading[]): number {
  return headings.reduce((sum, { kind, rows }) => sum + (kind ? 1 : rows.length), 0);
}

export function leftIn(headings: Heading[]): number {
  return headings.flatMap((heading) => heading.rows.filter((row) => progressOf(row, heading) === "open")).length;
}

/** Those who were dealt with stay in the queue, so that a TA sees who is done. */
export function wasFlagged(row: Row): boolean {
  return row.held || isUnmarked(row) || row.review.length + row.settled.length > 0;
}

function bySection(rows: Row[]): Heading[] {
  const hasSections = rows.some(({ section }) => section);
  return sectionsOf(rows).map((section) => ({
    title: section || (hasSections ? "No section" : "Students"),
    rows: rows.filter((row) => row.section === section).sort(byName),
  }));
}

const { compare } = new Intl.Collator("en", { numeric: true });

export function sectionsOf(rows: Row[]): string[] {
  return [...new Set(rows.map(({ section }) => section))].sort(compare);
}

export function byName(one: { name: string }, other: { name: string }): number {
  return compare(one.name, other.name);
}
