// What follows a swap: matches score and clear, pieces fall, and new ones drop in, until the board is still.
import { StudentError } from "dozen/game";
import type { Level } from "./levels.ts";
import { findMatches } from "./matches.ts";
import { isSame, type Square, squaresOf } from "./squares.ts";
import { type Board, copyOf, EMPTY, randomBoard, SPECIAL, without } from "./student.ts";

const THREE_POINTS = 30;
const FOUR_POINTS = 60;
const SPECIAL_POINTS = 1000;
const BLAST_POINTS = 30;
/** Five in a line, a T and an L all have at least this many squares. */
const SPECIAL_SIZE = 5;
/** Random pieces do not go on matching for this long. */
const MOST_WAVES = 60;

export interface Award {
  at: Square;
  points: number;
  multiplier: number;
}

/** One round of clearing and falling, for the page to animate. */
export interface Wave {
  cleared: Square[];
  awards: Award[];
  /** The board once it is full again. */
  board: Board;
  /** How many rows each of its pieces fell. */
  falls: number[][];
}

function wave(cleared: Square[], awards: Award[], gaps: Board, level: Level): Wave {
  // The pieces that stay fall over a new board, which shows wherever they leave room.
  const board = randomBoard(level);
  const falls = board.map((pieces) => pieces.map(() => 0));
  for (let col = 0; col < level.cols; col++) {
    const staying = [...gaps.keys()].filter((row) => gaps[row][col] !== EMPTY);
    const room = level.rows - staying.length;
    for (let row = 0; row < level.rows; row++) {
      const from = staying[row - room] ?? row - room;
      if (from >= 0) board[row][col] = gaps[from][col];
      falls[row][col] = row - from;
    }
  }
  return { cleared, awards, board, falls };
}

/** The special piece at `at` clears itself and every piece of `symbol`. */
export function blast(board: Board, at: Square, symbol: number, level: Level): Wave {
  const gaps = without(board, symbol);
  gaps[at[0]][at[1]] = EMPTY;
  const cleared = squaresOf(gaps).filter(([row, col]) => gaps[row][col] === EMPTY);
  return wave(cleared, [{ at, points: cleared.length * BLAST_POINTS, multiplier: 1 }], gaps, level);
}

function awardFor(match: Square[], multiplier: number, swapped: Square[]): Award {
  const at = match.find((square) => swapped.some((end) => isSame(end, square))) ?? match[Math.floor(match.length / 2)];
  if (match.length >= SPECIAL_SIZE) return { at, points: SPECIAL_POINTS, multiplier: 1 };
  return { at, points: (match.length === 3 ? THREE_POINTS : FOUR_POINTS) * multiplier, multiplier };
}

interface ChainOptions {
  /** How many waves this chain has had already. */
  earlier?: number;
  earnsSpecials?: boolean;
}

/** Clears matches until there is none. A special piece is left on one of the `swapped` squares, if its match has one. */
export function chain(
  board: Board,
  level: Level,
  swapped: Square[],
  options: ChainOptions,
): { waves: Wave[]; doubt?: string } {
  const { earlier = 0, earnsSpecials = true } = options;
  const waves: Wave[] = [];
  let doubt: string | undefined;
  while (waves.length < MOST_WAVES) {
    const gaps = copyOf(waves.at(-1)?.board ?? board);
    const found = findMatches(gaps);
    doubt ??= found.doubt;
    if (found.matches.length === 0) return { waves, doubt };

    // Matches that are made at the same moment are one step of the chain.
    const multiplier = earlier + waves.length + 1;
    const awards = found.matches.map((match) => {
      const award = awardFor(match, multiplier, waves.length === 0 ? swapped : []);
      for (const [row, col] of match) gaps[row][col] = EMPTY;
      if (earnsSpecials && match.length >= SPECIAL_SIZE) gaps[award.at[0]][award.at[1]] = SPECIAL;
      return award;
    });
    waves.push(wave(found.matches.flat(), awards, gaps, level));
  }
  throw new StudentError("New pieces never stop making lines. Does your createBoard pick each piece at random?");
}
