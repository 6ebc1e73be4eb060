// Name: Jake Miller
// Student number: 30191357
// Description: minesweeper functions

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// creates a board with mines
export function createBoard(rows: number, cols: number, mines: number): Board {
  let board: Board = [];
  for (let r = 0; r < rows; r++) board.push(Array(cols).fill("C "));
  let placed = 0;
  while (placed < mines) {
    let r = Math.floor(Math.random() * rows);
    let c = Math.floor(Math.random() * cols);
    if (!isMine(board, r, c)) {
      board[r][c] = "C*";
      placed++;
    }
  }
  return board;
}

// returns true if its a mine
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col] === "C*";
}

// returns true if its on the board
function ok(board: Board, r: number, c: number) {
  return r >= 0 && c >= 0 && r < board.length && c < board[0].length;
}

// returns number of mines around
export function numMines(board: Board, row: number, col: number): number {
  let x = 0;
  for (let i = -1; i < 2; i++)
    for (let j = -1; j < 2; j++)
      if ((i != 0 || j != 0) && ok(board, row + i, col + j) && isMine(board, row + i, col + j)) x++;
  return x;
}

// returns true if its visible
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] === "V";
}

// returns true if player won
export function hasWon(board: Board): boolean {
  for (let r = 0; r < board.length; r++)
    for (let c = 0; c < board[0].length; c++) {
      if (board[r][c][0] === "?") return false;
      if (!isMine(board, r, c) && !isVisible(board, r, c)) return false;
    }
  return true;
}

// reveals squares
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  if (numMines(board, row, col) === 0)
    for (let i = -1; i < 2; i++)
      for (let j = -1; j < 2; j++)
        if (ok(board, row + i, col + j) && !isVisible(board, row + i, col + j)) reveal(board, row + i, col + j);
}
