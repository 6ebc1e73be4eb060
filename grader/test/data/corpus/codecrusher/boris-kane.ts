//Boris Kane
//#30427718
//code crusher functions for assignment 2

export type Board = number[][];
export type Move = [number, number, number, number];
export const EMPTY = -1;
export const SPECIAL = 6;

//fills a board with random pieces
export function createBoard(rows: number, cols: number, symbols: number): Board {
  if (rows == 0) return [];
  let row: number[] = [];
  while (row.length < cols) row.push(Math.floor(Math.random() * 600) % symbols);
  return [row, ...createBoard(rows - 1, cols, symbols)];
}

//trades two pieces
export function swap(board: Board, r1: number, c1: number, r2: number, c2: number): void {
  board[r1][c1] = board[r2].splice(c2, 1, board[r1][c1])[0];
}

//removes one kind of piece
export function clearAll(board: Board, symbol: number): void {
  for (let row of board) while (row.includes(symbol)) row[row.indexOf(symbol)] = EMPTY;
}

//looks for three going down
export function vLineAt(board: Board, row: number, col: number): boolean {
  for (let top = row - 2; top <= row; top++) {
    try {
      if (new Set([board[top][col], board[top + 1][col], board[top + 2][col]]).size == 1) return true;
    } catch (e) {
      console.log("edge");
    }
  }
  return false;
}

//flips the board and uses vLineAt
export function hLineAt(board: Board, row: number, col: number): boolean {
  return vLineAt(board[0].map((_, c) => board.map((r) => r[c])), col, row);
}

//tries the swap and always undoes it
export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean {
  try {
    swap(board, r1, c1, r2, c2);
    return vLineAt(board, r1, c1) || vLineAt(board, r2, c2) || hLineAt(board, r1, c1) || hLineAt(board, r2, c2);
  } finally {
    swap(board, r1, c1, r2, c2);
  }
}

//checks every pair of squares and gives a random good one
export function hint(board: Board): Move {
  let w = board[0].length, n = w * board.length, good: Move[] = [];
  for (let a = 0; a < n; a++)
    for (let b = 0; b < n; b++) {
      let m: Move = [Math.floor(a / w), a % w, Math.floor(b / w), b % w];
      if (Math.abs(m[0] - m[2]) + Math.abs(m[1] - m[3]) == 1 && canSwap(board, ...m)) good.push(m);
    }
  console.log(good);
  return good.sort(() => Math.random() - 0.5)[0] || [-1, -1, -1, -1];
}
