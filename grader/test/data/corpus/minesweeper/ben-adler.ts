// Name: Ben Adler
// Student number: 30112648
// Description: Code for the minesweeper game

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Generates the starting board.
export function createBoard(rows: number, cols: number, mines: number): Board {
  let b = [];
  for (let y = 0; y < rows; y++) b.push(Array(cols).fill("C "));
  while (mines != 0) {
    let y = parseInt(String(Math.floor(Math.random() * rows)));
    let x = Math.floor(Math.random() * cols);
    if (b[y][x] == "C ") { b[y][x] = "C*"; mines = mines - 1; }
  }
  return b;
}

// Gives true or false for a mine.
export function isMine(board: Board, row: number, col: number): boolean {
  if (board[row][col][1] == "*") return "true";
  return "false";
}

// Gives the surrounding mine count.
export function numMines(board: Board, row: number, col: number): number {
  let n = 0;
  for (let y = row - 1; y <= row + 1; y++)
    for (let x = col - 1; x <= col + 1; x++)
      if (board[y] && board[y][x] && board[y][x][1] == "*") n++;
  if (board[row][col][1] == "*") n--;
  return n;
}

// Gives true or false for visible.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] == "V";
}

// Gives true or false for a win.
export function hasWon(board: Board): boolean {
  let all = board.join();
  return !(all.includes("C ") || all.includes("M ") || all.includes("?"));
}

// Uncovers the clicked area.
export function reveal(board: Board, row: number, col: number): void {
  let work = [{ y: row, x: col }];
  board[row][col] = "V ";
  while (work.length) {
    let p = work.pop();
    if (numMines(board, p.y, p.x) == 0)
      for (let y = p.y - 1; y <= p.y + 1; y++)
        for (let x = p.x - 1; x <= p.x + 1; x++)
          if (board[y] && board[y][x] && !isVisible(board, y, x)) { board[y][x] = "V "; work.push({ y, x }); }
  }
}
