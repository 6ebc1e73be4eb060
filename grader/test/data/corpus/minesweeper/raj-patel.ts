// Name: Raj Patel
// Student number: 30107734
// Description: Logic of minesweeper game for CS lab

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// This function is creating the board
export function createBoard(rows: number, cols: number, mines: number): Board {
  const arr: Board = new Array(rows).fill(new Array(cols).fill("C "));
  const used = new Set<number>();
  while (used.size < mines) used.add(Math.floor(Math.random() * rows * cols));
  used.forEach((k) => { arr[Math.floor(k / cols)][k % cols] = "C*"; });
  return arr;
}

// This function is checking mine
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col][1] == "*" ? true : false;
}

// This function is counting mines
export function numMines(board: Board, row: number, col: number): number {
  const dx = [-1, -1, -1, 0, 0, 1, 1, 1];
  const dy = [-1, 0, 1, -1, 1, -1, 0, 1];
  let ans = 0;
  for (let k = 0; k < 8; k++) {
    const x = row + dx[k], y = col + dy[k];
    if (x >= 0 && y >= 0 && x < board.length && y < board[0].length && isMine(board, x, y)) ans++;
  }
  return ans;
}

// This function is checking visible
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] == "V" ? true : false;
}

// This function is checking win
export function hasWon(board: Board): boolean {
  let flag = true;
  board.forEach((a) => a.forEach((s) => { if (s == "C " || s == "M " || s[0] == "?") flag = false; }));
  return flag;
}

// This function is doing DFS flood fill
export function reveal(board: Board, row: number, col: number): void {
  if (row < 0 || col < 0 || row >= board.length || col >= board[0].length) return;
  if (isVisible(board, row, col)) return;
  board[row][col] = "V ";
  if (numMines(board, row, col) > 0) return;
  reveal(board, row + 1, col);
  reveal(board, row - 1, col);
  reveal(board, row, col + 1);
  reveal(board, row, col - 1);
}
