import { DozenError } from "../../core/model/errors.ts";
import { simplify } from "../../core/text/simplify.ts";
import { LMS_NAMES } from "../lms.ts";
import { groupBy, listed, unique } from "../lists.ts";
import { type Columns, findColumns, moodleDates } from "./columns.ts";
import { findItem, type Item } from "./item.ts";
import { type Listing, readMarkCell, readWorksheet } from "./listings.ts";
import type { Table } from "./table.ts";
import { findWorksheet, type Worksheet } from "./worksheet.ts";

export interface Person {
  id: string;
  /** Given name first. Empty if the roster has no names. */
  name: string;
  /** Empty where the roster does not tell the two apart. */
  familyFirst: string;
  section: string;
  /** The id, then the student number, username and email address, where the roster has them. */
  keys: string[];
  /** The roster's own cells. */
  row: string[];
  listing: Listing;
  account?: Account;
}

/** A person as GitHub Classroom knows them. */
export interface Account {
  login: string;
  team?: string;
  repository?: string;
}

export interface Roster {
  table: Table;
  columns: Columns;
  item: Item;
  /** Only for Moodle. */
  worksheet?: Worksheet;
  people: Person[];
  warnings: string[];
}

export function readRoster(stored: Table, item: string | undefined, title: string, outOf: number): Roster {
  const table = trimmed(stored);
  const columns = findColumns(table.header);
  if (!columns) throw new DozenError(`The roster in class.json has no id column. Give it again with --roster.`);
  const rows = table.rows.filter((row) => columns.ids.every((at) => row[at] !== table.header[at]));
  const everyone = rows
    .map((row) => readPerson(row, table, columns))
    .filter((person) => !isTestStudent(person, columns));
  const people = withoutRepeats(everyone.filter(isStudent), table.file);
  if (people.length === 0) throw new DozenError(`${table.file} lists no students. Export the gradebook again.`);

  // In Canvas, rows such as "Points Possible" have a name and no id.
  const noId = everyone.filter(({ id, name }) => id === "" && name !== "" && columns.lms !== "canvas");
  const counted = { ...table, rows: columns.lms === "canvas" ? rows : people.map(({ row }) => row) };
  const found = findItem(counted, columns, item, title);
  const worksheet = columns.lms === "moodle" ? findWorksheet(counted, columns, found.column!) : undefined;
  const listings = worksheet && readWorksheet(counted.rows, worksheet);
  for (const [at, person] of people.entries()) {
    const { row } = person;
    const { signOfWork, exemption } = readMarkCell(row[found.column ?? -1]);
    const listing = listings?.[at] ?? { group: row[columns.of.team ?? -1] || undefined };
    person.listing = { ...listing, signOfWork: listing.signOfWork ?? signOfWork, exemption };
    if (worksheet?.name) person.name ||= tidy(row[worksheet.name]);
  }
  const warnings = [
    noId.length > 0 && `Rows of ${table.file} with no id were passed over: ${listed(noId.map(({ name }) => name))}.`,
    found.max !== undefined &&
      found.max !== outOf &&
      `The grade item is out of ${found.max} in ${LMS_NAMES[columns.lms]}, but the marks are out of ${outOf}. ` +
        "They are not scaled: change the item before you upload.",
    found.column === undefined &&
      columns.lms !== "plain" &&
      `${table.file} has no grade item, so the upload names a new one: "${found.heading}".`,
  ];
  return { table, columns, item: found, worksheet, people, warnings: warnings.filter((each) => each !== false) };
}

/** Moodle's comments, which follow its dates, keep their own spaces unless the whole row is padded. */
function trimmed(table: Table): Table {
  const last = moodleDates(table.header)?.graded ?? Infinity;
  const trim = (row: string[]): string[] =>
    row.map((cell, at) => (at > last && row[0] === row[0].trim() ? cell : cell.trim()));
  return { ...table, rows: table.rows.map(trim) };
}

function readPerson(row: string[], { file, header }: Table, { lms, ids, of }: Columns): Person {
  const cell = (at: number | undefined): string => tidy(row[at ?? -1]);
  const written = ids.map((at) => bareId(cell(at))).find(Boolean) ?? "";
  if (isRewrittenId(written)) {
    throw new DozenError(
      `${file} has the id ${written}: a spreadsheet has rewritten the ids as numbers, and may have lost digits. ` +
        "Export the roster again, and give it without saving it from a spreadsheet.",
    );
  }
  // Moodle writes "Participant 48213".
  const id = lms === "moodle" ? (/\d+$/.exec(written)?.[0] ?? "") : written;
  const others = [of.orgId, of.number, of.username, of.email].map((at) => bareId(cell(at)));
  const keys = unique([id, written, ...others].filter(Boolean));
  const login = cell(of.github).replace(/^@/, "");
  const team = login && cell(header.findIndex((heading) => simplify(heading) === "groupname"));
  return {
    id,
    ...readName(cell(of.given), cell(of.family), cell(of.name)),
    section: cell(of.section),
    keys,
    row,
    listing: {},
    account: login ? { login, team: team || undefined } : undefined,
  };
}

export function isRewrittenId(id: string): boolean {
  return /^\d+([.,]\d+)?E\+\d+$|^\d{1,3}([., ']\d{3})+$|^\d+[.,]0+$/i.test(id);
}

export function tidy(cell = ""): string {
  return cell.normalize().replace(/\s+/g, " ").trim();
}

/** Less the marks that D2L and spreadsheets use to keep an id from being read as a number. */
export function bareId(cell: string): string {
  return withoutTextMarks(cell).replace(/^#/, "").trim();
}

/** Less the spreadsheets' marks alone. No LMS knows them. */
export function withoutTextMarks(cell: string): string {
  return cell.replace(/^="(.*)"$/, "$1").replace(/^'/, "");
}

function readName(given: string, family: string, whole: string): Pick<Person, "name" | "familyFirst"> {
  // In German, "Name" beside "Vorname" is the family name.
  if (given && !family && !whole.includes(given)) family = whole;
  else if (whole && !(given && family)) [family, given] = /^([^,]+), *(.+)$/.exec(whole)?.slice(1) ?? ["", whole];
  return { name: `${given} ${family}`.trim(), familyFirst: given && family ? `${family} ${given}` : "" };
}

/** A row with no id is not one, and nor is a line of totals that a spreadsheet added. */
function isStudent({ id, name }: Person): boolean {
  return name === "" ? !/^(totals?|sum|average|mean|median|count)?$/.test(simplify(id)) : id !== "";
}

function isTestStudent({ name, keys }: Person, { lms, of }: Columns): boolean {
  const hasNumber = of.number !== undefined && keys.length > 2;
  return lms === "canvas" && simplify(name) === "teststudent" && !hasNumber;
}

/** A student in two sections may be listed twice. Two people with one id cannot be told apart. */
function withoutRepeats(people: Person[], file: string): Person[] {
  return [...groupBy(people, ({ id }) => id)].map(([id, same]) => {
    const names = unique(same.map(({ name, keys }) => name || keys.join(" ")));
    if (names.length > 1)
      throw new DozenError(`${file} gives the id ${id} to ${names.join(" and ")}. Mend the roster.`);
    return same[0];
  });
}
