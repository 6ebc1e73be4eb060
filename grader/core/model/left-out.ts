// A program is loaded again and again, each time without the piece that failed, until what is left loads.
import { type Crash, describeCrash } from "./execution.ts";
import type { Piece } from "./program.ts";
import type { Broken } from "./result.ts";

/** Each failure means loading again, so past these counts whole kinds of statement are left out at once. */
const FAILURES_UNTIL_ONLY_DECLARATIONS = 10;
const FAILURES_UNTIL_ONLY_FUNCTIONS = 50;

export interface LeftOut {
  piece: Piece;
  cause: Crash | { kind: "refused"; error: string } | { kind: "too-many-failures" };
}

/** Whether a piece is to be left out untried, after this many failures. */
export function isSuspect({ names }: Piece, isFunction: boolean, failures: number): boolean {
  if (failures >= FAILURES_UNTIL_ONLY_FUNCTIONS) return !isFunction;
  return failures >= FAILURES_UNTIL_ONLY_DECLARATIONS && names.length === 0;
}

export function asBroken({ piece: { file, from, to, names }, cause }: LeftOut, threw?: string): Broken {
  return { ...(file && { file }), from, to, line: from, names, message: messageFor(cause, threw) };
}

function messageFor(cause: LeftOut["cause"], threw?: string): string {
  if (cause.kind === "refused") return `This cannot be run (${cause.error}).`;
  if (cause.kind === "too-many-failures") return "Too many statements before this failed to load.";
  return `This ${describeCrash(cause, threw)} as soon as the file loaded.`;
}
