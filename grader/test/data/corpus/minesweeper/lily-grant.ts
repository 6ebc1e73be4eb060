// Name: Lily Grant
// Student number: 30162047
// Description: Everything the Minesweeper page needs to run a game.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

const workList: number[][] = [];

// Returns the starting board.
export function createBoard(rows: number, cols: number, mines: number): Board {
  const board: Board = [];
  for (let r = 1; r <= rows; r++) board.push(Array(cols).fill("C "));
  let done = 0;
  while (done !== mines) {
    const r = Math.round(Math.random() * (rows - 1));
    const c = Math.round(Math.random() * (cols - 1));
    if (board[r][c] !== "C*") {
      board[r][c] = "C*";
      done = done + 1;
    }
  }
  return board;
}

// Returns true on a mine.
export function isMine(board: Board, row: number, col: number): boolean {
  return ["C*", "V*", "M*", "?*"].includes(board[row][col]);
}

function onBoard(board: Board, r: number, c: number): boolean {
  return !(r < 0 || c < 0 || r > board.length - 1 || c > board[0].length - 1);
}

// Returns the count of touching mines.
export function numMines(board: Board, row: number, col: number): number {
  let count = 0;
  for (let r = row - 1; r <= row + 1; r++)
    for (let c = col - 1; c <= col + 1; c++)
      if (onBoard(board, r, c) && isMine(board, r, c)) count = count + 1;
  return isMine(board, row, col) ? count - 1 : count;
}

// Returns true on an open square.
export function isVisible(board: Board, row: number, col: number): boolean {
  return ["V ", "V*"].includes(board[row][col]);
}

// Returns true once the player has won.
export function hasWon(board: Board): boolean {
  return ["C ", "M ", "? ", "?*"].every((bad) => !board.flat().includes(bad));
}

// Opens squares using the work list.
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  workList.push([row, col]);
  while (workList.length > 0) {
    const [y, x] = workList.pop() as number[];
    if (numMines(board, y, x) === 0)
      for (let r = y - 1; r <= y + 1; r++)
        for (let c = x - 1; c <= x + 1; c++)
          if (onBoard(board, r, c) && !isVisible(board, r, c)) {
            board[r][c] = "V ";
            workList.push([r, c]);
          }
  }
}
