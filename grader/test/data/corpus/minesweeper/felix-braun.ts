// Name: Felix Braun
// Student number: 30120076
// Description: Implements the board operations for Minesweeper.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Tries random squares until one takes a mine.
const plant = function (board: Board): void {
  const line = board[Math.trunc(Math.random() * board.length)];
  const c = Math.trunc(Math.random() * line.length);
  if (line[c] === "C*") plant(board);
  else line[c] = "C*";
};

// Returns a fresh board with the mines planted.
export const createBoard = function (rows: number, cols: number, mines: number): Board {
  const board: Board = [];
  while (rows-- > 0) board.push(Array<string>(cols).fill("C "));
  while (mines-- > 0) plant(board);
  return board;
};

// Returns true for a mine.
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].charCodeAt(1) === 42;
}

// Hides the middle square for a moment, counts the block, and restores it.
export function numMines(board: Board, row: number, col: number): number {
  const saved = board[row][col];
  board[row][col] = "C ";
  let n = 0;
  for (let r = 0; r < board.length; r++)
    for (let c = 0; c < board[r].length; c++)
      if (Math.abs(r - row) < 2 && Math.abs(c - col) < 2 && isMine(board, r, c)) n++;
  board[row][col] = saved;
  return n;
}

// Returns true for an open square.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col] >= "V";
}

// Returns true for a won board.
export function hasWon(board: Board): boolean {
  return board.flat().join("").replace(/V |C\*|M\*/g, "") === "";
}

// Opens the area. Squares are coded as row * 1000 + col.
export function reveal(board: Board, row: number, col: number): void {
  const found = [row * 1000 + col];
  for (const code of found) {
    const r = Math.floor(code / 1000), c = code % 1000;
    board[r][c] = "V ";
    if (numMines(board, r, c) === 0)
      for (let a = r - 1; a <= r + 1; a++)
        for (let b = c - 1; b <= c + 1; b++)
          if (board[a]?.[b] && !found.includes(a * 1000 + b)) found.push(a * 1000 + b);
  }
}
