import { sumPoints } from "../../core/marking/marks.ts";
import Papa from "papaparse";
import type { Change, Row } from "../../core/model/overview.ts";
import { statusOf } from "../../core/model/status-of.ts";

type Cell = string | number | null | undefined;

/** Keeps a spreadsheet from running a name as a formula. A lone dash, which Moodle writes for "none", is harmless. */
export function asText(cell: string): string {
  return /^\s*([=+@]|-.)|^[\t\r]/s.test(cell) ? `'${cell}` : cell;
}

export function toCsv(rows: Cell[][], settings: Papa.UnparseConfig = {}): string {
  return Papa.unparse(rows, { newline: "\n", ...settings }) + (settings.newline ?? "\n");
}

/** Each column shows the field of its name. */
function sheet<Column extends string>(columns: Column[], rows: Partial<Record<NoInfer<Column>, Cell>>[]): string {
  const safe = (cell: Cell): Cell => (typeof cell === "string" ? asText(cell) : cell);
  return toCsv([columns, ...rows.map((row) => columns.map((column) => safe(row[column])))]);
}

export function gradesSheet(rows: Row[]): string {
  const unmarked = ({ manual = [], status }: Row): string[] =>
    manual.flatMap(({ id, earned }) => (status === "graded" && earned === undefined ? `${id} is not yet marked.` : []));
  const shown = rows.map((row) => ({ ...row, review: [...row.review, ...unmarked(row)].join(" ") }));
  return sheet(["id", "name", "status", "base", "style", "total", "letter", "review"], shown);
}

/** Where there is no mark, `before` and `after` hold the status. */
export function changesSheet(changes: Change[]): string {
  const shown = changes.map(({ before, after, ...rest }) => {
    const change = before.total === null || after.total === null ? null : sumPoints([after.total, -before.total]);
    return { ...rest, before: before.total ?? statusOf(before), after: after.total ?? statusOf(after), change };
  });
  return sheet(["id", "name", "before", "after", "change", "why"], shown);
}

export function leftOutSheet(rows: Row[]): string {
  const shown = rows.flatMap((row) => (row.leftOut ? { ...row, why: row.leftOut } : []));
  return sheet(["id", "name", "status", "why"], shown);
}
