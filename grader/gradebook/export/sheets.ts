import Papa from "papaparse";
import type { Change, Row } from "../../core/model/overview.ts";

type Cell = string | number | null | undefined;

/** Keeps a spreadsheet from running a name as a formula. A lone dash, which Moodle writes for "none", is harmless. */
export function asText(cell: string): string {
  return /^\s*([=+@]|-.)|^[\t\r]/s.test(cell) ? `'${cell}` : cell;
}

export function toCsv(rows: Cell[][], settings: Papa.UnparseConfig = {}): string {
  return Papa.unparse(rows, { newline: "\n", ...settings }) + (settings.newline ?? "\n");
}

function sheet(header: string, rows: Cell[][]): string {
  const safe = rows.map((row) => row.map((cell) => (typeof cell === "string" ? asText(cell) : cell)));
  return toCsv([header.split(","), ...safe]);
}

export function gradesSheet(rows: Row[]): string {
  return sheet(
    "id,name,status,base,style,total,letter,review",
    rows.map((row) => [row.id, row.name, row.status, row.base, row.style, row.total, row.letter, row.review.join(" ")]),
  );
}

/** Where there is no mark, `before` and `after` hold the status. */
export function changesSheet(changes: Change[]): string {
  return sheet(
    "id,name,before,after,change,why",
    changes.map(({ id, name, before, after, why }) => {
      const change = before.total === null || after.total === null ? null : after.total - before.total;
      return [id, name, before.total ?? before.status, after.total ?? after.status, change, why];
    }),
  );
}

export function leftOutSheet(rows: Row[]): string {
  const leftOut = rows.filter((row) => row.leftOut);
  return sheet(
    "id,name,status,why",
    leftOut.map((row) => [row.id, row.name, row.status, row.leftOut]),
  );
}
