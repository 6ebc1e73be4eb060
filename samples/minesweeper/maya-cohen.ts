// Name: YOUR NAME HERE
// Student number: YOUR STUDENT NUMBER HERE
// Description: TODO describe this file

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

// Returns a covered board of rows by cols squares that hides the given number of mines.
export function createBoard(rows: number, cols: number, mines: number): Board {
  const squares: string[] = [];
  for (let i = 0; i < rows * cols; i++) {
    squares.push(i < mines ? "C*" : "C ");
  }
  for (let i = squares.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [squares[i], squares[j]] = [squares[j], squares[i]];
  }
  const board: Board = [];
  for (let r = 0; r < rows; r++) {
    board.push(squares.slice(r * cols, (r + 1) * cols));
  }
  return board;
}

// Returns whether the board has a mine at row and col.
export function isMine(board: Board, row: number, col: number): boolean {
  return /^.\*$/.test(board[row][col]);
}

// Returns the number of mines on the board next to the square at row and col.
export function numMines(board: Board, row: number, col: number): number {
  return STEPS.filter(([down, right]) => board[row + down]?.[col + right]?.[1] === "*").length;
}

// Returns whether the square of the board at row and col is open.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] === "V";
}

// Returns whether the board shows a game that has been won.
export function hasWon(board: Board): boolean {
  return board.flat().every((square) => ["V ", "C*", "M*"].includes(square));
}

// Opens the board at row and col, and spreads from squares with no mine beside them. Returns nothing.
export function reveal(board: Board, row: number, col: number): void {
  // Opens one square at r and c, then its neighbours. Returns nothing.
  function visit(r: number, c: number): void {
    if (board[r] === undefined || board[r][c] === undefined || isVisible(board, r, c)) {
      return;
    }
    board[r][c] = "V ";
    if (numMines(board, r, c) === 0) {
      for (const step of STEPS) {
        visit(r + step[0], c + step[1]);
      }
    }
  }
  visit(row, col);
}
