// Name: Sam Whitlock
// Student number: 30133358
// Description: Minesweeper with no loops, because I took Racket last term.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// A board with n mines is a board with n-1 mines plus one more.
export function createBoard(rows: number, cols: number, mines: number): Board {
  if (mines === 0) return Array(rows).fill(0).map(() => Array(cols).fill("C "));
  const b = createBoard(rows, cols, mines - 1);
  const free = b.flat().map((s, i) => (s === "C " ? i : -1)).filter((i) => i >= 0);
  const pick = free[~~(Math.random() * free.length)];
  b[~~(pick / cols)][pick % cols] = "C*";
  return b;
}

// isMine : Board Nat Nat -> Bool, produces true if mined
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].slice(1) === "*";
}

// Counts mines in positions k..8 of the block around row, col.
function countFrom(board: Board, row: number, col: number, k: number): number {
  if (k === 9) return 0;
  const s = (board[row - 1 + ~~(k / 3)] ?? [])[col - 1 + (k % 3)] ?? "  ";
  return (k !== 4 && s[1] === "*" ? 1 : 0) + countFrom(board, row, col, k + 1);
}

// numMines : Board Nat Nat -> Nat, produces the neighbour count
export function numMines(board: Board, row: number, col: number): number {
  return countFrom(board, row, col, 0);
}

// isVisible : Board Nat Nat -> Bool, produces true if open
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].slice(0, 1) === "V";
}

// Won if the first row is done and the rest is won.
export function hasWon(board: Board): boolean {
  if (board.length === 0) return true;
  return board[0].every((s) => /V |[CM]\*/.test(s)) && hasWon(board.slice(1));
}

// Effect: mutates board by opening squares.
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  if (numMines(board, row, col) === 0)
    board.forEach(function (line, r) {
      line.forEach(function (_, c) {
        if (Math.hypot(r - row, c - col) < 2 && !isVisible(board, r, c)) reveal(board, r, c);
      });
    });
}
