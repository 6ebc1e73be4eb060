import type { Moves } from "../solver.ts";
import { cellAt, type Game, reveal } from "./minefield.ts";

/** One turn's moves, and the function that gave them. */
export interface Choice {
  by: "randomTile" | "cornerTile" | "nextMoves" | "singlePoint" | "safestTile";
  moves: Moves;
}

/** Makes the moves, flags first, until the game ends. A tile that is no longer hidden is passed over. */
export function makeMoves(game: Game, { by, moves }: Choice): void {
  const isPlayable = (cell: number): boolean => !game.ending && game.shown[cell] === "hidden";
  for (const position of moves.flag) {
    const cell = cellAt(game.level, position);
    if (!isPlayable(cell)) continue;
    game.shown[cell] = "flag";
    // Solvers are promised that every flag is right, so play cannot go on from a wrong one.
    const why = `${by} put a flag on [${position.join(", ")}], which is not a mine.`;
    if (!game.mines[cell]) game.ending = { kind: "stopped", why };
  }
  for (const position of moves.reveal) {
    const cell = cellAt(game.level, position);
    if (isPlayable(cell)) reveal(game, cell);
  }
}
