//Name: Tom Okafor
//Student number: 30177810
//Description: minesweeper assignment

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

//builds the board then drops mines till theres enough
export function createBoard(rows: number, cols: number, mines: number): Board {
  let b: Board = [];
  while (b.length < rows) b.push(new Array(cols).fill("C "));
  while (mines > 0) {
    let r = Math.floor(Math.random() * rows), c = Math.floor(Math.random() * cols);
    if (b[r][c] == "C*") continue;
    b[r][c] = "C*";
    mines--;
  }
  return b;
}

//checks for a mine
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].charAt(1) == "*";
}

//counts mines nearby, the catch handles the edges
export function numMines(board: Board, row: number, col: number): number {
  let n = isMine(board, row, col) ? -1 : 0;
  for (let i = row - 1; i < row + 2; i++)
    for (let j = col - 1; j < col + 2; j++)
      try {
        if (isMine(board, i, j)) n++;
      } catch (e) {}
  return n;
}

//checks if its showing
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].charAt(0) == "V";
}

//checks if you won
export function hasWon(board: Board): boolean {
  for (let r of board) for (let s of r) if (s == "C " || s == "M " || s[0] == "?") return false;
  return true;
}

//opens up squares
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  if (numMines(board, row, col) == 0) {
    for (let i = row - 1; i < row + 2; i++)
      for (let j = col - 1; j < col + 2; j++)
        try {
          if (!isVisible(board, i, j)) reveal(board, i, j);
        } catch {
          //off the board
        }
  }
}
