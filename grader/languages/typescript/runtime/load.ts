import { describeCrash } from "../../../core/model/execution.ts";
import { isSuspect, type LeftOut } from "../../../core/model/left-out.ts";
import type { Piece, Program } from "../../../core/model/program.ts";
import type { JsEngine, Loading, Used } from "./engine.ts";
import { type Linked, linkSealed, type SealOptions } from "./link.ts";

export interface LoadOptions extends SealOptions {
  /** Told of each piece before it runs. */
  onPiece?(piece: Piece): void;
}

/** Loads as much of a program as will load. */
export function loadWhatLoads<State>(
  engine: JsEngine<State>,
  base: State,
  program: Program,
  { onPiece, ...options }: LoadOptions,
): { state: State; linked: Linked; leftOut: LeftOut[]; lacks: string[]; used: Used[] } {
  const leftOut: LeftOut[] = [];
  const lacks: string[] = [];
  const used: Used[] = [];
  const leaveOut = (why: (piece: Piece) => LeftOut["cause"] | false): void => {
    program = program.filter((piece) => {
      const cause = why(piece);
      if (cause) leftOut.push({ piece, cause });
      return !cause;
    });
  };

  for (let failures = 1; ; failures++) {
    const linked = linkSealed(program, options);
    let running: Piece | undefined = program[0];
    let loading: Loading<State>;
    try {
      loading = engine.load(base, linked.source, "student", (index) => {
        running = program[index];
        onPiece?.(running);
      });
    } catch (error) {
      const before = program.length;
      leaveOut((piece) => {
        const error = engine.refusal(linkSealed([piece], { exports: [] }).source);
        return error !== undefined && { kind: "refused", error };
      });
      if (program.length === before) throw error;
      // The analysis has set aside all that Node refuses.
      lacks.push(`the syntax at line ${leftOut.at(-1)!.piece.from}`);
      continue;
    }
    lacks.push(...loading.lacks);
    used.push(...(loading.used ?? []));
    if ("state" in loading) return { state: loading.state, linked, leftOut, lacks, used };

    const { crash } = loading;
    if (!running) throw new Error(`A file with no statement left ${describeCrash(crash)} as it loaded`);
    leaveOut((piece) => piece === running && crash);
    leaveOut((piece) => isSuspect(piece, piece.code.startsWith("function"), failures) && { kind: "too-many-failures" });
  }
}
