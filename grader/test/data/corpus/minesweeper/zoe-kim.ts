// Zoe Kim
// 30173358
// Rules for the minesweeper game

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

export function createBoard(rows: number, cols: number, mines: number): Board {
  /* Return a rows by cols board with the mines hidden at random. */
  const b: Board = [...Array(rows)].map(() => Array(cols).fill("C "));
  const idx = [...Array(rows * cols).keys()];
  for (let n = 0; n < mines; n++) { const [k] = idx.splice(Math.floor(Math.random() * idx.length), 1); b[Math.floor(k / cols)][k % cols] = "C*"; }
  return b;
}

export function isMine(board: Board, row: number, col: number): boolean { return board[row][col][1] === "*"; } // true if the square has a mine

export function numMines(board: Board, row: number, col: number): number { // counts the mines touching the square
  let n = 0;
  for (const r of [row - 1, row, row + 1]) for (const c of [col - 1, col, col + 1]) if ((r !== row || c !== col) && board[r]?.[c]?.endsWith("*")) n++;
  return n;
}

export function isVisible(board: Board, row: number, col: number): boolean { return board[row][col][0] === "V"; } // true if the square is open

export function hasWon(board: Board): boolean {
  // Return true if all safe squares are open and there are no question marks.
  return board.every((l) => l.every((s) => !s.startsWith("?") && s !== "C " && s !== "M "));
}

export function reveal(board: Board, row: number, col: number): void {
  // Open the square, and keep going while there are no mines nearby.
  board[row][col] = "V ";
  if (!numMines(board, row, col)) for (const r of [row - 1, row, row + 1]) for (const c of [col - 1, col, col + 1]) if (board[r]?.[c] && !isVisible(board, r, c)) reveal(board, r, c);
}
