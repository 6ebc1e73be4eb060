// The half of running a student's file in a game that needs no compiler, and so can go into the game's worker.
import type { Playable, PlayableOptions } from "../../../core/model/playable.ts";
import type { Program } from "../../../core/model/program.ts";
import type { StartForGame } from "../../../core/ports.ts";
import { planFor } from "../runtime/layout.ts";
import { loadWhatLoads } from "../runtime/load.ts";
import { NativeEngine, placeOf } from "../runtime/native.ts";
import { STACK_FULL } from "../../../core/model/host-stack.ts";
import { LOOP_HOOK } from "./loop-hook.ts";

export const startForGame: StartForGame = async () => loadForGame;

function loadForGame(program: Program, { console, onLoop, exports, onPiece, beside }: PlayableOptions): Playable {
  const globals = { console, [LOOP_HOOK]: onLoop, ...(!("process" in globalThis) && { process: processOn(console) }) };
  const engine = new NativeEngine({ globals });
  const { pieces = program, options = {} } = beside ? planFor(program, { ...beside, drivers: [] }) : {};
  const { state, linked, leftOut } = loadWhatLoads(engine, engine.empty, pieces, { ...options, exports, onPiece });
  return {
    values: state.exports,
    leftOut,
    crashOf(thrown) {
      const [error, line] = [String(thrown), placeOf(thrown, linked).line];
      return STACK_FULL.test(error) ? { kind: "too-deep", line } : { kind: "threw", error, line };
    },
  };
}

/** A browser has no `process`, but a student's file may use this much of one. */
function processOn(console: Console): object {
  const write = (chunk: string | Uint8Array): boolean => {
    console.log(typeof chunk === "string" ? chunk : new TextDecoder().decode(chunk));
    return true;
  };
  return { stdout: { write }, stderr: { write }, env: {}, argv: ["node", "main.ts"] };
}
