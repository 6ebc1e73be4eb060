// Name: Nate Fisher
// Student number: 30129983
// Description: My solution to the Minesweeper assignment

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

let visited: string[] = [];

// Starts a new game board
export function createBoard(rows: number, cols: number, mines: number): Board {
  visited = [];
  const flat: string[] = Array(rows * cols - mines).fill("C ");
  for (let i = 0; i < mines; i++) flat.splice(Math.floor(Math.random() * (flat.length + 1)), 0, "C*");
  const board: Board = [];
  for (let i = 0; i < flat.length; i += cols) board.push(flat.slice(i, i + cols));
  return board;
}

// Mine check for one square
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].split("")[1] === "*";
}

// Number to show on a square
export function numMines(board: Board, row: number, col: number): number {
  const up = board[row - 1] || [], mid = board[row], down = board[row + 1] || [];
  return [up[col - 1], up[col], up[col + 1], mid[col - 1], mid[col + 1], down[col - 1], down[col], down[col + 1]].filter((s) => s && s[1] === "*").length;
}

// Visible check for one square
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].split("")[0] === "V";
}

// Win check for the whole board
export function hasWon(board: Board): boolean {
  board.flat().forEach((s) => {
    if (s === "C " || s === "M " || s[0] === "?") return false;
  });
  return true;
}

// Opens squares, remembering where it has been
export function reveal(board: Board, row: number, col: number): void {
  if (!board[row] || !board[row][col] || visited.includes(row + "-" + col)) return;
  visited.push(row + "-" + col);
  board[row][col] = "V ";
  if (numMines(board, row, col) > 0) return;
  for (let a = -1; a <= 1; a++) for (let b = -1; b <= 1; b++) reveal(board, row + a, col + b);
}
