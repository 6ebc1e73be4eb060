// Name: Gita Menon
// Student number: 30425560
// Description: Board functions for a match three game.

export type Board = number[][];
export type Move = [number, number, number, number];
export const EMPTY = -1;
export const SPECIAL = 6;

// Returns a board filled at random.
export function createBoard(rows: number, cols: number, symbols: number): Board {
  const grid: Board = [];
  for (let r = 0; r < rows; r++) {
    grid[r] = [];
    for (let c = 0; c < cols; c++) grid[r][c] = Math.round(Math.random() * symbols);
  }
  return grid;
}

// Exchanges the two pieces.
export function swap(board: Board, r1: number, c1: number, r2: number, c2: number): void {
  const temp = board[r1][c1];
  board[r1][c1] = board[r2][c2];
  board[r2][c2] = temp;
}

// Sets matching pieces to EMPTY.
export function clearAll(board: Board, symbol: number): void {
  board = board.map((row) => row.map((piece) => (piece === symbol ? EMPTY : piece)));
}

// Returns true for a line in the column.
export function vLineAt(board: Board, row: number, col: number): boolean {
  return [row - 2, row - 1, row].some((s) => [0, 1, 2].every((k) => board[s + k]?.[col] === board[row][col]));
}

// Returns true for a line in the row.
export function hLineAt(board: Board, row: number, col: number): boolean {
  return [col - 2, col - 1, col].some((s) => [0, 1, 2].every((k) => board[row][s + k] === board[row][col]));
}

// Returns true if swapping gives a line.
export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean {
  const test = board.map((row) => row.concat());
  swap(test, r1, c1, r2, c2);
  return hLineAt(test, r1, c1) || hLineAt(test, r2, c2) || vLineAt(test, r1, c1) || vLineAt(test, r2, c2);
}

// Returns a move that works.
export function hint(board: Board): Move {
  let move = [-1, -1, -1, -1];
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board[r].length; c++) {
      if (r > 0 && canSwap(board, r - 1, c, r, c)) { move = [r - 1, c, r, c]; break; }
      if (c > 0 && canSwap(board, r, c - 1, r, c)) { move = [r, c - 1, r, c]; break; }
    }
  }
  return move;
}
