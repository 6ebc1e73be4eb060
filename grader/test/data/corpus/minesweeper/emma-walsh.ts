// Name: Emma Walsh
// Student number: 30176205
// Description: Board set-up, counting, winning and revealing for Minesweeper.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Returns true if r, c is on the board.
function inside(board: Board, r: number, c: number): boolean {
  const size = board.length;
  return 0 <= r && r < size && 0 <= c && c < size;
}

// Returns a covered board holding the given number of mines.
export function createBoard(rows: number, cols: number, mines: number): Board {
  const board: Board = Array.from({ length: rows }, () => Array.from({ length: cols }, () => "C "));
  let remaining = mines;
  while (remaining > 0) {
    const r = Math.floor(rows * Math.random());
    const c = Math.floor(cols * Math.random());
    if (board[r][c] === "C ") remaining -= 1;
    board[r][c] = "C*";
  }
  return board;
}

// Returns true if the square is a mine.
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].includes("*");
}

// Returns the number of neighbouring mines.
export function numMines(board: Board, row: number, col: number): number {
  let found = 0;
  for (const dr of [-1, 0, 1])
    for (const dc of [-1, 0, 1])
      if ((dr || dc) && inside(board, row + dr, col + dc) && isMine(board, row + dr, col + dc)) found += 1;
  return found;
}

// Returns true if the square is open.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].includes("V");
}

// Returns true if the player has finished.
export function hasWon(board: Board): boolean {
  return board.flat().find((s) => s.includes("?") || s === "C " || s === "M ") === undefined;
}

// Opens the square, spreading from blanks.
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  if (numMines(board, row, col) === 0)
    for (const dr of [-1, 0, 1])
      for (const dc of [-1, 0, 1])
        if (inside(board, row + dr, col + dc) && !isVisible(board, row + dr, col + dc)) reveal(board, row + dr, col + dc);
}
