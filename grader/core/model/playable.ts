// What a game needs of a language in the game's own worker, where there is no compiler and no limit but time.
import type { Crash } from "./execution.ts";
import type { LeftOut } from "./left-out.ts";
import type { Piece } from "./program.ts";
import type { Suite } from "./suite.ts";

export interface PlayableOptions extends Pick<Suite, "standIns"> {
  /** Where there are several files: what says which they are, and the provided ones' code. */
  beside?: Pick<Suite, "brief" | "modules">;
  /** The top-level names that a game may import. */
  exports: string[];
  console: Console;
  /** Told of each piece before it runs. */
  onPiece(piece: Piece): void;
  /** Told the line of a loop that goes round many times. */
  onLoop(line: number): void;
  /** Told again and again while code runs, by a runtime that counts its steps. */
  onTick?(): void;
}

/** A student's file, as JavaScript values. */
export interface Playable {
  values: Record<string, unknown>;
  leftOut: LeftOut[];
  /** What an error comes to that one of its functions threw. */
  crashOf(error: unknown): Crash;
}
