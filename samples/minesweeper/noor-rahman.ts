// Name: Noor Rahman
// Student number: 30040222
// Description: Minesweeper. reveal sometimes freezes and I could not find out why.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

const STEPS = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];

// makes the board (rows x cols), puts the mines in randomly and returns it
export function createBoard(rows: number, cols: number, mines: number): Board {
  const chosen = new Set<number>();
  while (chosen.size < mines) {
    chosen.add(Math.floor(Math.random() * rows * cols));
  }
  return Array.from({ length: rows }, (_, r) =>
    Array.from({ length: cols }, (_, c) => (chosen.has(r * cols + c) ? "C*" : "C ")),
  );
}

// checks the board at row, col and returns true if its a mine
export function isMine(board: Board, row: number, col: number): boolean {
  if (board[row][col].charAt(1) === "*") {
    return true;
  } else {
    return false;
  }
}

// counts the mines around row, col on the board and returns the total
export function numMines(board: Board, row: number, col: number): number {
  let count = 0;
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      if (
        r >= 0 &&
        r < board.length &&
        c >= 0 &&
        c < board[0].length &&
        !(r === row && c === col) &&
        isMine(board, r, c)
      ) {
        count++;
      }
    }
  }
  return count;
}

// returns true if row, col on the board is uncovered
export function isVisible(board: Board, row: number, col: number): boolean {
  if (board[row][col].charAt(0) === "V") {
    return true;
  } else {
    return false;
  }
}

// goes over the board and returns true if the player won
export function hasWon(board: Board): boolean {
  let open = 0;
  let safe = 0;
  let unknown = 0;
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board[r].length; c++) {
      if (isVisible(board, r, c)) {
        open++;
      }
      if (!isMine(board, r, c)) {
        safe++;
      }
      if (board[r][c].startsWith("?")) {
        unknown++;
      }
    }
  }
  return open === safe && unknown === 0;
}

// uncovers row, col on the board plus the empty area around it, returns nothing
export function reveal(board: Board, row: number, col: number): void {
  const workList = [[row, col]];
  while (workList.length > 0) {
    const [r, c] = workList.pop()!;
    board[r][c] = "V" + board[r][c][1];
    if (numMines(board, r, c) === 0) {
      for (const [down, right] of STEPS) {
        if (board[r + down]?.[c + right] !== undefined) {
          workList.push([r + down, c + right]);
        }
      }
    }
  }
}
