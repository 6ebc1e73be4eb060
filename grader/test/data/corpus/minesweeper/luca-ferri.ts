// Name: Luca Ferri
// Student number: 30158803
// Description: Minesweeper game rules

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Build the field and put the mines
export function createBoard(rows: number, cols: number, mines: number): Board {
  const field: Board = Array.from(Array(rows), () => Array(cols).fill("C "));
  for (let n = 0; n < mines; n++) {
    let a, b;
    do {
      a = Math.floor(Math.random() * rows);
      b = Math.floor(Math.random() * cols);
    } while (field[a][b] != "C ");
    field[a][b] = "C*";
  }
  return field;
}

// Control if there is a mine
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].substring(1) == "*";
}

// Count the near mines
export function numMines(board: Board, row: number, col: number): number {
  let sum = 0;
  for (const a of [row - 1, row, row + 1])
    for (const b of [col - 1, col, col + 1])
      if (board[a]?.[b]?.[1] == "*" && !(a == row && b == col)) sum++;
  return sum;
}

// Control if the square is visable
export function isVisable(board: Board, row: number, col: number): boolean {
  return board[row][col].substring(0, 1) == "V";
}

// Control the victory
export function hasWon(board: Board): boolean {
  for (const s of board.flat()) if (s[0] == "?" || (s[1] == " " && s[0] != "V")) return false;
  return true;
}

// Open the square and the near ones
export function reveal(board: Board, row: number, col: number): void {
  board[row][col] = "V ";
  if (numMines(board, row, col) > 0) return;
  for (const a of [row - 1, row, row + 1])
    for (const b of [col - 1, col, col + 1])
      if (board[a]?.[b] && !isVisable(board, a, b)) reveal(board, a, b);
}
