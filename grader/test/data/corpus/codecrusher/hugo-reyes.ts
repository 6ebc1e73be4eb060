// Name: YOUR NAME HERE
// Student number: 30401172
// Description: code crusher, not finished

export type Board = number[][];
export type Move = [number, number, number, number];
export const EMPTY = -1;
export const SPECIAL = 6;

// create the board randomly
export function createBoard(rows: number, cols: number, symbols: number): Board {
  var x: Board = [];
  for (var i = 0; i < rows; i++) {
    x.push([]);
    for (var j = 0; j < cols; j++) { x[i].push(Math.floor(Math.random() * symbols)); }
  }
  return x;
}

// swap the 2 pieces
export function swap(board: Board, r1: number, c1: number, r2: number, c2: number): void {
  var t = board[r1][c1]; board[r1][c1] = board[r2][c2]; board[r2][c2] = t;
}

// clear that symbol off the board
export function clearAll(board: Board, symbol: number): void {
  for (var i = 0; i < board.length; i++) {
    for (var j = 0; j < board[0].length; j++) { if (board[i][j] == symbol) { board[i][j] = EMPTY; } }
  }
}

// 3 in a column
export function vLineAt(board: Board, row: number, col: number): boolean {
  if (row == board.length - 1) { return false; }
  return board[row - 1][col] == board[row][col] && board[row + 1][col] == board[row][col];
}

// 3 in a row
export function hLineAt(board: Board, row: number, col: number): boolean {
  return board[row][col - 1] == board[row][col] && board[row][col + 1] == board[row][col];
}

// see if you can swap
export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean {
  swap(board, r1, c1, r2, c2);
  var yes = vLineAt(board, r1, c1) || hLineAt(board, r1, c1);
  swap(board, r1, c1, r2, c2);
  return yes;
}

// TODO: replace this line with a comment that says what hint does.
export function hint(board: Board): Move {
  return [-1, -1, -1, -1];
}
