// Name: Sam Tran
// Student number: 30049152
// Description: A1 minesweeper solution

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// checks the board at row, col and returns true if its a mine
export function isMine(board: Board, row: number, col: number): boolean {
  const [, second] = board[row][col];
  return second !== " ";
}

// returns true if row, col on the board is uncovered
export function isVisible(board: Board, row: number, col: number): boolean {
  const [first] = board[row][col];
  return first === "V";
}

// makes the board (rows x cols), puts the mines in randomly and returns it
export function createBoard(rows: number, cols: number, mines: number): Board {
  const newBoard: Board = [];
  let remaining = mines;
  for (let position = 0; position < rows * cols; position++) {
    if (position % cols === 0) {
      newBoard.push([]);
    }
    const empty = Math.random() * (rows * cols - position) >= remaining;
    newBoard[newBoard.length - 1].push(empty ? "C " : "C*");
    if (!empty) {
      remaining -= 1;
    }
  }
  return newBoard;
}

// goes over the board and returns true if the player won
export function hasWon(board: Board): boolean {
  const seen = new Set(board.flat());
  seen.delete("V ");
  seen.delete("C*");
  seen.delete("M*");
  return seen.size === 0;
}

// counts the mines around row, col on the board and returns the total
export function numMines(board: Board, row: number, col: number): number {
  const numCols = board[0].length;
  return getAdjacent(board, row * numCols + col).reduce(
    (sum, position) => sum + (isMine(board, Math.floor(position / numCols), position % numCols) ? 1 : 0),
    0,
  );
}

// uncovers row, col on the board plus the empty area around it, returns nothing
export function reveal(board: Board, row: number, col: number): void {
  const numCols = board[0].length;
  let current = [row * numCols + col];
  while (current.length !== 0) {
    let upcoming: number[] = [];
    for (const position of current) {
      const y = Math.floor(position / numCols);
      const x = position % numCols;
      if (!isVisible(board, y, x)) {
        board[y][x] = "V ";
        upcoming = numMines(board, y, x) ? upcoming : upcoming.concat(getAdjacent(board, position));
      }
    }
    current = upcoming;
  }
}

// helper, returns the positions on the board next to a position
function getAdjacent(board: Board, position: number): number[] {
  const numCols = board[0].length;
  const adjacent: number[] = [];
  const leftOk = position % numCols !== 0;
  const rightOk = position % numCols !== numCols - 1;
  for (const middle of [position - numCols, position, position + numCols]) {
    if (middle >= 0 && middle < numCols * board.length) {
      if (leftOk) {
        adjacent.push(middle - 1);
      }
      if (middle !== position) {
        adjacent.push(middle);
      }
      if (rightOk) {
        adjacent.push(middle + 1);
      }
    }
  }
  return adjacent;
}
