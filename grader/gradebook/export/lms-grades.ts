import type { Row } from "../../core/model/overview.ts";
import type { Lms } from "../lms.ts";
import { type Roster, withoutTextMarks } from "../roster/roster.ts";
import type { Member } from "../students/member.ts";
import { asText, toCsv } from "./sheets.ts";

/** A mark that is safe to publish. Any other is left out altogether, since a blank cell can erase a mark in the LMS. */
export interface Published {
  student: Pick<Member, "id" | "fileName" | "person" | "attempts" | "group" | "history">;
  /** The key of the attempt that counts. */
  attempt?: string;
  row: Row;
}

const BYTE_ORDER_MARK = "\uFEFF";

/** upload/grades.csv: the roster's own cells for who each student is, and the mark. */
export function uploadSheet(published: Published[], roster: Roster | undefined, title: string): Buffer {
  if (!roster) {
    const rows = published.map(({ row }) => [asText(row.id), asText(row.name), row.total]);
    return Buffer.from(toCsv([["id", "name", "grade"], ...rows]));
  }
  const { table, columns, worksheet } = roster;
  const { lms, of } = columns;
  const kept = keptColumns(roster);
  const byPerson = new Map(published.map((each) => [each.student.person, each.row]));
  const rows = roster.people.flatMap((person) => {
    const row = byPerson.get(person);
    if (!row) return [];
    const cell = (at: number): string => {
      if (lms === "blackboard" && at === of.feedback) return feedback(person.row[at], row, title);
      // Moodle takes the comments back, so they must stay exactly as they are.
      if (worksheet?.comments?.includes(at)) return person.row[at];
      return asText(columns.ids.includes(at) ? withoutTextMarks(person.row[at]) : person.row[at]);
    };
    return [kept.map((at) => (at === "mark" ? String(row.total) : cell(at)))];
  });

  const sheet = [uploadHeader(roster), ...rows];
  if (lms === "d2l") sheet.forEach((row, at) => row.push(at === 0 ? endHeading(roster) : "#"));
  const delimiter = DELIMITERS[lms]?.includes(table.delimiter) === false ? "," : table.delimiter;
  const text = toCsv(sheet, { delimiter, newline: "\r\n", quotes: lms === "blackboard" });
  if (table.encoding === "utf-16" && lms === "blackboard") return Buffer.from(BYTE_ORDER_MARK + text, "utf16le");
  return Buffer.from(table.encoding === "utf-8" ? text : BYTE_ORDER_MARK + text);
}

export function uploadHeader(roster: Roster): string[] {
  return keptColumns(roster).map((at) => (at === "mark" ? roster.item.heading : roster.table.header[at]));
}

/** A spreadsheet may have saved the roster with a separator that the LMS does not take. */
const DELIMITERS: Partial<Record<Lms, string[]>> = { d2l: [","], canvas: [",", ";"], blackboard: [",", "\t"] };

function endHeading({ table, columns }: Roster): string {
  return table.header[columns.of.end ?? -1] ?? "End-of-Line Indicator";
}

/** Other grade items are never given back: they may have changed in the LMS since the export. */
function keptColumns({ table, columns: { lms, ids, of }, item }: Roster): (number | "mark")[] {
  const all = table.header.map((_, at) => at);
  const inOrder = (wanted: (number | undefined)[]): number[] => all.filter((at) => wanted.includes(at));
  switch (lms) {
    case "d2l":
      return [...inOrder(ids), "mark"];
    case "canvas":
      return [...all.slice(0, Math.max(of.section ?? 0, of.id!, of.number ?? 0, of.username ?? 0) + 1), "mark"];
    case "moodle":
      return all.map((at) => (at === item.column ? "mark" : at));
    case "blackboard": {
      const firstItem = table.header.findIndex((heading) => /\|\d+$/.test(heading));
      const notes = of.feedback === undefined ? [] : all.filter((at) => /Notes|Feedback/.test(table.header[at]));
      const isItem = (at: number): boolean => table.header[at].includes("|");
      return [...(firstItem < 0 ? all : all.slice(0, firstItem)), "mark", ...notes.filter((at) => !isItem(at))];
    }
    case "plain":
      return [...inOrder([...ids, of.family, of.given, of.name]), "mark"];
  }
}

/** Blackboard takes no files in bulk, only a line of text. What a teacher wrote there stays. */
function feedback(written: string, { parts, style }: Row, title: string): string {
  const start = `${title}: `;
  if (written.trim() !== "" && !written.startsWith(start)) return written;
  return parts.length > 0
    ? `${start}${parts.map(({ id, earned }) => `${id} ${earned}`).join(", ")}, style ${style}`
    : "";
}
