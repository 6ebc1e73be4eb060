// Name: Finn Olsen
// Student number: 30438814
// Description: candy crush but with code words

export type Board = number[][];
export type Move = [number, number, number, number];
export const EMPTY = -1;
export const SPECIAL = 6;

// new random board
export function createBoard(rows: number, cols: number, symbols: number): Board {
  return Array(rows).fill(0).map(() => Array(cols).fill(0).map(() => Math.floor(Math.random() * symbols)));
}

// switch two squares
export function swap(board: Board, r1: number, c1: number, r2: number, c2: number): void {
  let a = board[r1][c1], b = board[r2][c2];
  board[r1][c1] = b;
  board[r2][c2] = a;
}

// wipe a symbol
export function clearAll(board: Board, symbol: number): void {
  for (let r of board) for (let c = 0; c < r.length; c++) r[c] = r[c] == symbol ? -1 : r[c];
}

// line up and down
export function vLineAt(board: Board, row: number, col: number): boolean {
  let a = row, b = row;
  while (a > 0 && board[a - 1][col] == board[row][col]) a--;
  while (b < board.length - 1 && board[b + 1][col] == board[row][col]) b++;
  return b - a >= 2;
}

// line left and right
export function hLineAt(board: Board, row: number, col: number): boolean {
  let a = col, b = col;
  while (board[row][a - 1] === board[row][col]) a--;
  while (board[row][b + 1] === board[row][col]) b++;
  return b - a >= 2;
}

// is the move ok
export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean {
  swap(board, r1, c1, r2, c2);
  if (vLineAt(board, r1, c1) || hLineAt(board, r1, c1)) return true;
  if (vLineAt(board, r2, c2) || hLineAt(board, r2, c2)) return true;
  swap(board, r1, c1, r2, c2);
  return false;
}

// find a move
export function hint(board: Board): Move {
  for (let r = 0; r < board.length - 1; r++)
    for (let c = 0; c < board[0].length - 1; c++) {
      if (canSwap(board, r, c, r + 1, c)) return [r, c, r + 1, c];
      if (canSwap(board, r, c, r, c + 1)) return [r, c, r, c + 1];
    }
  return [-1, -1, -1, -1];
}
