// Name: Erin Doyle
// Student number: 30419927
// Description: The functions for the codeCrusher game

export type Board = number[][];
export type Move = [number, number, number, number];
export const EMPTY = -1;
export const SPECIAL = 6;

// Makes the board out of random numbers
export function createBoard(rows: number, cols: number, symbols: number): Board {
  let board: Board = [];
  for (let i = 0; i < rows; i++) {
    let row = [];
    for (let j = 0; j < cols; j++) row.push(Math.floor(Math.random() * symbols));
    board.push(row);
  }
  return board;
}

// Swaps two pieces
export function swap(board: Board, r1: number, c1: number, r2: number, c2: number): void {
  board[r1][c1] = board[r2][c2];
  board[r2][c2] = board[r1][c1];
}

// Clears all of one symbol
export function clearAll(board: Board, symbol: number): void {
  for (let i = 0; i < board.length; i++) for (let j = 0; j < board[i].length; j++) if (board[i][j] == symbol) board[i][j] = EMPTY;
}

// Checks for a vertical line
export function vLineAt(board: Board, row: number, col: number): boolean {
  let p = board[row][col];
  if (row + 2 < board.length && board[row + 1][col] == p && board[row + 2][col] == p) return true;
  if (row > 0 && row + 1 < board.length && board[row - 1][col] == p && board[row + 1][col] == p) return true;
  return row > 1 && board[row - 1][col] == p && board[row - 2][col] == p;
}

// Checks for a horizontal line
export function hLineAt(board: Board, row: number, col: number): boolean {
  let r = board[row], p = r[col];
  return (r[col + 1] == p && r[col + 2] == p) || (r[col - 1] == p && r[col + 1] == p) || (r[col - 1] == p && r[col - 2] == p);
}

// Checks if a swap is allowed
export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean {
  swap(board, r1, c1, r2, c2);
  let answer = vLineAt(board, r1, c1) || hLineAt(board, r1, c1) || vLineAt(board, r2, c2) || hLineAt(board, r2, c2);
  swap(board, r1, c1, r2, c2);
  return answer;
}

// Gives the player a hint
export function hint(board: Board): Move {
  for (let i = 0; i < board.length; i++) {
    for (let j = 0; j < board[0].length; j++) {
      if (j + 1 < board[0].length && canSwap(board, i, j, i, j + 1)) return [i, j, i, j + 1];
      if (i + 1 < board.length && canSwap(board, i, j, i + 1, j)) return [i, j, i + 1, j];
    }
  }
  return [-1, -1, -1, -1];
}
