// Name: Jon Pike
// Student number: 30430305
// Description: All seven codeCrusher functions, kept short.

export type Board = number[][];
export type Move = [number, number, number, number];
export const EMPTY = -1;
export const SPECIAL = 6;

/* deals a random board */ export function createBoard(rows: number, cols: number, symbols: number): Board { return Array.from(Array(rows), () => Array.from(Array(cols), () => Math.random() * symbols | 0)); }
/* exchanges two pieces */ export function swap(board: Board, r1: number, c1: number, r2: number, c2: number): void { [board[r2][c2], board[r1][c1]] = [board[r1][c1], board[r2][c2]]; }
/* blanks out a symbol */ export function clearAll(board: Board, symbol: number): void { for (const r of board) r.splice(0, r.length, ...r.map(p => p == symbol ? EMPTY : p)); }
/* true if in a column line */ export function vLineAt(board: Board, row: number, col: number): boolean { return /(\d)\1\1/.test([-2, -1, 0, 1, 2].map(d => board[row + d]?.[col] ?? "x").join("")); }
/* true if in a row line */ export function hLineAt(board: Board, row: number, col: number): boolean { return /(\d)\1\1/.test([-2, -1, 0, 1, 2].map(d => board[row][col + d] ?? "x").join("")); }

/* the board starts with no lines, so any line after the swap is new */
export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean {
  const b = board.map(r => [...r]); swap(b, r1, c1, r2, c2);
  return [...b, ...b[0].map((_, c) => b.map(r => r[c]))].some(l => /(\d)\1\1/.test(l.join("")));
}

/* first legal move, or all -1 */
export function hint(board: Board): Move {
  for (let r = 0; r < board.length; r++) for (let c = 0; c < board[0].length; c++) for (const d of [0, 1]) {
    if (r + d >= board.length || c + 1 - d >= board[0].length) continue;
    if (canSwap(board, r, c, r + d, c + 1 - d)) return [r, c, r + d, c + 1 - d];
  }
  return [-1, -1, -1, -1];
}
