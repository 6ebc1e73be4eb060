// What the console's methods print, by Node's own code for showing values. This is a script of its own, which is loaded
// before a student's code, and only for runs whose output is wanted.
import { format, inspect } from "node-inspect-extracted";
import { apply, inherits, NativeError, put, quote, toText, unbind } from "../../../../core/values/originals.ts";
import type { AskHost } from "./protocol.ts";
import { table } from "./table.ts";

const { create, getOwnPropertyDescriptors, getPrototypeOf } = Object;
const { now } = Date;
const replaceAll = unbind(String.prototype.replaceAll as (from: string, to: string) => string);
const slice = unbind(String.prototype.slice);
const errorHeading = unbind(NativeError.prototype.toString);
const decodeText = unbind(TextDecoder.prototype.decode);
const decoder = new TextDecoder();

/** Only the engine can look inside these. */
const OPAQUE = [getPrototypeOf(new Map().keys()), getPrototypeOf(new Set().keys()), Promise.prototype];

type Method = "log" | "info" | "warn" | "error" | "debug" | "dirxml" | "dir" | "table" | "trace" | "assert" | "write";
type Stateful = "group" | "groupCollapsed" | "groupEnd" | "count" | "countReset" | "time" | "timeLog" | "timeEnd";
export type Printer = Record<Method | Stateful, (...items: never[]) => void>;

export function makePrinter(host: AskHost): Printer {
  let indent = "";
  const counts: Record<string, number> = create(null);
  const timers: Record<string, number> = create(null);

  const write = (text: string): void => void host("print", quote(text));
  const line = (text: string): void => write(`${indent}${indent ? replaceAll(text, "\n", `\n${indent}`) : text}\n`);
  const formatted = (items: unknown[]): string => apply(format, undefined, items);
  const log = (...items: unknown[]): void => line(formatted(items));
  const group = (...label: unknown[]): void => {
    if (label.length > 0) line(formatted(label));
    indent += "  ";
  };
  const timeLog = (label: string = "default", ...items: unknown[]): void => {
    if (label in timers) line(`${label}: ${now() - timers[label]}ms${items.length > 0 ? ` ${formatted(items)}` : ""}`);
  };

  put(NativeError.prototype, inspect.custom, withHeading, false);
  function showOpaque(this: object): object {
    host("lacks", "the printing of an iterator or a promise");
    return this;
  }
  for (const prototype of OPAQUE) put(prototype, inspect.custom, showOpaque, false);

  return {
    ...{ log, info: log, warn: log, error: log, debug: log, dirxml: log, group, groupCollapsed: group, timeLog },
    write: (chunk: string | Uint8Array) => write(typeof chunk === "string" ? chunk : decodeText(decoder, chunk)),
    dir: (item: unknown, options?: object) =>
      line(inspect(item, { customInspect: inherits(NativeError.prototype, item as object), ...options })),
    table: (data: unknown, columns?: string[]) =>
      typeof data === "object" && data !== null ? line(table(data, columns)) : log(data),
    trace: (...items: unknown[]) => line(items.length > 0 ? `Trace: ${formatted(items)}` : "Trace"),
    assert: (...items: unknown[]) => {
      if (items.length === 0) return line("Assertion failed");
      line(`Assertion failed${typeof items[0] === "string" ? ":" : ""} ${formatted(items)}`);
    },
    groupEnd: () => void (indent = slice(indent, 2)),
    count: (label: string = "default") => line(`${label}: ${(counts[label] = (counts[label] ?? 0) + 1)}`),
    countReset: (label: string = "default") => void delete counts[label],
    time: (label: string = "default") => void (timers[label] ??= now()),
    timeEnd: (label: string = "default") => {
      timeLog(label);
      delete timers[toText(label)];
    },
  };
}

/** Node shows an error by its stack, which there starts with the message. Here it holds only the sandbox's own frames. */
function withHeading(this: Error): Error {
  const shown = create(getPrototypeOf(this), getOwnPropertyDescriptors(this));
  put(shown, "stack", `${errorHeading(this)}\n    at <anonymous>`, false);
  put(shown, inspect.custom, undefined, false);
  return shown;
}
