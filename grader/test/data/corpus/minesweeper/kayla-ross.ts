// Name: Kayla Ross
// Student number: 30195521
// Description: TODO describe this file

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// makes the board
export function createBoard(rows: number, cols: number, mines: number): Board {
  let board: Board = [];
  for (let i = 0; i < rows; i++) {
    let row = [];
    for (let j = 0; j < cols; j++) {
      row.push("C ");
    }
    board.push(row);
  }
  // add mines here?? ask TA
  return board;
}

// true if the square has a *
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col][1] === "*";
}

// TODO: replace this line with a comment that says what numMines does.
export function numMines(board: Board, row: number, col: number): number {
  // let count = 0
  // if (board[row-1][col]
  return 0;
}

// true if the square has a V
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] === "V";
}

// TODO: replace this line with a comment that says what hasWon does.
export function hasWon(board: Board): boolean {
  return false;
}

// TODO: replace this line with a comment that says what reveal does.
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
}
