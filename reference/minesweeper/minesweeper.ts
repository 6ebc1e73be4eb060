// Name: Robin Okafor
// Student number: 30018472
// Description: The rules of Minesweeper: laying the mines, counting them, opening squares and spotting a win.

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Returns a new board of rows by cols covered squares, with the given number of mines in random places.
export function createBoard(rows: number, cols: number, mines: number): Board {
  const board: Board = [];
  for (let row = 0; row < rows; row++) {
    board.push(new Array<string>(cols).fill("C "));
  }

  // A square that has a mine already does not count, so keep drawing until enough are placed.
  let placed = 0;
  while (placed < mines) {
    const row = Math.floor(Math.random() * rows);
    const col = Math.floor(Math.random() * cols);
    if (!isMine(board, row, col)) {
      board[row][col] = "C*";
      placed++;
    }
  }
  return board;
}

// Returns true if the square at row and col of the board holds a mine, however it is marked.
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col][1] === "*";
}

// Returns the [row, column] pairs of the squares on the board that touch the one at row and col.
function neighbours(board: Board, row: number, col: number): [number, number][] {
  const found: [number, number][] = [];
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      const onBoard = r >= 0 && r < board.length && c >= 0 && c < board[r].length;
      if (onBoard && (r !== row || c !== col)) {
        found.push([r, c]);
      }
    }
  }
  return found;
}

// Returns how many mines touch the square at row and col of the board. The square itself is not counted.
export function numMines(board: Board, row: number, col: number): number {
  let count = 0;
  for (const [r, c] of neighbours(board, row, col)) {
    if (isMine(board, r, c)) {
      count++;
    }
  }
  return count;
}

// Returns true if the square at row and col of the board has been opened.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col][0] === "V";
}

// Returns true if every safe square of the board is open and no square is marked as unknown.
export function hasWon(board: Board): boolean {
  for (let row = 0; row < board.length; row++) {
    for (let col = 0; col < board[row].length; col++) {
      const stillToOpen = !isMine(board, row, col) && !isVisible(board, row, col);
      if (stillToOpen || board[row][col][0] === "?") {
        return false;
      }
    }
  }
  return true;
}

// Opens the safe square at row and col of the board. Wherever an opened square touches no mine, its neighbours
// are opened too. Returns nothing.
export function reveal(board: Board, row: number, col: number): void {
  // Each square is opened as it joins the work list, so none can join twice.
  board[row][col] = "V ";
  const workList: [number, number][] = [[row, col]];

  while (workList.length > 0) {
    const [nextRow, nextCol] = workList.pop()!;
    if (numMines(board, nextRow, nextCol) === 0) {
      for (const [r, c] of neighbours(board, nextRow, nextCol)) {
        if (!isVisible(board, r, c)) {
          board[r][c] = "V ";
          workList.push([r, c]);
        }
      }
    }
  }
}
