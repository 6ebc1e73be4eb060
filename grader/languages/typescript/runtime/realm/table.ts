// What `console.table` prints. No library has it apart from the rest of Node.
import util, { inspect } from "node-inspect-extracted";
import {
  bareList,
  inherits,
  isArray,
  keys,
  mapEach,
  setEach,
  toText,
  unbind,
} from "../../../../core/values/originals.ts";

const { create, hasOwn } = Object;
const [MAP, SET] = [Map.prototype, Set.prototype];
const repeat = unbind(String.prototype.repeat);
/** How many of a terminal's columns a text takes. The library's types leave it out. */
const { getStringWidth } = util as unknown as { getStringWidth: (text: string) => number };

/** A heading, then a cell for each row. */
type Column = (string | undefined)[];

const isObject = (value: unknown): value is Record<string, unknown> =>
  (typeof value === "object" && value !== null) || typeof value === "function";

export function table(data: object, wanted?: string[]): string {
  return draw(inherits(MAP, data) || inherits(SET, data) ? collectionColumns(data) : objectColumns(data, wanted));
}

function cell(value: unknown): string {
  const depth = isObject(value) && !isArray(value) && keys(value).length > 2 ? -1 : 0;
  return inspect(value, { depth, maxArrayLength: 3, breakLength: Infinity });
}

function collectionColumns(data: object): Column[] {
  const index: Column = bareList(["(iteration index)"]);
  const names: Column = bareList(["Key"]);
  const values: Column = bareList(["Values"]);
  const isMap = inherits(MAP, data);
  (isMap ? mapEach : setEach)(data, (value: unknown, key: unknown) => {
    const row = index.length;
    index[row] = toText(row - 1);
    names[row] = cell(key);
    values[row] = cell(value);
  });
  return isMap ? [index, names, values] : [index, values];
}

function objectColumns(data: object, wanted?: string[]): Column[] {
  const index: Column = bareList(["(index)"]);
  const values: Column = bareList(["Values"]);
  const named: Record<string, Column> = create(null);
  const rows = keys(data);
  for (let row = 1; row <= rows.length; row++) {
    const item = (data as Record<string, unknown>)[(index[row] = rows[row - 1])];
    if (!wanted && !isObject(item)) values[row] = cell(item);
    const names = wanted ?? (isObject(item) ? keys(item) : []);
    for (let i = 0; i < names.length; i++) {
      const column = (named[names[i]] ??= bareList([toText(names[i])]));
      if (isObject(item) && hasOwn(item, names[i])) column[row] = cell(item[names[i]]);
    }
  }
  const columns = bareList([index]);
  for (const name in named) columns[columns.length] = named[name];
  if (values.length > 1) columns[columns.length] = values;
  return columns;
}

const widthOf = (text: string = ""): number => getStringWidth(text);

function draw(columns: Column[]): string {
  const widths = bareList<number>();
  for (let c = 0; c < columns.length; c++) {
    widths[c] = 0;
    for (let row = 0; row < columns[c].length; row++) {
      const width = widthOf(columns[c][row]);
      if (width > widths[c]) widths[c] = width;
    }
  }
  const across = (left: string, between: string, right: string, fill: (c: number) => string): string => {
    let text = left;
    for (let c = 0; c < columns.length; c++) text += (c > 0 ? between : "") + fill(c);
    return text + right;
  };
  const rule = (c: number): string => repeat("─", widths[c] + 2);
  const line = (row: number): string =>
    across("│ ", " │ ", " │\n", (c) => (columns[c][row] ?? "") + repeat(" ", widths[c] - widthOf(columns[c][row])));

  let text = across("┌", "┬", "┐\n", rule) + line(0) + across("├", "┼", "┤\n", rule);
  for (let row = 1; row < columns[0].length; row++) text += line(row);
  return text + across("└", "┴", "┘", rule);
}
