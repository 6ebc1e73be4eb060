/**
 * @file Game logic for Minesweeper: making boards, counting and revealing.
 * @author Hana Sato (30190233)
 */

// A board is a list of rows, so board[row][col] is one square. A square is two characters.
// The first is "C" (covered), "V" (visible), "M" (marked as a mine) or "?" (marked as unknown).
// The second is "*" for a mine, or else a space.
export type Board = string[][];

/** Lists the on-board squares touching (row, col). */
const around = (board: Board, row: number, col: number): number[][] =>
  [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => [row + a, col + b])).filter(([r, c]) => (r !== row || c !== col) && board[r]?.[c] !== undefined);

/** Creates a covered board with randomly placed mines. */
export const createBoard = (rows: number, cols: number, mines: number): Board => {
  const spots = new Set<string>();
  while (spots.size < mines) spots.add(`${Math.floor(Math.random() * rows)},${Math.floor(Math.random() * cols)}`);
  return [...Array(rows)].map((_, r) => [...Array(cols)].map((_, c) => (spots.has(`${r},${c}`) ? "C*" : "C ")));
};

/** Whether the square is mined. */
export const isMine = (board: Board, row: number, col: number): boolean => /\*$/.test(board[row][col]);

/** How many neighbours are mined. */
export const numMines = (board: Board, row: number, col: number): number => around(board, row, col).filter(([r, c]) => isMine(board, r, c)).length;

/** Whether the square is open. */
export const isVisible = (board: Board, row: number, col: number): boolean => /^V/.test(board[row][col]);

/** Whether the game has been won. */
export const hasWon = (board: Board): boolean => !/\?|[CM] /.test(board.toString());

/** Opens a square and floods outward from zeros. */
export const reveal = (board: Board, row: number, col: number): void => {
  const seen = new Set([`${row},${col}`]);
  seen.forEach((key) => {
    const [r, c] = key.split(",").map(Number);
    board[r][c] = "V ";
    if (numMines(board, r, c) === 0) around(board, r, c).forEach((p) => seen.add(p.join(",")));
  });
};
