// Every call to the student's functions. Each gets a copy of the board and has its answer looked over, so that a
// mistake is reported where it is made and cannot spoil the game.
import { StudentError } from "dozen/game";
import * as student from "../codecrusher.ts";
import type { Level } from "./levels.ts";
import { areNeighbours, isSame, type Square, squaresOf } from "./squares.ts";

export type Board = number[][];

// The game keeps its own, in case the student's have been changed.
export const EMPTY = -1;
export const SPECIAL = 6;

export function copyOf(board: Board): Board {
  return board.map((pieces) => [...pieces]);
}

/** `board`, if it has this size and only these pieces. `maker` begins the sentence that says why not. */
function checked(maker: string, board: unknown, rows: number, cols: number, pieces: unknown[]): Board {
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.length === cols;
  if (!Array.isArray(board) || board.length !== rows || !Array.from(board).every(isRow)) {
    throw new StudentError(`${maker} something other than ${rows} rows of ${cols} pieces.`);
  }
  const copy = copyOf(board);
  const strays: unknown[] = copy.flat().filter((piece) => !pieces.includes(piece));
  if (strays.length === 0) return copy;
  const stray = typeof strays[0] === "string" ? `the text "${strays[0]}"` : String(strays[0]);
  throw new StudentError(`${maker} a board that holds ${stray}, which does not belong there.`);
}

function changedBy(name: string, board: Board, change: (copy: Board) => void, added: number[] = []): Board {
  const copy = copyOf(board);
  change(copy);
  return checked(`Your ${name} left`, copy, board.length, board[0].length, [...board.flat(), ...added]);
}

export function randomBoard({ rows, cols, symbols }: Level): Board {
  const board = student.createBoard(rows, cols, symbols);
  return checked("Your createBoard returned", board, rows, cols, [...Array(symbols).keys()]);
}

export function swapped(board: Board, from: Square, to: Square): Board {
  const after = changedBy("swap", board, (copy) => student.swap(copy, ...from, ...to));
  const isRight = (square: Square): boolean => {
    const [row, col] = isSame(square, from) ? to : isSame(square, to) ? from : square;
    return after[square[0]][square[1]] === board[row][col];
  };
  if (squaresOf(board).every(isRight)) return after;
  throw new StudentError(`Your swap(board, ${[...from, ...to].join(", ")}) did not exchange just those two pieces.`);
}

export function without(board: Board, symbol: number): Board {
  return changedBy("clearAll", board, (copy) => student.clearAll(copy, symbol), [EMPTY]);
}

/** The squares that one of the line functions says are in a line. Special pieces make no lines. */
export function inLines(board: Board, name: "vLineAt" | "hLineAt"): Square[] {
  return squaresOf(board).filter(([row, col]) => board[row][col] !== SPECIAL && student[name](copyOf(board), row, col));
}

export function maySwap(board: Board, from: Square, to: Square): boolean {
  return Boolean(student.canSwap(copyOf(board), ...from, ...to));
}

/** The two squares of the hint, or undefined if it says that there is no move. */
export function hinted(board: Board): [Square, Square] | undefined {
  const move = student.hint(copyOf(board));
  if (!Array.isArray(move) || move.length !== 4 || !move.every(Number.isInteger)) {
    throw new StudentError("Your hint should return four whole numbers in [ ], but it returned something else.");
  }
  if (move.every((place) => place === -1)) return undefined;
  const pair: [Square, Square] = [
    [move[0], move[1]],
    [move[2], move[3]],
  ];
  const onBoard = pair.every((end) => squaresOf(board).some((square) => isSame(square, end)));
  if (onBoard && areNeighbours(...pair)) return pair;
  throw new StudentError(`Your hint returned [${move.join(", ")}], which is not two neighbours on the board.`);
}
