// Name: Aisha Bello
// Student number: 30164429
// Description: This file has the logic for Minesweeper.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Makes a new covered board with random mines.
export function createBoard(rows: number, cols: number, mines: number): Board {
  const grid: Board = [];
  for (let i = 0; i < rows; i++) {
    grid.push(new Array(cols).fill("C "));
  }
  while (grid.flat().filter((s) => s === "C*").length < mines) {
    grid[Math.floor(Math.random() * rows)][Math.floor(Math.random() * cols)] = "C*";
  }
  return grid;
}

// Checks the square for a mine.
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col][1] === "*";
}

// Counts the mines next to the square.
export function numMines(board: Board, row: number, col: number): number {
  let total = 0;
  for (let i = row - 1; i <= row + 1; i++) {
    for (let j = col - 1; j <= col + 1; j++) {
      if (board[i] && board[i][j] && (i !== row || j !== col) && isMine(board, i, j)) {
        total += 1;
    }
  }
  return total;
}

// Checks if the square is visible.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] === "V";
}

// Checks if the player has won.
export function hasWon(board: Board): boolean {
  return board.flat().every((s) => s === "V " || s === "C*" || s === "M*");
}

// Opens the square and its neighbours.
export function reveal(board: Board, row: number, col: number): void {
  if (board[row] && board[row][col] && !isVisible(board, row, col)) {
    board[row][col] = "V ";
    if (numMines(board, row, col) === 0) {
      for (let i = -1; i <= 1; i++) for (let j = -1; j <= 1; j++) reveal(board, row + i, col + j);
    }
  }
}
