// Name: Imani Reid
// Student number: 30033357
// Description: Logic behind the minesweeper page.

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
  }
  return count;
}

// Returns whether the square of the board at row and col is open.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].includes("V");
}

// Returns whether the board shows a game that has been won.
export function hasWon(board: Board): boolean {
  let open = 0;
  let safe = 0;
  let unknown = 0;
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board[r].length; c++) {
      if (isVisible(board, r, c)) {
        open++;
      }
      if (!isMine(board, r, c)) {
        safe++;
      }
      if (board[r][c].startsWith("?")) {
        unknown++;
      }
    }
  }
  return open === safe && unknown === 0;
}

// Opens the board at row and col, and spreads from squares with no mine beside them. Returns nothing.
export function reveal(board: Board, row: number, col: number): void {
  const nearby = numMines(board, row, col);
  board[row][col] = "V" + nearby;
  if (nearby === 0) {
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) {
        if (r >= 0 && r < board.length && c >= 0 && c < board[0].length && !isVisible(board, r, c)) {
          reveal(board, r, c);
        }
      }
    }
  }
}
