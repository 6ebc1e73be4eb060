// Name: Farid Haddad
// Student number: 30029238
// Description: Minesweeper functions.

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
  squares.sort(() => Math.random() - 0.5);
  const board: Board = [];
  for (let r = 0; r < rows; r++) {
    board.push(squares.slice(r * cols, (r + 1) * cols));
  }
  return board;
}

// Returns whether the board has a mine at row and col.
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col] === "C*";
}

// Returns the number of mines on the board next to the square at row and col.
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
  const workList = [[row, col]];
  while (workList.length > 0) {
    const [r, c] = workList.pop()!;
    board[r][c] = "V" + board[r][c][1];
    if (numMines(board, r, c) === 0) {
      for (const [down, right] of STEPS) {
        if (board[r + down]?.[c + right] !== undefined && !isVisible(board, r + down, c + right)) {
          workList.push([r + down, c + right]);
        }
      }
    }
  }
}
