// The rows of `it.each`, and a name for each.
import { format, objDisplay } from "@vitest/utils/display";
import { state } from "./state.ts";

/** A table is a list, or a template whose first line names the columns. */
export function rowsOf(table: unknown[], cells: unknown[]): unknown[] {
  if (!Array.isArray(table)) throw new TypeError("each() needs an array of rows, or a template.");
  if (!Object.hasOwn(table, "raw")) return table;
  const columns = String(table[0])
    .split("|")
    .map((name) => name.trim());
  return Array.from({ length: Math.floor(cells.length / columns.length) }, (_, row) =>
    Object.fromEntries(columns.map((name, column) => [name, cells[row * columns.length + column]])),
  );
}

export function titleFor(template: string, row: unknown[], index: number): string {
  let used = 0;
  return template.replace(/%[sdifjoOcp#$%]|\$#|\$(\w+(?:\.\w+)*)/g, (found, path?: string) => {
    if (path !== undefined) return member(row, path.split(".")) ?? found;
    if (found === "%%") return "%";
    if (/[#$]$/.test(found)) return String(found === "%$" ? index + 1 : index);
    if (used >= row.length) return found;
    return found === "%p" ? objDisplay(row[used++]) : format(found, row[used++]);
  });
}

function member(row: unknown[], path: string[]): string | undefined {
  const owner = /^\d+$/.test(path[0]) && state.dialect !== "jest" ? row : row[0];
  if (typeof owner !== "object" || owner === null || !(path[0] in owner)) return undefined;
  const value = path.reduce<unknown>((found, key) => Object(found)[key], owner);
  return typeof value === "string" && state.dialect === "jest" ? value : objDisplay(value);
}
