// Name: Andre Silva
// Description: Minesweeper rules, written with small local helpers.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Makes a random covered board.
export function createBoard(rows: number, cols: number, mines: number): Board {
  // random whole number below n
  const rand = (n: number) => Math.floor(Math.random() * n);
  const board: Board = Array.from({ length: rows }, () => new Array<string>(cols).fill("C "));
  for (let left = mines; left > 0; ) {
    const [r, c] = [rand(rows), rand(cols)];
    if (isMine(board, r, c)) continue;
    board[r][c] = "C*";
    left--;
  }
  return board;
}

// Is there a mine here?
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].lastIndexOf("*") > 0;
}

// How many mines touch this square?
export function numMines(board: Board, row: number, col: number): number {
  return [0, 1, 2, 3, 5, 6, 7, 8].filter((k) => board[row + Math.floor(k / 3) - 1]?.[col + (k % 3) - 1]?.[1] === "*").length;
}

// Is this square open?
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].lastIndexOf("V") === 0;
}

// Is the game won?
export function hasWon(board: Board): boolean {
  return board.flat().every((s) => (s[1] === "*" ? s[0] !== "?" : s[0] === "V"));
}

// Opens a square and the blank area joined to it.
export function reveal(board: Board, row: number, col: number): void {
  // opens one square recursively
  function open(r: number, c: number) {
    if (!board[r]?.[c] || isVisible(board, r, c)) return;
    board[r][c] = "V ";
    if (numMines(board, r, c) === 0) for (let i = -1; i <= 1; i++) for (let j = -1; j <= 1; j++) open(r + i, c + j);
  }
  open(row, col);
}
