// Name: Ada Ng
// Student number: 30022373
// Description: Minesweeper logic for assignment 1.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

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
  let placed = 0;
  while (placed < mines) {
    const r = Math.floor(Math.random() * rows);
    const c = Math.floor(Math.random() * cols);
    if (board[r][c] !== "C*") {
      board[r][c] = "C*";
      placed++;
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
  let count = 0;
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      if (
        r >= 0 &&
        r < board.length &&
        c >= 0 &&
        c < board[0].length &&
        !(r === row && c === col) &&
        isMine(board, r, c)
      ) {
        count++;
      }
    }
  }
  return count;
}

/**
 * Tests for an uncovered square.
 * @param board the game board
 * @param row the row index
 * @param col the column index
 * @returns true if uncovered
 */
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] === "V";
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
