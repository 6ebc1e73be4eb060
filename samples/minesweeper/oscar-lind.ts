// Name: Oscar Lind
// Student number: 30041595
// Description: The logic for a game of Minesweeper.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Returns a covered board of rows by cols squares that hides the given number of mines.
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
    const r = Math.round(Math.random() * (rows - 1));
    const c = Math.round(Math.random() * (cols - 1));
    if (board[r][c] !== "C*") {
      board[r][c] = "C*";
      placed++;
    }
  }
  return board;
}

// Returns whether the board has a mine at row and col.
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].endsWith("*");
}

// Returns the number of mines on the board next to the square at row and col.
export function numMines(board: Board, row: number, col: number): number {
  let count = isMine(board, row, col) ? -1 : 0;
  for (let r = Math.max(0, row - 1); r <= Math.min(board.length - 1, row + 1); r++) {
    for (let c = Math.max(0, col - 1); c <= Math.min(board[r].length - 1, col + 1); c++) {
      if (isMine(board, r, c)) {
        count++;
      }
  }
  return count;
}

// Returns whether the square of the board at row and col is open.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].startsWith("V");
}

// Returns whether the board shows a game that has been won.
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

// Opens the board at row and col, and spreads from squares with no mine beside them. Returns nothing.
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  if (numMines(board, row, col) === 0) {
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) {
        if (r >= 0 && r < board.length && c >= 0 && c < board[0].length && !isVisible(board, r, c)) {
          reveal(board, r, c);
        }
      }
    }
  }
}
