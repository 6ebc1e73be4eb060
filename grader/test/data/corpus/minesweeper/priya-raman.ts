// Name: Priya Raman
// Student number: 30184472
// Description: The rules for the Minesweeper game.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Makes a rows x cols board by shuffling a deck that has `mines` mines in it, and returns it.
export function createBoard(rows: number, cols: number, mines: number): Board {
  const deck = Array.from({ length: rows * cols }, (_, i) => (i < mines ? "C*" : "C "));
  for (let i = 0; i < 7; i++) deck.sort(() => Math.random() - 0.5);
  return Array.from({ length: rows }, (_, r) => deck.slice(r * cols, (r + 1) * cols));
}

// Returns whether board has a mine at row, col.
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].endsWith("*");
}

// Returns the number of mines on board around row, col.
export function numMines(board: Board, row: number, col: number): number {
  const w = board[0].length;
  return board.flat().filter((s, i) => s[1] === "*" && Math.max(Math.abs(Math.floor(i / w) - row), Math.abs((i % w) - col)) === 1).length;
}

// Returns whether row, col of board is open.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].startsWith("V");
}

// Returns true if the board is finished.
export function hasWon(board: Board): boolean {
  return board.flat().every((s) => ["V ", "C*", "M*"].includes(s));
}

// Opens row, col on board and spreads. Returns nothing.
export function reveal(board: Board, row: number, col: number): void {
  if (!board[row]?.[col] || isVisible(board, row, col)) return;
  board[row][col] = "V ";
  if (numMines(board, row, col)) return;
  for (let k = 0; k < 9; k++) reveal(board, row + Math.floor(k / 3) - 1, col + (k % 3) - 1);
}
