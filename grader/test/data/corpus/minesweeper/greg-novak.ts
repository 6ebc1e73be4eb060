// Name: Greg Novak
// Student number: 30140987
// Description: Assignment 3 - Minesweeper rules

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Creates the board. If the spot is taken the mine goes in the next free one.
export function createBoard(rows: number, cols: number, mines: number): Board {
  var b: Board = [];
  for (var i = 0; i < rows; i++) b[i] = "C ,".repeat(cols).split(",").slice(0, cols);
  for (var m = 0; m < mines; m++) {
    var p = Math.floor(Math.random() * rows * cols);
    while (b[Math.floor(p / cols)][p % cols] == "C*") p = (p + 1) % (rows * cols);
    b[Math.floor(p / cols)][p % cols] = "C*";
  }
  return b;
}

// Says if there is a mine. Off the board counts as no mine.
export function isMine(board: Board, row: number, col: number): boolean {
  if (row < 0 || row >= board.length) return false;
  switch (board[row][col]) {
    case "C*": case "V*": case "M*": case "?*":
      return true;
    default:
      return false;
  }
}

// Adds up all 8 directions.
export function numMines(board: Board, row: number, col: number): number {
  var n = 0;
  if (isMine(board, row - 1, col - 1)) n++;
  if (isMine(board, row - 1, col)) n++;
  if (isMine(board, row - 1, col + 1)) n++;
  if (isMine(board, row, col - 1)) n++;
  if (isMine(board, row, col + 1)) n++;
  if (isMine(board, row + 1, col - 1)) n++;
  if (isMine(board, row + 1, col)) n++;
  if (isMine(board, row + 1, col + 1)) n++;
  return n;
}

// Says if the square is open.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col] == "V " || board[row][col] == "V*";
}

// Says if the player won.
export function hasWon(board: Board): boolean {
  var good = 0;
  for (var r of board) for (var s of r) if (s == "V " || s == "M*" || s == "C*") good++;
  return good == board.length * board[0].length;
}

// Opens a square and then all 8 directions if it is a zero.
export function reveal(board: Board, row: number, col: number): void {
  if (row < 0 || col < 0 || row >= board.length || col >= board[0].length || isVisible(board, row, col)) return;
  board[row][col] = "V ";
  if (numMines(board, row, col) > 0) return;
  reveal(board, row - 1, col - 1); reveal(board, row - 1, col); reveal(board, row - 1, col + 1);
  reveal(board, row, col - 1); reveal(board, row, col + 1);
  reveal(board, row + 1, col - 1); reveal(board, row + 1, col); reveal(board, row + 1, col + 1);
}
