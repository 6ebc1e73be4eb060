import { showValue, StudentError } from "dozen/game";
import type { Level } from "./levels.ts";

const SQUARE = /^[CVM?][* ]$/;

/**
 * Throws, and names the function that last had the board, unless it is one that could come up in a game.
 * `before` is the board that the function was given, if it was given one.
 */
export function requireBoard(board: unknown, { rows, cols }: Level, source: string, before?: string[][]): void {
  const refuse = (what: string, value: unknown, due: string): never => {
    throw new StudentError(`After ${source}, ${what} is ${showValue(value)}. It should be ${due}.`);
  };
  if (!Array.isArray(board) || board.length !== rows) return refuse("the board", board, `a board of ${rows} rows`);
  for (const [row, squares] of board.entries()) {
    if (!Array.isArray(squares) || squares.length !== cols)
      refuse(`board[${row}]`, squares, `a row of ${cols} squares`);
    for (const [col, square] of squares.entries()) {
      const due = dueInPlaceOf(square, before?.[row][col]);
      if (due) refuse(`board[${row}][${col}]`, square, due);
    }
  }
}

/** What a square should be, if it cannot be right. `was` is left out for a square of a new board. */
function dueInPlaceOf(square: unknown, was?: string): string | undefined {
  if (typeof square !== "string" || !SQUARE.test(square)) return 'a square of two characters, such as "C " or "V*"';
  if (was === undefined) return square[0] === "C" ? undefined : 'covered: "C " or "C*"';
  if (was[1] === "*") return square === was ? undefined : `${showValue(was)} still, as a mine is never opened`;
  return square[1] === " " ? undefined : "a safe square still";
}
