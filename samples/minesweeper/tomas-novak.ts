// Name: Tomas Novak
// Student number: 30044341
// Description: Functions for playing Minesweeper.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

const STEPS = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];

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
  const hat: number[][] = [];
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      hat.push([r, c]);
    }
  }
  for (let i = 0; i < mines; i++) {
    const [r, c] = hat.splice(Math.floor(Math.random() * hat.length), 1)[0];
    board[r][c] = "C*";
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
  return board[row][col][1] === "*";
}

/**
 * Counts adjacent mines.
 * @param board the game board
 * @param row the row index
 * @param col the column index
 * @returns a count from 0 to 8
 */
export function numMines(board: Board, row: number, col: number): number {
  return STEPS.filter(([down, right]) => board[row + down]?.[col + right]?.[1] === "*").length;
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
export function haswon(board: Board): boolean {
  return !/[CM] |\?/.test(board.join());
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
  const queue = [{ row, col }];
  for (let i = 0; i < queue.length; i++) {
    const here = queue[i];
    if (numMines(board, here.row, here.col) === 0) {
      for (let r = here.row - 1; r <= here.row + 1; r++) {
        for (let c = here.col - 1; c <= here.col + 1; c++) {
          if (r >= 0 && r < board.length && c >= 0 && c < board[0].length && !isVisible(board, r, c)) {
            board[r][c] = "V ";
            queue.push({ row: r, col: c });
          }
        }
      }
    }
  }
}
