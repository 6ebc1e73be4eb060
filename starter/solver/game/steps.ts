// Splits a turn into steps to watch, each with the rule behind it.
import type { Position, View } from "../solver.ts";
import { blockAt, cellAt, type Game, positionOf, viewOf } from "./minefield.ts";
import { type Choice, makeMoves } from "./moves.ts";

type Action = "flag" | "reveal";

export const RULES = {
  mines: "All mines",
  safe: "All safe",
  corner: "Corner guess",
  random: "Random guess",
  safest: "Safest guess",
  unproven: "No rule",
};
export type Rule = keyof typeof RULES;

export interface Step {
  action: Action;
  tiles: Position[];
  rule: Rule;
  /** The number that proves the move, if one does. */
  clue?: Position;
  /** The board, and its count of revealed tiles, after the step. */
  view: View;
  revealed: number;
}

const GUESSES: Partial<Record<Choice["by"], Rule>> = {
  randomTile: "random",
  cornerTile: "corner",
  safestTile: "safest",
};

/** Makes the choice's moves. Those that one number proves are one step. */
export function stepsOf(game: Game, { by, moves }: Choice): Step[] {
  const before = structuredClone(game);
  const guess = GUESSES[by];
  const isLoneReveal = moves.flag.length === 0 && new Set(moves.reveal.map(String)).size === 1;
  const steps: Step[] = [];
  for (const action of ["flag", "reveal"] as const) {
    const listed = new Set(moves[action].map((position) => cellAt(game.level, position)));
    for (const cell of listed) {
      if (game.ending || game.shown[cell] !== "hidden") continue;
      const clue = guess ? undefined : clueFor(before, action, cell);
      const cells = clue === undefined ? [cell] : blockAt(game, clue);
      const tiles = cells
        .filter((other) => listed.has(other) && game.shown[other] === "hidden")
        .map((other) => positionOf(game.level, other));
      makeMoves(game, { by, moves: { flag: [], reveal: [], [action]: tiles } });

      const step = { action, tiles, view: viewOf(game), revealed: game.revealed };
      if (clue !== undefined) {
        steps.push({ ...step, rule: action === "flag" ? "mines" : "safe", clue: positionOf(game.level, clue) });
      } else if (by === "nextMoves" && isLoneReveal) {
        steps.push({ ...step, rule: blockAt(game, cell).length === 4 ? "corner" : "random" });
      } else {
        steps.push({ ...step, rule: guess ?? "unproven" });
      }
    }
  }
  return steps;
}

/** The game need not reason as a solver must: it looks under the tiles. */
function clueFor(game: Game, action: Action, cell: number): number | undefined {
  const suits = (other: number): boolean => game.shown[other] !== "hidden" || game.mines[other] === (action === "flag");
  return blockAt(game, cell).find((near) => typeof game.shown[near] === "number" && blockAt(game, near).every(suits));
}
