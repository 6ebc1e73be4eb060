// What the console's methods print, by Node's own code for showing values. This is a script of its own, which is loaded
// before a student's code, and only for runs whose output is wanted.
import { format, inspect } from "node-inspect-extracted";
import { apply, inherits, NativeError, put, quote, toText, unbind } from "../../../../core/values/originals.ts";
import { showOpaqueValues } from "./opaque.ts";
import type { AskHost, Stream } from "./protocol.ts";
import { table } from "./table.ts";

const { create, getOwnPropertyDescriptors, getPrototypeOf } = Object;
const { now } = Date;
const replaceAll = unbind(String.prototype.replaceAll as (from: string, to: string) => string);
const slice = unbind(String.prototype.slice);
const errorHeading = unbind(NativeError.prototype.toString);
const decodeText = unbind(TextDecoder.prototype.decode);
const decoder = new TextDecoder();

type Plain = "log" | "info" | "warn" | "error" | "debug" | "dirxml" | "dir" | "table" | "trace" | "assert" | "write";
type Stateful = "group" | "groupCollapsed" | "groupEnd" | "count" | "countReset" | "time" | "timeLog" | "timeEnd";
export type Method = Plain | Stateful;
export type Printer = Record<Method, (...items: never[]) => void> & { format: typeof format; inspect: typeof inspect };

export function makePrinter(host: AskHost): Printer {
  let indent = "";
  const counts: Record<string, number> = create(null);
  const timers: Record<string, number> = create(null);

  const write = (text: string, kind: Stream | "prompt"): void => void host(kind, quote(text));
  const line = (text: string, stream: Stream = "printed"): void =>
    write(`${indent}${indent ? replaceAll(text, "\n", `\n${indent}`) : text}\n`, stream);
  const formatted = (items: unknown[]): string => apply(format, undefined, items);
  const log = (...items: unknown[]): void => line(formatted(items));
  const warn = (...items: unknown[]): void => line(formatted(items), "stderr");
  const group = (...label: unknown[]): void => {
    if (label.length > 0) line(formatted(label));
    indent += "  ";
  };
  const timeLog = (label: string = "default", ...items: unknown[]): void => {
    if (label in timers) line(`${label}: ${now() - timers[label]}ms${items.length > 0 ? ` ${formatted(items)}` : ""}`);
  };

  put(NativeError.prototype, inspect.custom, withHeading, false);
  showOpaqueValues(host);

  return {
    ...{ log, info: log, warn, error: warn, debug: log, dirxml: log, group, groupCollapsed: group, timeLog },
    ...{ format, inspect },
    write: (chunk: string | Uint8Array, kind: Stream | "prompt") =>
      write(typeof chunk === "string" ? chunk : decodeText(decoder, chunk), kind),
    dir: (item: unknown, options?: object) =>
      line(inspect(item, { customInspect: inherits(NativeError.prototype, item as object), ...options })),
    table: (data: unknown, columns?: string[]) =>
      typeof data === "object" && data !== null ? line(table(data, columns)) : log(data),
    trace: (...items: unknown[]) => line(items.length > 0 ? `Trace: ${formatted(items)}` : "Trace", "stderr"),
    assert: (...items: unknown[]) => {
      if (items.length === 0) return warn("Assertion failed");
      warn(`Assertion failed${typeof items[0] === "string" ? ":" : ""} ${formatted(items)}`);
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
