// Name: Priya Nair
// Student number: 30042968
// Description: Minesweeper. I ran out of time after isVisible.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// makes the board (rows x cols), puts the mines in randomly and returns it
export function createBoard(rows: number, cols: number, mines: number): Board {
  const board: Board = [];
  for (let r = 0; r < rows; r++) {
    const line: string[] = [];
    for (let c = 0; c < cols; c++) {
      line.push("C ");
    }
    board.push(line);
  }
  let placed = 0;
  while (placed < mines) {
    const r = Math.floor(Math.random() * rows);
    const c = Math.floor(Math.random() * cols);
    if (board[r][c] !== "C*") {
      board[r][c] = "C*";
      placed++;
    }
  }
  return board;
}

// checks the board at row, col and returns true if its a mine
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].includes("*");
}

// TODO: replace this line with a comment that says what numMines does.
export function numMines(board: Board, row: number, col: number): number {
  return 0;
}

// returns true if row, col on the board is uncovered
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].includes("V");
}

// TODO: replace this line with a comment that says what hasWon does.
export function hasWon(board: Board): boolean {
  return false;
}

// TODO: replace this line with a comment that says what reveal does.
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
}
