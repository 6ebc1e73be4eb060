// Reads the files of groups, extensions and times, and GitHub Classroom's, however a spreadsheet saved them.
import { DozenError } from "../../core/model/errors.ts";
import { simplify } from "../../core/text/simplify.ts";
import { listed, unique } from "../lists.ts";
import type { ListKind, ListRow, StudentList } from "../store/student-list.ts";
import { columnsWith, type Role } from "./columns.ts";
import { isGroupName } from "./group-work.ts";
import { readCells } from "./read-table.ts";
import { isRewrittenId, tidy } from "./roster.ts";
import { readTypedTimes } from "./typed-times.ts";

/** The heading that each file is said to have, and then the others that it may have, as `simplify` leaves them. */
const VALUES: Record<ListKind, string[]> = {
  groups: "group groupname team teamname projectgroup pair groupcode groupnumber groupid groupe gruppe grupo".split(
    " ",
  ),
  extensions: "due newduedate newdeadline extendedto until extension duedate deadline".split(" "),
  times: "submitted submissiontimestamp submittedat submissiontime pushedat timestamp time".split(" "),
  classroom: ["githubusername", "githublogin", "github"],
};
const NAMING: Role[] = ["orgId", "id", "number", "username", "email"];
/** Classroom's grades file and Canvas's file of groups have these. */
const OTHER_IDS = /^(rosteridentifier|canvasuserid)$/;
/** A file may have a row for each group, with a column for each member. */
const MEMBER = /^(student|member|partner)(\d|[a-f])?$/;

interface Layout {
  value: number;
  /** For each student in a row, the ways to name them. Each way is the cells of some columns. */
  students: number[][][];
  login: number;
  team: number;
  repository: number;
}

export function readList(path: string, kind: ListKind): StudentList {
  const wanted = kind === "classroom" ? "identifier and github_username" : `student and ${VALUES[kind][0]}`;
  const { table, numbers } = readCells(path, {
    known: (header) => (layoutOf(header, kind) ? header.filter(Boolean).length : undefined),
    refusal: (found) => `${path} lacks the columns ${wanted} (${found}). Give it a row with those headings.`,
  });
  const layout = layoutOf(table.header, kind)!;
  const rows = table.rows.flatMap((cells, at) => {
    const tidied = cells.map(tidy);
    const isHeader = tidied.every((cell, column) => cell === table.header[column]);
    return isHeader ? [] : rowsIn(tidied, numbers[at], layout);
  });
  const refuse = ({ row }: ListRow, cause: string): never => {
    throw new DozenError(`${path}, row ${row}: ${cause}`);
  };
  for (const row of rows) {
    const id = row.student.find(isRewrittenId);
    if (id)
      refuse(row, `a spreadsheet has rewritten the id ${id} as a number. Format the column as text, and mend it.`);
    if (row.student.length === 0 && !row.repository) refuse(row, `no student is named beside "${row.value}".`);
  }
  if (kind === "groups") return { file: table.file, rows: withGroupNames(rows, refuse) };
  if (kind === "classroom") return { file: table.file, rows };
  const times = readTypedTimes(rows.map(({ value }) => value));
  const timed = rows.map((row, at) => {
    const needsClock = kind === "times" && times[at]?.includes("T") === false;
    if (row.value === "" || (times[at] && !needsClock)) return { ...row, value: times[at] ?? "" };
    const isSerial = /^\d{5}([.,]\d+)?$/.test(row.value);
    const unread = isSerial ? "is a spreadsheet's number for a date" : "is not a time, or can be read in two ways";
    const cause = needsClock ? "has no time of day" : unread;
    return refuse(row, `"${row.value}" ${cause}. Write it as 2026-03-07 23:59.`);
  });
  return { file: table.file, rows: timed };
}

function layoutOf(header: string[], kind: ListKind): Layout | undefined {
  const headings = header.map(simplify);
  const first = (names: string[]): number => names.map((name) => headings.indexOf(name)).find((at) => at >= 0) ?? -1;
  const all = (pattern: RegExp): number[] => [...headings.keys()].filter((at) => pattern.test(headings[at]));
  const [value, login] = [first(VALUES[kind]), first(VALUES.classroom)];
  const members = all(MEMBER);
  const [given, family] = [columnsWith("given", header), columnsWith("family", header)];
  // Classroom's `name` is whatever the student has put on their profile.
  const isClassroom = login >= 0 && first(["identifier", "rosteridentifier"]) >= 0;
  const names = isClassroom ? [] : columnsWith("name", header);
  const ids = [...all(OTHER_IDS), ...NAMING.flatMap((role) => columnsWith(role, header))];
  const ways = [
    ...unique([...ids, ...members, ...names, ...(login >= 0 ? [login] : [])]).map((at) => [at]),
    ...(given.length > 0 && family.length > 0 ? [[given[0], family[0]]] : []),
  ];
  if (value < 0 || ways.length === 0) return undefined;
  const students = members.length > 1 ? members.map((at) => [[at]]) : [ways];
  return { value, students, login, team: first(["groupname"]), repository: first(["studentrepositoryname"]) };
}

function rowsIn(cells: string[], row: number, layout: Layout): ListRow[] {
  const [login, team, repository] = [layout.login, layout.team, layout.repository].map((at) => cells[at] || undefined);
  const value = cells[layout.value];
  const joined = (columns: number[]): string => tidy(columns.map((at) => cells[at]).join(" "));
  const students = layout.students
    .map((ways) => unique(ways.map(joined)).filter(Boolean))
    .filter((student) => student.length > 0);
  if (students.length === 0 && value !== "") students.push([]);
  return students.map((student) => ({ row, student, value, login, team, repository }));
}

function withGroupNames(rows: ListRow[], refuse: (row: ListRow, cause: string) => never): ListRow[] {
  const names = rows.map(({ value }) => value).filter(Boolean);
  const blank = rows.find(({ value }) => value === "");
  // Merged cells are saved like this.
  if (blank && names.length > 0 && unique(names).length === names.length) {
    refuse(blank, `${listed(blank.student, 1)} has no group, and no group has two students. Name it in every row.`);
  }
  return rows.map((row) => (isGroupName(row.value) ? row : { ...row, value: "" }));
}
