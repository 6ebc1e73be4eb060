import type { Crash } from "../../../core/model/execution.ts";
import type { CPython, Stop } from "./cpython.ts";
import type { Pointer } from "./memory.ts";

const MOST_ERROR_TEXT = 2000;

/** What an error that Python raised comes to, with no place yet. */
export function crashOf({ c, objects, memory, addresses }: CPython, error: Pointer): Crash {
  const isA = (variable: Pointer): boolean =>
    c.PyType_IsSubtype(objects.typeOf(error), memory.field(variable, 0)) !== 0;
  if (isA(addresses.PyExc_RecursionError)) return { kind: "too-deep" };
  if (isA(addresses.PyExc_MemoryError)) return { kind: "out-of-memory" };
  return { kind: "threw", error: objects.describe(error).slice(0, MOST_ERROR_TEXT) };
}

export function stoppedBy({ why }: Stop): Crash {
  if (why === "exit") return { kind: "threw", error: "SystemExit" };
  return why === "fault" ? { kind: "threw", error: "SystemError: Python itself stopped" } : { kind: why };
}
