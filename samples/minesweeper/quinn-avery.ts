// Name: YOUR NAME HERE
// Student number: YOUR STUDENT NUMBER HERE
// Description: TODO describe this file

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// TODO: replace this line with a comment that says what createBoard does.
export function createBoard(rows: number, cols: number, mines: number): Board {
  return [];
}

// TODO: replace this line with a comment that says what isMine does.
export function isMine(board: Board, row: number, col: number): boolean {
  return false;
}

// TODO: replace this line with a comment that says what numMines does.
export function numMines(board: Board, row: number, col: number): number {
  return 0;
}

// TODO: replace this line with a comment that says what isVisible does.
export function isVisible(board: Board, row: number, col: number): boolean {
  return false;
}

// TODO: replace this line with a comment that says what hasWon does.
export function hasWon(board: Board): boolean {
  return false;
}

// TODO: replace this line with a comment that says what reveal does.
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
}
