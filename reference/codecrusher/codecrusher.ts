// Name: Robin Okafor
// Student number: 30018264
// Description: The logic of codeCrusher, a match-three game: dealing, swapping, finding lines and giving hints.
// A+: hint always gives a best swap.

export type Board = number[][];
export type Move = [number, number, number, number];
export const EMPTY = -1;
export const SPECIAL = 6;

/** The fewest equal pieces that make a line. */
const SHORTEST_LINE = 3;

/** The rank of five in a line, a T or an L. A shorter line ranks by its length. */
const TOP_RANK = 5;

/** Returns a new board of `rows` rows and `cols` columns. Each piece is a random integer from 0 to `symbols` - 1. */
export function createBoard(rows: number, cols: number, symbols: number): Board {
  const board: Board = [];
  for (let row = 0; row < rows; row++) {
    const pieces: number[] = [];
    for (let col = 0; col < cols; col++) {
      pieces.push(Math.floor(Math.random() * symbols));
    }
    board.push(pieces);
  }
  return board;
}

/** Exchanges the pieces at (`r1`, `c1`) and (`r2`, `c2`) on the `board`. Returns nothing. */
export function swap(board: Board, r1: number, c1: number, r2: number, c2: number): void {
  const firstPiece = board[r1][c1];
  board[r1][c1] = board[r2][c2];
  board[r2][c2] = firstPiece;
}

/** Turns every piece on the `board` that equals `symbol` into EMPTY. Returns nothing. */
export function clearAll(board: Board, symbol: number): void {
  for (const pieces of board) {
    for (let col = 0; col < pieces.length; col++) {
      if (pieces[col] === symbol) {
        pieces[col] = EMPTY;
      }
    }
  }
}

/** Returns the length of the vertical run of equal pieces through (`row`, `col`) on the `board`. */
function verticalRun(board: Board, row: number, col: number): number {
  const piece = board[row][col];
  let top = row;
  while (top > 0 && board[top - 1][col] === piece) {
    top--;
  }
  let bottom = row;
  while (bottom + 1 < board.length && board[bottom + 1][col] === piece) {
    bottom++;
  }
  return bottom - top + 1;
}

/** Returns the length of the horizontal run of equal pieces through (`row`, `col`) on the `board`. */
function horizontalRun(board: Board, row: number, col: number): number {
  const pieces = board[row];
  let left = col;
  while (left > 0 && pieces[left - 1] === pieces[col]) {
    left--;
  }
  let right = col;
  while (right + 1 < pieces.length && pieces[right + 1] === pieces[col]) {
    right++;
  }
  return right - left + 1;
}

/** Returns whether the piece at (`row`, `col`) on the `board` is part of a vertical line. */
export function vLineAt(board: Board, row: number, col: number): boolean {
  return verticalRun(board, row, col) >= SHORTEST_LINE;
}

/** Returns whether the piece at (`row`, `col`) on the `board` is part of a horizontal line. */
export function hLineAt(board: Board, row: number, col: number): boolean {
  return horizontalRun(board, row, col) >= SHORTEST_LINE;
}

/**
 * Returns whether swapping the neighbours (`r1`, `c1`) and (`r2`, `c2`) makes a line through either of them.
 * The `board` is left as it was.
 */
export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean {
  swap(board, r1, c1, r2, c2);
  const lineAtFirst = vLineAt(board, r1, c1) || hLineAt(board, r1, c1);
  const lineAtSecond = vLineAt(board, r2, c2) || hLineAt(board, r2, c2);
  swap(board, r1, c1, r2, c2);
  return lineAtFirst || lineAtSecond;
}

/** Returns every swap that makes a line on the `board`. Looking only right and down meets each pair once. */
function legalMoves(board: Board): Move[] {
  const moves: Move[] = [];
  for (let row = 0; row < board.length; row++) {
    for (let col = 0; col < board[row].length; col++) {
      if (col + 1 < board[row].length && canSwap(board, row, col, row, col + 1)) {
        moves.push([row, col, row, col + 1]);
      }
      if (row + 1 < board.length && canSwap(board, row, col, row + 1, col)) {
        moves.push([row, col, row + 1, col]);
      }
    }
  }
  return moves;
}

/** Returns the rank of the shape that the piece at (`row`, `col`) on the `board` is part of. Higher is better. */
function rankAt(board: Board, row: number, col: number): number {
  // Two lines through one square are a T or an L.
  if (vLineAt(board, row, col) && hLineAt(board, row, col)) {
    return TOP_RANK;
  }
  return Math.max(verticalRun(board, row, col), horizontalRun(board, row, col));
}

/** Returns the rank of the better shape that the `move` makes at its two squares. The `board` is left as it was. */
function rankOfMove(board: Board, move: Move): number {
  const [r1, c1, r2, c2] = move;
  swap(board, r1, c1, r2, c2);
  const rank = Math.max(rankAt(board, r1, c1), rankAt(board, r2, c2));
  swap(board, r1, c1, r2, c2);
  return rank;
}

/** Returns a best swap on the `board` as [r1, c1, r2, c2], or [-1, -1, -1, -1] if no swap makes a line. */
export function hint(board: Board): Move {
  let bestMove: Move = [-1, -1, -1, -1];
  let bestRank = 0;
  for (const move of legalMoves(board)) {
    const rank = rankOfMove(board, move);
    if (rank > bestRank) {
      bestMove = move;
      bestRank = rank;
    }
  }
  return bestMove;
}
