// Name: Mo Diallo    Student number: 30138890
// Description:
//   Minesweeper. reveal keeps scanning the board
//   until there is nothing more to open.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

/**
 * createBoard
 * Keeps sweeping the board, mining squares now and then, until there are enough.
 * @param {number} rows height
 * @param {number} cols width
 * @param {number} mines how many
 * @return {Board} the board
 **/
export function createBoard(rows: number, cols: number, mines: number): Board {
  const g: Board = new Array(rows).fill(null).map(() => new Array(cols).fill("C "));
  let n = 0;
  while (n < mines)
    for (const line of g)
      for (let c = 0; c < cols; c++)
        if (n < mines && line[c] == "C " && Math.random() < 0.02) { line[c] = "C*"; n++; }
  return g;
}

/** @returns true when the square holds a mine */
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].match(/\*/) !== null;
}

/*** counts the mines beside a square ***/
export function numMines(board: Board, row: number, col: number): number {
  let n = 0;
  for (let r = 0; r < board.length; r++)
    for (let c = 0; c < board[r].length; c++)
      if ([1, 2].includes((r - row) ** 2 + (c - col) ** 2) && isMine(board, r, c)) n++;
  return n;
}

/** @returns true when the square is open */
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].match(/V/) !== null;
}

/// true when the game is won
export function hasWon(board: Board): boolean {
  return JSON.stringify(board).match(/"[CM] "|\?/) === null;
}

/** @description opens the square, then anything beside an open zero */
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  let again = numMines(board, row, col) == 0;
  while (again) {
    again = false;
    for (let r = 0; r < board.length; r++)
      for (let c = 0; c < board[r].length; c++)
        if (isVisible(board, r, c) && numMines(board, r, c) == 0)
          for (let a = r - 1; a < r + 2; a++)
            for (let b = c - 1; b < c + 2; b++)
              if (board[a]?.[b] && board[a][b] != "V ") { board[a][b] = "V "; again = true; }
  }
}
