// Name: Derek Yoon
// Student number: 30149962
// Description: Minesweeper. reveal freezes sometimes, not sure why

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Sets up the board
export function createBoard(rows: number, cols: number, mines: number): Board {
  const spots: number[] = [];
  while (spots.length < mines) {
    const n = Math.floor(Math.random() * (rows * cols));
    if (spots.indexOf(n) == -1) spots.push(n);
  }
  const out: Board = [];
  for (let r = 0; r < rows; r++) {
    out.push([]);
    for (let c = 0; c < cols; c++) out[r].push(spots.includes(r * cols + c) ? "C*" : "C ");
  }
  return out;
}

// Finds if a square is a mine
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col][1] == "*";
}

// Gets the neighbours
function getNeighbours(board: Board, row: number, col: number): number[][] {
  const out = [];
  for (let r = row - 1; r <= row + 1; r++)
    for (let c = col - 1; c <= col + 1; c++)
      if (r > -1 && c > -1 && r < board.length && c < board[r].length && (r != row || c != col)) out.push([r, c]);
  return out;
}

// Finds the number of mines
export function numMines(board: Board, row: number, col: number): number {
  return getNeighbours(board, row, col).filter((n) => isMine(board, n[0], n[1])).length;
}

// Finds if a square is visible
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] == "V";
}

// Finds if the game is won
export function hasWon(board: Board): boolean {
  return !board.flat().some((s) => ["C ", "M ", "? ", "?*"].includes(s));
}

// Reveals with the work list from the handout
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  const list = [[row, col]];
  while (list.length > 0) {
    const cur = list.pop()!;
    if (numMines(board, cur[0], cur[1]) == 0) {
      for (const n of getNeighbours(board, cur[0], cur[1])) {
        board[n[0]][n[1]] = "V ";
        list.push(n);
      }
    }
  }
}
