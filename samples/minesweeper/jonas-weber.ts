// Name: Jonas Weber
// Student number: 30034730
// Description: minesweeper, all parts done

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// makes the board (rows x cols), puts the mines in randomly and returns it
export function createBoard(rows: number, cols: number, mines: number): Board {
  const board: Board = new Array(rows).fill(new Array(cols).fill("C "));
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

// counts the mines around row, col on the board and returns the total
export function numMines(board: Board, row: number, col: number): number {
  let count = 0;
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      if (r >= 0 && r < board.length && c >= 0 && c < board[0].length && isMine(board, r, c)) {
        count++;
      }
    }
  }
  return count;
}

// returns true if row, col on the board is uncovered
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] !== "C";
}

// goes over the board and returns true if the player won
export function hasWon(board: Board): boolean {
  return board.flat().every((square) => ["V ", "C*", "M*"].includes(square));
}

// uncovers row, col on the board plus the empty area around it, returns nothing
export function reveal(board: Board, row: number, col: number): void {
  if (row < 0 || row >= board.length || col < 0 || col >= board[0].length || isVisible(board, row, col)) {
    return;
  }
  board[row][col] = "V" + board[row][col][1];
  if (numMines(board, row, col) > 0) {
    return;
  }
  for (let down = -1; down <= 1; down++) {
    for (let right = -1; right <= 1; right++) {
      reveal(board, row + down, col + right);
    }
  }
}
