// The half of running a student's file in a game that needs no compiler, and so can go into the game's worker.
import type { Program } from "../../../core/model/program.ts";
import type { LeftOut } from "../../../core/model/left-out.ts";
import { type LoadOptions, loadWhatLoads } from "../runtime/load.ts";
import { lineOf, NativeEngine } from "../runtime/native.ts";

/** The name by which the student's loops report their line. */
export const LOOP_HOOK = "$dozenLoop";

interface GameOptions extends LoadOptions {
  console: Console;
  /** Told the line of a loop that goes round many times. */
  onLoop(line: number): void;
}

interface Playable {
  /** The top-level values, by the names that a game may import. */
  values: Record<string, unknown>;
  leftOut: LeftOut[];
  lineOf(error: unknown): number | undefined;
}

export function loadForGame(program: Program, { console, onLoop, ...options }: GameOptions): Playable {
  const globals = { console, [LOOP_HOOK]: onLoop, ...(!("process" in globalThis) && { process: processOn(console) }) };
  const engine = new NativeEngine({ globals });
  const { state, lines, leftOut } = loadWhatLoads(engine, engine.empty, program, options);
  return { values: state.exports, leftOut, lineOf: (error) => lineOf(error, lines) };
}

/** A browser has no `process`, but a student's file may use this much of one. */
function processOn(console: Console): object {
  const write = (chunk: string | Uint8Array): boolean => {
    console.log(typeof chunk === "string" ? chunk : new TextDecoder().decode(chunk));
    return true;
  };
  return { stdout: { write }, stderr: { write }, env: {}, argv: ["node", "main.ts"] };
}
