// Name: Abby Chen
// Student number: 30410293
// Description: Match-three rules for codeCrusher. A+

export type Board = number[][];
export type Move = [number, number, number, number];
export const EMPTY = -1;
export const SPECIAL = 6;

// Returns a rows x cols board of random pieces below symbols.
export function createBoard(rows: number, cols: number, symbols: number): Board {
  return Array.from({ length: rows }, () => Array.from({ length: cols }, () => Math.floor(Math.random() * symbols)));
}

// Exchanges two squares of board. Returns nothing.
export function swap(board: Board, r1: number, c1: number, r2: number, c2: number): void {
  [board[r1][c1], board[r2][c2]] = [board[r2][c2], board[r1][c1]];
}

// Empties every square of board equal to symbol. Returns nothing.
export function clearAll(board: Board, symbol: number): void {
  board.forEach((row, r) => (board[r] = row.map((p) => (p === symbol ? EMPTY : p))));
}

// Returns the length of the run through index i of list.
function run(list: number[], i: number): number {
  const s = list.map((p) => (p === list[i] ? "x" : "-")).join("");
  return s.slice(0, i).match(/x*$/)![0].length + s.slice(i).match(/^x*/)![0].length;
}

// Returns whether row, col is in a vertical line.
export function vLineAt(board: Board, row: number, col: number): boolean {
  return run(board.map((r) => r[col]), row) >= 3;
}

// Returns whether row, col is in a horizontal line.
export function hLineAt(board: Board, row: number, col: number): boolean {
  return run(board[row], col) >= 3;
}

// Returns whether the swap would make a line.
export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean {
  const b = board.map((r) => [...r]);
  swap(b, r1, c1, r2, c2);
  return [[r1, c1], [r2, c2]].some(([r, c]) => vLineAt(b, r, c) || hLineAt(b, r, c));
}

// Returns 5, 4, 3 or less for what passes through r, c.
function rank(b: Board, r: number, c: number): number {
  const h = run(b[r], c), v = run(b.map((x) => x[c]), r);
  return h >= 3 && v >= 3 ? 5 : Math.min(5, Math.max(h, v));
}

// Returns the best move, or four -1s.
export function hint(board: Board): Move {
  let best: Move = [-1, -1, -1, -1], top = 2;
  for (let r = 0; r < board.length; r++)
    for (let c = 0; c < board[0].length; c++)
      for (const [y, x] of [[r + 1, c], [r, c + 1]])
        if (board[y]?.[x] !== undefined) {
          const b = board.map((l) => [...l]);
          swap(b, r, c, y, x);
          const score = Math.max(rank(b, r, c), rank(b, y, x));
          if (score > top) { top = score; best = [r, c, y, x]; }
        }
  return best;
}
