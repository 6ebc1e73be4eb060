// Name: Sofía Marín
// Student number: 30154417
// Description: Functions to play Minesweeper (buscaminas).

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

// Creates the board with the mines in random places.
export function createBoard(rows: number, cols: number, mines: number): Board {
  const tablero: Board = [];
  for (let f = 0; f < rows; f++) tablero.push(new Array(cols).fill("C "));
  let puestas = 0;
  while (puestas < mines) {
    const f = Math.floor(Math.random() * (rows - 1));
    const c = Math.floor(Math.random() * (cols - 1));
    if (tablero[f][c] === "C ") {
      tablero[f][c] = "C*";
      puestas++;
    }
  }
  return tablero;
}

// Says if the square has a mine.
export function isMine(board: Board, row: number, col: number): boolean {
  return board[row][col].charAt(1) === "*";
}

// Counts the mines of the neighbours.
export function numMines(board: Board, row: number, col: number): number {
  let total = 0;
  board.forEach((fila, f) => {
    fila.forEach((_, c) => {
      if (Math.max(Math.abs(f - row), Math.abs(c - col)) === 1 && isMine(board, f, c)) total++;
    });
  });
  return total;
}

// Says if the square is visible.
export function isVisible(board: Board, row: number, col: number): boolean {
  return board[row][col].charAt(0) === "V";
}

// Says if the player won.
export function hasWon(board: Board): boolean {
  for (const fila of board) {
    for (const s of fila) {
      if (s === "C " || s === "M " || s.charAt(0) === "?") return false;
    }
    return true;
  }
  return true;
}

// Opens the square and continues if it is zero.
export function reveal(board: Board, row: number, col: number): void {
  if (board[row]?.[col] === undefined || isVisible(board, row, col)) return;
  board[row][col] = "V ";
  if (numMines(board, row, col) === 0)
    for (let f = -1; f <= 1; f++) for (let c = -1; c <= 1; c++) reveal(board, row + f, col + c);
}
