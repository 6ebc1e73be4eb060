// A console that prints much as Node's does. Until the host wants the output, it does no work at all.
import type { Host } from "./protocol.ts";

const LINE_WIDTH = 72;
const MOST_ITEMS = 100;
const MOST_DEPTH = 2;
const SILENT = ["groupEnd", "groupCollapsed", "time", "timeLog", "timeEnd", "count", "countReset", "clear"];

/** Installs `console`. The function that it returns makes it ask the host afresh whether output is wanted. */
export function installConsole(host: Host): () => void {
  let wanted = true;
  const log = (...items: unknown[]): void => {
    wanted &&= host("listening") && host("print", format(items) + "\n");
  };
  const assert = (holds: unknown, ...items: unknown[]): void => (holds ? undefined : log("Assertion failed", ...items));
  const printing = { log, info: log, warn: log, error: log, debug: log, table: log, dir: log, group: log, trace: log };
  const silent = Object.fromEntries(SILENT.map((name) => [name, () => {}]));
  Object.assign(globalThis, { console: { ...printing, ...silent, assert } });
  return () => void (wanted = true);
}

function format(items: unknown[]): string {
  const plain = (item: unknown): string => (typeof item === "string" ? item : inspect(item, 0));
  if (items.length < 2 || typeof items[0] !== "string") return items.map(plain).join(" ");
  const rest = items.slice(1);
  const first = items[0].replace(/%[sdifoO%]/g, (code) => {
    if (code === "%%") return "%";
    if (rest.length === 0) return code;
    return plain(code === "%i" ? Math.trunc(Number(rest.shift())) : rest.shift());
  });
  return [first, ...rest.map(plain)].join(" ");
}

function inspect(value: unknown, depth: number): string {
  if (typeof value === "string") return `'${value.replaceAll("\n", "\\n")}'`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > MOST_DEPTH) return Array.isArray(value) ? "[Array]" : "[Object]";

  const show = (item: unknown): string => inspect(item, depth + 1);
  if (Array.isArray(value)) return list("[", value, show, "]");
  if (value instanceof Set) return list(`Set(${value.size}) {`, [...value], show, "}");
  if (value instanceof Map) return list(`Map(${value.size}) {`, [...value], (pair) => pair.map(show).join(" => "), "}");
  const name = value.constructor && value.constructor !== Object ? `${value.constructor.name} ` : "";
  return list(`${name}{`, Object.entries(value), ([key, item]) => `${key}: ${show(item)}`, "}");
}

function list<T>(open: string, items: T[], show: (item: T) => string, close: string): string {
  if (items.length === 0) return open + close;
  const shown = Array.from(items.slice(0, MOST_ITEMS), show);
  if (items.length > MOST_ITEMS) shown.push(`... ${items.length - MOST_ITEMS} more items`);
  const line = shown.join(", ");
  const nested = shown.some((item) => /[\]}]$/.test(item));
  if (line.length <= LINE_WIDTH || !nested) return `${open} ${line} ${close}`;
  return `${open}\n  ${shown.join(",\n").replaceAll("\n", "\n  ")}\n${close}`;
}
