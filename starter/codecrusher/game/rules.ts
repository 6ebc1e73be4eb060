// The game's moves. This module runs in a worker, so a function that never returns cannot freeze the page.
import { blast, chain, type Wave } from "./chain.ts";
import type { Level } from "./levels.ts";
import { areNeighbours, type Square, squaresOf } from "./squares.ts";
import { type Board, hinted, maySwap, randomBoard, SPECIAL, swapped } from "./student.ts";

export interface Game {
  level: Level;
  board: Board;
  score: number;
  turnsLeft: number;
  state: "playing" | "won" | "lost";
  /** Something odd in the student's answers, which the game could play around. */
  doubt?: string;
}

export interface Turn {
  afterSwap: Board;
  waves: Wave[];
  game: Game;
}

/** A board with no line. Those that it was dealt with are cleared unseen, and earn no points or special piece. */
function deal(level: Level): Pick<Game, "board" | "doubt"> {
  const dealt = randomBoard(level);
  const { waves, doubt } = chain(dealt, level, [], { earnsSpecials: false });
  return { board: waves.at(-1)?.board ?? dealt, doubt };
}

export function newGame(level: Level): Game {
  return { level, ...deal(level), score: 0, turnsLeft: level.turns, state: "playing" };
}

/** Swaps two neighbours and plays out what follows. Undefined if the swap is refused. */
export function play(game: Game, from: Square, to: Square): Turn | undefined {
  const { level, board } = game;
  const pieces = [from, to].map(([row, col]) => board[row][col]);
  const ordinary = pieces.filter((piece) => piece !== SPECIAL);
  const isBlast = ordinary.length === 1;
  if (ordinary.length === 0 || (!isBlast && !maySwap(board, from, to))) return undefined;

  const afterSwap = swapped(board, from, to);
  const landed = [from, to].find(([row, col]) => afterSwap[row][col] === SPECIAL) ?? to;
  const blasts = isBlast ? [blast(afterSwap, landed, ordinary[0], level)] : [];
  const followed = chain(blasts[0]?.board ?? afterSwap, level, isBlast ? [] : [to, from], { earlier: blasts.length });
  const waves = [...blasts, ...followed.waves];

  const score = waves.flatMap((wave) => wave.awards).reduce((sum, award) => sum + award.points, game.score);
  const turnsLeft = game.turnsLeft - 1;
  const state = score >= level.target ? "won" : turnsLeft === 0 ? "lost" : "playing";
  const last = waves.at(-1)?.board ?? afterSwap;
  return { afterSwap, waves, game: { level, board: last, score, turnsLeft, state, doubt: followed.doubt } };
}

/** The student's hint. It knows nothing of special pieces, so where it finds no move, one of those is offered. */
export function suggest({ board }: Game): [Square, Square] | undefined {
  const hint = hinted(board);
  if (hint) return hint;
  const isSpecial = ([row, col]: Square): boolean => board[row][col] === SPECIAL;
  for (const special of squaresOf(board).filter(isSpecial)) {
    const neighbour = squaresOf(board).find((square) => areNeighbours(square, special) && !isSpecial(square));
    if (neighbour) return [special, neighbour];
  }
  return undefined;
}

/** The same game on a new board. Undefined while there is still a move. */
export function dealAgain(game: Game): Game | undefined {
  return suggest(game) ? undefined : { ...game, ...deal(game.level) };
}
