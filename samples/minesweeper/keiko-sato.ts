// Name: Keiko Sato
// Student number: 30036103
// Description: Implements the rules of Minesweeper.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

const MINE_CHANCE = 0.1;

/**
 * Sets up a new game.
 * @param rows how many rows
 * @param cols how many columns
 * @param mines how many mines
 * @returns the new board
 */
export function createBoard(rows: number, cols: number, mines: number): Board {
  const board: Board = [];
  for (let r = 0; r < rows; r++) {
    const line: string[] = [];
    for (let c = 0; c < cols; c++) {
      line.push("C ");
    }
    board.push(line);
  }
  let left = mines;
  while (left > 0) {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        if (left > 0 && !isMine(board, r, c) && Math.random() < MINE_CHANCE) {
          board[r][c] = "C*";
          left--;
        }
      }
    }
  }
  return board;
}

/**
 * Tests for a mine.
 * @param board the game board
 * @param row the row index
 * @param col the column index
 * @returns true for a mine
 */
export function isMine(board: Board, row: number, col: number): boolean {
  return ["C*", "V*", "M*", "?*"].includes(board[row][col]);
}

/**
 * Counts adjacent mines.
 * @param board the game board
 * @param row the row index
 * @param col the column index
 * @returns a count from 0 to 8
 */
export function numMines(board: Board, row: number, col: number): number {
  const block = board.slice(Math.max(row - 1, 0), row + 2).flatMap((line) => line.slice(Math.max(col - 1, 0), col + 2));
  return block.filter((square) => square.endsWith("*")).length - Number(isMine(board, row, col));
}

/**
 * Tests for an uncovered square.
 * @param board the game board
 * @param row the row index
 * @param col the column index
 * @returns true if uncovered
 */
export function isVisible(board: Board, row: number, col: number): boolean {
  return !["C", "M", "?"].includes(board[row][col][0]);
}

/**
 * Tests for a win.
 * @param board the game board
 * @returns true if the game is won
 */
export function hasWon(board: Board): boolean {
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board[r].length; c++) {
      if (board[r][c][0] === "?" || (!isMine(board, r, c) && !isVisible(board, r, c))) {
        return false;
      }
    }
  }
  return true;
}

/**
 * Uncovers a square and any empty region.
 * @param board the game board
 * @param row the row index
 * @param col the column index
 * @returns nothing
 */
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  if (numMines(board, row, col) !== 0) {
    return;
  }
  if (row > 0 && !isVisible(board, row - 1, col)) {
    reveal(board, row - 1, col);
  }
  if (row < board.length - 1 && !isVisible(board, row + 1, col)) {
    reveal(board, row + 1, col);
  }
  if (col > 0 && !isVisible(board, row, col - 1)) {
    reveal(board, row, col - 1);
  }
  if (col < board[0].length - 1 && !isVisible(board, row, col + 1)) {
    reveal(board, row, col + 1);
  }
}
