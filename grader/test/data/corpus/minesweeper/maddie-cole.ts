// Name: Maddie Cole
// Student number: 30199104
// Description: My minesweeper!! it finally works

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// makes the board and hides the mines
export function createBoard(rows: number, cols: number, mines: number): Board {
  let board: Board = [];
  for (let i = 0; i < rows; i++) {
    board.push([]);
    for (let j = 0; j < cols; j++) board[i].push("C ");
  }
  for (let k = 0; k < mines; k++) {
    let i = Math.floor(Math.random() * rows);
    let j = Math.floor(Math.random() * cols);
    if (board[i][j] == "C*") {
      console.log("oops same spot", i, j);
      k--;
    }
    board[i][j] = "C*";
  }
  console.table(board);
  return board;
}

// is it a mine?
export function isMine(board: Board, row: number, col: number): boolean {
  if (board[row][col].includes("*") == true) {
    return true;
  } else {
    return false;
  }
}

// how many mines are touching
export function numMines(board: Board, row: number, col: number): number {
  let count = 0;
  for (let i = row - 1; i <= row + 1; i++) {
    for (let j = col - 1; j <= col + 1; j++) {
      console.log("checking " + i + " " + j);
      if (i >= 0 && j >= 0 && i < board.length && j < board[0].length && !(i == row && j == col) && isMine(board, i, j)) count++;
    }
  }
  return count;
}

// is it visible?
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].includes("V");
}

// did they win?
export function hasWon(board: Board): boolean {
  let bad = board.flat().filter((s) => s != "V " && s != "C*" && s != "M*");
  console.log("left:", bad);
  return bad.length == 0;
}

// opens the square and the empty area around it
export function reveal(board: Board, row: number, col: number): void {
  console.log("HERE", JSON.stringify(board));
  board[row][col] = "V ";
  if (numMines(board, row, col) != 0) return;
  for (let i = row - 1; i <= row + 1; i++) {
    for (let j = col - 1; j <= col + 1; j++) {
      if (board[i] && board[i][j] && !isVisible(board, i, j)) reveal(board, i, j);
    }
  }
}
