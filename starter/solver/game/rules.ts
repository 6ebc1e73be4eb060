// The four players, made of your functions. This module runs in a worker, where an endless loop can be stopped.
import { isStub, StudentError } from "dozen/game";
import { cornerTile, nextMoves, randomTile, safestTile, singlePoint } from "../solver.ts";
import { checkMoves, checkPosition } from "./answers.ts";
import { type Game, nextRandom, viewOf } from "./minefield.ts";
import { type Choice, makeMoves } from "./moves.ts";
import { LEVELS, type Player } from "./settings.ts";
import { type Step, stepsOf } from "./steps.ts";

/** Short, so that the time limit on a call is in effect a limit on one turn. */
const SLICE_MS = 50;

/** The bonus is optional, so its stub is no mistake. */
export function lacksBonus(player: Player): boolean {
  return player === "safest" && isStub(safestTile);
}

/** Plays one turn, and tells it as steps to watch. */
export function takeTurn(game: Game): { game: Game; steps: Step[] } {
  return { game, steps: stepsOf(game, choose(game)) };
}

/** Plays until the game ends, or for a moment if it is a long one. */
export function playOn(game: Game): Game {
  const until = performance.now() + SLICE_MS;
  do makeMoves(game, choose(game));
  while (!game.ending && performance.now() < until);
  return game;
}

function choose(game: Game): Choice {
  Math.random = () => nextRandom(game);
  const choice = ask(game);
  const { by, moves } = choice;
  const tiles = [...moves.flag, ...moves.reveal];
  if (tiles.length === 0) throw new StudentError(`${by} gave no move, so the game could not go on.`);
  const view = viewOf(game);
  if (tiles.every(([row, col]) => view[row][col] !== "hidden")) {
    throw new StudentError(`${by} chose [${tiles[0].join(", ")}], which is not hidden, so the game made no progress.`);
  }
  return choice;
}

function ask(game: Game): Choice {
  const { player, level } = game;
  const guess = (by: Choice["by"], answer: unknown): Choice => ({
    by,
    moves: { flag: [], reveal: [checkPosition(by, answer, level)] },
  });

  if (player === "single") return { by: "nextMoves", moves: checkMoves("nextMoves", nextMoves(viewOf(game)), level) };
  if (player === "safest") {
    const moves = checkMoves("singlePoint", singlePoint(viewOf(game)), level);
    if (moves.flag.length + moves.reveal.length > 0) return { by: "singlePoint", moves };
    return guess("safestTile", safestTile(viewOf(game), LEVELS[level].mines));
  }
  const corner = player === "corners" ? cornerTile(viewOf(game)) : null;
  return corner === null ? guess("randomTile", randomTile(viewOf(game))) : guess("cornerTile", corner);
}
