/**
 * codecrusher.ts - the seven rule functions of the match-three game
 *
 * @author  Cleo Marsh
 * @student 30433056
 */

export type Board = number[][];
export type Move = [number, number, number, number];
export const EMPTY = -1;
export const SPECIAL = 6;

const NO_MOVE: Move = [-1, -1, -1, -1];

/** Searches from square number k onward. */
const search = (board: Board, k: number): Move => {
  const w = board[0].length, r = Math.floor(k / w), c = k % w;
  if (r === board.length) return NO_MOVE;
  if (c > 0 && canSwap(board, r, c, r, c - 1)) return [r, c, r, c - 1];
  if (r > 0 && canSwap(board, r, c, r - 1, c)) return [r, c, r - 1, c];
  return search(board, k + 1);
};

/** Finds a legal swap. */
const hint = (board: Board): Move => search(board, 0);

/** Is there any line through the square? */
const lined = (board: Board, r: number, c: number): boolean => [vLineAt, hLineAt].some((test) => test(board, r, c));

/** Would this swap make a line? */
const canSwap = (board: Board, r1: number, c1: number, r2: number, c2: number): boolean => {
  const trial: Board = JSON.parse(JSON.stringify(board));
  swap(trial, r1, c1, r2, c2);
  return lined(trial, r1, c1) || lined(trial, r2, c2);
};

/** Counts equal pieces beyond the square in one direction. */
const walk = (b: Board, r: number, c: number, dr: number, dc: number): number =>
  b[r + dr]?.[c + dc] === b[r][c] ? 1 + walk(b, r + dr, c + dc, dr, dc) : 0;

/** Is the square in a row of three? */
const hLineAt = (board: Board, row: number, col: number): boolean => walk(board, row, col, 0, 1) + walk(board, row, col, 0, -1) > 1;

/** Is the square in a column of three? */
const vLineAt = (board: Board, row: number, col: number): boolean => walk(board, row, col, 1, 0) + walk(board, row, col, -1, 0) > 1;

/** Blanks all pieces of one symbol. */
const clearAll = (board: Board, symbol: number): void => board.forEach((row) => row.forEach((p, c) => p === symbol && row.fill(EMPTY, c, c + 1)));

/** Exchanges two pieces. */
const swap = (board: Board, r1: number, c1: number, r2: number, c2: number): void => {
  const held = board[r2][c2];
  board[r2][c2] = board[r1][c1];
  board[r1][c1] = held;
};

/** Deals a random board. */
const createBoard = (rows: number, cols: number, symbols: number): Board => [...Array(rows)].map(() => [...Array(cols)].map(() => ~~(Math.random() * symbols)));

export { createBoard, swap, clearAll, vLineAt, hLineAt, canSwap, hint };
