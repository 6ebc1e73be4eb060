// Name: Chloe Tran
// Student number: 30183390
// Description: Contains the six Minesweeper functions.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Takes rows, cols and mines and returns a new board.
export function createBoard(rows: number, cols: number, mines: number): Board {
  const newBoard: Board = [];
  for (let r = 0; r < rows; r++) {
    newBoard[r] = [];
    for (let c = 0; c < cols; c++) newBoard[r][c] = "C ";
  }
  for (let m = 0; m < mines; m++) {
    newBoard[Math.floor(Math.random() * rows)][Math.floor(Math.random() * cols)] = "C*";
  }
  return newBoard;
}

// Takes a board, row and col and returns if it is a mine.
export function isMine(board: Board, row: number, col: number): boolean {
  const square = board[row][col];
  return square[1] === "*";
}

// Takes a board, row and col and returns the mines around it.
export function numMines(board: Board, row: number, col: number): number {
  let mineCount = 0;
  for (let r = Math.max(row - 1, 0); r < Math.min(row + 2, board.length); r++) {
    for (let c = Math.max(col - 1, 0); c < Math.min(col + 2, board[0].length); c++) {
      if (r === row && c === col) continue;
      if (isMine(board, r, c)) mineCount++;
    }
  }
  return mineCount;
}

// Takes a board, row and col and returns if it is visible.
export function isVisible(board: Board, row: number, col: number): boolean {
  const square = board[row][col];
  return square[0] === "V";
}

// Takes a board and returns if all the safe squares are open.
export function hasWon(board: Board): boolean {
  return board.every((line) => line.every((square) => square[1] === "*" || square[0] === "V"));
}

// Takes a board, row and col and opens it. Returns nothing.
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  if (numMines(board, row, col) !== 0) return;
  for (let r = Math.max(row - 1, 0); r < Math.min(row + 2, board.length); r++) {
    for (let c = Math.max(col - 1, 0); c < Math.min(col + 2, board[0].length); c++) {
      if (!isVisible(board, r, c)) reveal(board, r, c);
    }
  }
}
