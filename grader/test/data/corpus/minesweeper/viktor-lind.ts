// Name: Viktor Lind
// Student number: 30166021
// Description: Minesweeper model. I did Java in high school so I used a Point class.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

enum Face { Covered = "C", Visible = "V", Unknown = "?" }

// A location on the board.
class Point {
  r: number;
  c: number;
  // Stores the row and the column.
  constructor(r: number, c: number) {
    this.r = r;
    this.c = c;
  }
  // Returns the points adjacent to this one on the board.
  adjacent(board: Board): Point[] {
    const list: Point[] = [];
    for (let r = Math.max(0, this.r - 1); r <= Math.min(board.length - 1, this.r + 1); r++)
      for (let c = Math.max(0, this.c - 1); c <= Math.min(board[0].length - 1, this.c + 1); c++)
        if (r != this.r || c != this.c) list.push(new Point(r, c));
    return list;
  }
}

// Breadth first opening from row, col.
function reveal(board: Board, row: number, col: number): void {
  const queue = [new Point(row, col)];
  board[row][col] = Face.Visible + " ";
  for (const p of queue) {
    if (numMines(board, p.r, p.c) > 0) continue;
    for (const q of p.adjacent(board)) {
      if (!isVisible(board, q.r, q.c)) {
        board[q.r][q.c] = Face.Visible + " ";
        queue.push(q);
      }
    }
  }
}

// Tests the win condition.
function hasWon(board: Board): boolean {
  return board.every((line, r) => line.every((s, c) => s[0] != Face.Unknown && (isMine(board, r, c) || isVisible(board, r, c))));
}

// Tests whether the square is face up.
function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] == Face.Visible;
}

// Sums the adjacent mines.
function numMines(board: Board, row: number, col: number): number {
  return new Point(row, col).adjacent(board).reduce((n, p) => n + Number(isMine(board, p.r, p.c)), 0);
}

// Tests whether the square has a mine.
function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col][1] == "*";
}

// Factory for a random board.
function createBoard(rows: number, cols: number, mines: number): Board {
  const board: Board = [];
  const free: Point[] = [];
  for (let r = 0; r < rows; r++) {
    board[r] = [];
    for (let c = 0; c < cols; c++) {
      board[r][c] = Face.Covered + " ";
      free.push(new Point(r, c));
    }
  }
  for (let i = 0; i < mines; i++) {
    const p = free.splice(Math.floor(Math.random() * free.length), 1)[0];
    board[p.r][p.c] = Face.Covered + "*";
  }
  return board;
}

export { createBoard, isMine, numMines, isVisible, hasWon, reveal };
