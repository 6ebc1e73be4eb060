import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import Papa from "papaparse";
import { DozenError } from "../../core/model/errors.ts";
import { listed } from "../lists.ts";
import { textOf, UNREADABLE } from "../../core/text/read-source.ts";
import { findColumns } from "./columns.ts";
import type { Table } from "./table.ts";

const MAX_MB = 50;
const DELIMITERS = [",", ";", "\t", "|"];
/** A title, a `sep=` line or empty rows may stand above the header. */
const HEADER_WITHIN = 30;
/** By the byte order mark, which is all that `textOf` goes by. The upload goes back in the same form. */
const MARKED = { none: "utf-8", "utf-8": "utf-8 with mark", "utf-16le": "utf-16", "utf-16be": "utf-16" } as const;

/** How to tell a file's header from the rows above it. */
export interface HeaderTest {
  /** How many of a row's headings are known, if it could be the header. */
  known(row: string[]): number | undefined;
  /** The message for a file that has no such row. `found` says what it has instead. */
  refusal(found: string): string;
}

/** Reads an LMS's export, also after a spreadsheet has saved it again. */
export function readTable(path: string): Table {
  return readCells(path, {
    known(row) {
      const columns = findColumns(row);
      return columns && columns.ids.length + Object.keys(columns.of).length;
    },
    refusal: (found) =>
      `${path} has no id column (${found}). ` +
      "Export it with OrgDefinedId or Username (D2L, Blackboard), ID (Canvas) or Identifier (Moodle).",
  }).table;
}

/** Any table. `numbers` has the number that a spreadsheet shows for each of its rows. */
export function readCells(path: string, test: HeaderTest): { table: Table; numbers: number[] } {
  if (statSync(path).size > MAX_MB * 2 ** 20) {
    throw new DozenError(`${path} is over ${MAX_MB} MB, too large for a roster. Give the gradebook's CSV export.`);
  }
  const bytes = readFileSync(path);
  const text = textOf(bytes);
  checkText(path, text);

  const [best] = DELIMITERS.flatMap((delimiter) => findHeader(text, delimiter, test)).sort((a, b) => b.known - a.known);
  if (!best) {
    const headings = listed(Papa.parse<string[]>(text.trim(), { preview: 1 }).data[0] ?? [], 8);
    throw new DozenError(test.refusal(headings ? `it starts with ${headings}` : "it is empty"));
  }
  const { delimiter, at } = best;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const fault = errors.find(({ row = 0 }) => row >= at);
  if (fault) {
    throw new DozenError(`${path} has a stray quotation mark in row ${fault.row! + 1}. Mend it, or export it again.`);
  }
  const header = data[at].map((cell) => cell.trim());
  while (header.at(-1) === "") header.pop();
  const filled = [...data.keys()].filter((row) => row > at && data[row].some((cell) => cell.trim() !== ""));
  const rows = filled.map((row) => data[row]);
  const long = rows.find((row) => row.slice(data[at].length).some((cell) => cell.trim() !== ""));
  if (long) {
    const mend = `Put quotation marks around any cell that holds "${delimiter}", or export it again.`;
    throw new DozenError(`${path} has more cells than headings in row ${data.indexOf(long) + 1}. ${mend}`);
  }
  const table = {
    file: basename(path),
    header,
    rows: rows.map((row) => header.map((_, i) => row[i] ?? "")),
    delimiter,
    encoding: MARKED[getBOMEncoding(bytes) ?? "none"],
  };
  return { table, numbers: filled.map((row) => row + 1) };
}

function checkText(path: string, text: string): void {
  if (text.includes("\0")) {
    throw new DozenError(`${path} is not CSV text; it may be a spreadsheet's own format. Save it as "CSV UTF-8".`);
  }
  const line = text.split("\n").findIndex((each) => each.includes(UNREADABLE)) + 1;
  if (line > 0) {
    const mend = 'Save it as UTF-8 ("CSV UTF-8" in Excel), or export it again.';
    throw new DozenError(
      `${path} has letters on line ${line} that are not Unicode, so names could be misread. ${mend}`,
    );
  }
}

/** Each of the first rows that could be the header, with how many of its headings are known. */
function findHeader(
  text: string,
  delimiter: string,
  test: HeaderTest,
): { delimiter: string; at: number; known: number }[] {
  const { data } = Papa.parse<string[]>(text, { delimiter, preview: HEADER_WITHIN });
  return data.flatMap((row, at) => {
    const known = test.known(row.map((cell) => cell.trim()));
    return known === undefined ? [] : [{ delimiter, at, known }];
  });
}
