/*
 * Chloé Martin (30025119)
 * Minesweeper: builds the board, counts mines and opens squares.
 */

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
  const chosen = new Set<number>();
  while (chosen.size < mines) {
    chosen.add(Math.floor(Math.random() * rows * cols));
  }
  return Array.from({ length: rows }, (_, r) =>
    Array.from({ length: cols }, (_, c) => (chosen.has(r * cols + c) ? "C*" : "C ")),
  );
}

// Returns whether the board has a mine at row and col.
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].includes("*");
}

// Returns the number of mines on the board next to the square at row and col.
export function numMines(board: Board, row: number, col: number): number {
  const block = board.slice(Math.max(row - 1, 0), row + 2).flatMap((line) => line.slice(Math.max(col - 1, 0), col + 2));
  return block.filter((square) => square.endsWith("*")).length - Number(isMine(board, row, col));
}

// Returns whether the square of the board at row and col is open.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].includes("V");
}

// Returns whether the board shows a game that has been won.
export function hasWon(board: Board): boolean {
  return board.flat().every((square) => ["V ", "C*", "M*"].includes(square));
}

// Opens the board at row and col, and spreads from squares with no mine beside them. Returns nothing.
export function reveal(board: Board, row: number, col: number): void {
  const reached = new Set([`${row},${col}`]);
  for (const key of reached) {
    const [r, c] = key.split(",").map(Number);
    board[r][c] = "V ";
    if (numMines(board, r, c) === 0) {
      STEPS.filter(([down, right]) => board[r + down]?.[c + right]).forEach(([down, right]) =>
        reached.add(`${r + down},${c + right}`),
      );
    }
  }
}
