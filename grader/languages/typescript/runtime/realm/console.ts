// `console`, `process.stdout` and `process.stderr`. Until the host wants the output, they do no work at all.
import { apply, put } from "../../../../core/values/originals.ts";
import { nextTick } from "./loop.ts";
import type { makePrinter, Method, Printer } from "./printer.ts";
import { BYTES_OR_TEXT, received } from "./received.ts";
import type { AskHost, Stream } from "./protocol.ts";

declare const host: AskHost;

const PRINTING = `log info debug dirxml dir table group groupCollapsed groupEnd count countReset time timeLog
  timeEnd`.split(/\s+/) as Method[];
const COMPLAINING: Method[] = ["warn", "error", "trace"];
/** In Node these do nothing either, unless a terminal or a debugger is attached. */
const SILENT = ["clear", "profile", "profileEnd", "timeStamp"];
const { isView } = ArrayBuffer;
const NativeTypeError = TypeError;

type Write = (chunk: unknown, ...rest: unknown[]) => boolean;

let printer: Printer;
const wanted = { printed: true, stderr: true };

/** The printer is large, so the host loads it only for a run whose output it wants. */
export const usePrinter = (loaded: Printer): void => void (printer = loaded);

/** For `util.inspect`. One that loads after a student's code may have been tampered with, so it cannot print. */
export function printerToBorrow(): Printer {
  const muted: AskHost = (what, text) =>
    (what === "lacks" || what === "promise-state" || what === "promise-result") && host(what, text);
  return (printer ??= (host("script", "printer") as unknown as typeof makePrinter)(muted));
}

/** Makes the next print ask the host afresh whether output is wanted. */
export const listenAgain = (): void => void (wanted.printed = wanted.stderr = true);

const method =
  (name: Method, stream: Stream) =>
  (...items: unknown[]): void => {
    if ((wanted[stream] &&= host("listening", stream) as boolean)) apply(printer[name], undefined, items);
  };

function writerTo(stream: Stream): Write {
  const print = method("write", stream);
  return (chunk, encoding, done = encoding) => {
    if (typeof chunk !== "string" && !isView(chunk)) {
      const error = new NativeTypeError(`The "chunk" argument must be ${BYTES_OR_TEXT}. Received ${received(chunk)}`);
      put(error, "code", "ERR_INVALID_ARG_TYPE");
      throw error;
    }
    print(chunk, stream);
    if (typeof done === "function") nextTick(() => done());
    return true;
  };
}

export function makeOutput(): { console: object; stdout: Write; stderr: Write; prompt(text: string): void } {
  const [complain, print] = [method("assert", "stderr"), method("write", "printed")];
  return {
    console: {
      ...Object.fromEntries(PRINTING.map((name) => [name, method(name, "printed")])),
      ...Object.fromEntries(COMPLAINING.map((name) => [name, method(name, "stderr")])),
      ...Object.fromEntries(SILENT.map((name) => [name, () => {}])),
      assert: (holds: unknown, ...items: unknown[]) => (holds ? undefined : apply(complain, undefined, items)),
    },
    stdout: writerTo("printed"),
    stderr: writerTo("stderr"),
    prompt: (text) => print(text, "prompt"),
  };
}
