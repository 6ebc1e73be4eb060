// Name: Dev Shah
// Student number: 30404481
// Description: codeCrusher logic (A+ attempt)

export type Board = number[][];
export type Move = [number, number, number, number];
export const EMPTY = -1;
export const SPECIAL = 6;

// Random board of the given size.
export function createBoard(rows: number, cols: number, symbols: number): Board {
  const b: Board = [];
  for (let i = 0; i < rows * cols; i++) (b[Math.floor(i / cols)] ??= []).push(Math.floor(symbols * Math.random()));
  return b;
}

// Swaps by reading from a copy.
export function swap(board: Board, r1: number, c1: number, r2: number, c2: number): void {
  const old = board.map((r) => r.slice());
  board[r1][c1] = old[r2][c2];
  board[r2][c2] = old[r1][c1];
}

// Turns the symbol into EMPTY everywhere.
export function clearAll(board: Board, symbol: number): void {
  for (const row of board)
    for (const c in row)
      switch (row[c]) {
        case symbol:
          row[c] = EMPTY;
          break;
      }
}

// Whether n in a row pass through place i of the list.
function has(list: number[], i: number, n: number): boolean {
  return list.slice(Math.max(0, i - n + 1), i + n).join("").includes(String(list[i]).repeat(n));
}

// Vertical three through the square.
export function vLineAt(board: Board, row: number, col: number): boolean {
  return has(board.map((r) => r[col]), row, 3);
}

// Horizontal three through the square.
export function hLineAt(board: Board, row: number, col: number): boolean {
  return has(board[row], col, 3);
}

// Whether the swap is legal.
export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean {
  swap(board, r1, c1, r2, c2);
  const results = [vLineAt(board, r1, c1), hLineAt(board, r1, c1), vLineAt(board, r2, c2), hLineAt(board, r2, c2)];
  swap(board, r2, c2, r1, c1);
  return results.includes(true);
}

// Looks for a five, then a four, then a three.
export function hint(board: Board): Move {
  for (const n of [5, 4, 3])
    for (let r = 0; r < board.length; r++)
      for (let c = 0; c < board[r].length; c++)
        for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]])
          if (y in board && x in board[y]) {
            swap(board, r, c, y, x);
            const ok = has(board[r], c, n) || has(board.map((l) => l[c]), r, n);
            swap(board, r, c, y, x);
            if (ok) return [r, c, y, x];
          }
  return [-1, -1, -1, -1];
}
