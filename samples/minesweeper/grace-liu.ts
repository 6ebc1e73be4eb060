// Name: Grace Liu
// Student number: 30030611
// Description: Sets up and plays a game of minesweeper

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
  const board: Board = [];
  for (let r = 0; r < rows; r++) {
    const line: string[] = [];
    for (let c = 0; c < cols; c++) {
      line.push("C ");
    }
    board.push(line);
  }
  for (let i = 0; i < mines; i++) {
    board[Math.floor(Math.random() * rows)][Math.floor(Math.random() * cols)] = "C*";
  }
  return board;
}

// checks the board at row, col and returns true if its a mine
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col][1] === "*";
}

// counts the mines around row, col on the board and returns the total
export function numMines(board: Board, row: number, col: number): number {
  return STEPS.filter(([down, right]) => board[row + down]?.[col + right]?.[1] === "*").length;
}

// returns true if row, col on the board is uncovered
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] === "V";
}

// goes over the board and returns true if the player won
export function hasWon(board: Board): boolean {
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board[r].length; c++) {
      if (board[r][c] === "C ") {
        return false;
      }
    }
  }
  return true;
}

// uncovers row, col on the board plus the empty area around it, returns nothing
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  if (numMines(board, row, col) === 0) {
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) {
        if (r >= 0 && r < board.length && c >= 0 && c < board[0].length && !isVisible(board, r, c)) {
          reveal(board, r, c);
        }
      }
    }
  }
}
