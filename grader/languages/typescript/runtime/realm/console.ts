// `console` and `process.stdout`. Until the host wants the output, they do no work at all.
import { apply } from "../../../../core/values/originals.ts";
import type { Printer } from "./printer.ts";
import type { AskHost } from "./protocol.ts";

const PRINTING = `log info warn error debug dirxml dir table trace group groupCollapsed groupEnd count countReset time
  timeLog timeEnd`.split(/\s+/) as (keyof Printer)[];
/** In Node these do nothing either, unless a terminal or a debugger is attached. */
const SILENT = ["clear", "profile", "profileEnd", "timeStamp"];
const { isView } = ArrayBuffer;
const NativeTypeError = TypeError;

let printer: Printer;
let wanted = true;

/** The printer is large, so the host loads it only for a run whose output it wants. */
export const usePrinter = (loaded: Printer): void => void (printer = loaded);

/** Makes the next print ask the host afresh whether output is wanted. */
export const listenAgain = (): void => void (wanted = true);

export function makeOutput(host: AskHost): { console: object; write: (chunk: unknown) => boolean } {
  const method =
    (name: keyof Printer) =>
    (...items: unknown[]): void => {
      if ((wanted &&= host("listening") as boolean)) apply(printer[name], undefined, items);
    };
  const [complain, print] = [method("assert"), method("write")];
  return {
    console: {
      ...Object.fromEntries(PRINTING.map((name) => [name, method(name)])),
      ...Object.fromEntries(SILENT.map((name) => [name, () => {}])),
      assert: (holds: unknown, ...items: unknown[]) => (holds ? undefined : apply(complain, undefined, items)),
    },
    write(chunk) {
      if (typeof chunk !== "string" && !isView(chunk)) {
        throw new NativeTypeError('The "chunk" argument must be of type string');
      }
      print(chunk);
      return true;
    },
  };
}
