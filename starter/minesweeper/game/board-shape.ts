import { StudentError } from "dozen/game";
import type { Level } from "./levels.ts";

const SQUARE = /^[CVM?][* ]$/;

export function show(value: unknown): string {
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** Throws, and names the function that last had the board, unless it is one that the game can draw. */
export function requireBoard(board: unknown, { rows, cols }: Level, source: string): void {
  const refuse = (what: string, value: unknown, due: string): never => {
    throw new StudentError(`After ${source}, ${what} is ${show(value)}. It should be ${due}.`);
  };
  if (!Array.isArray(board) || board.length !== rows) return refuse("the board", board, `an array of ${rows} rows`);
  for (const [row, squares] of board.entries()) {
    if (!Array.isArray(squares) || squares.length !== cols)
      refuse(`board[${row}]`, squares, `a row of ${cols} squares`);
    for (const [col, square] of squares.entries()) {
      if (typeof square === "string" && SQUARE.test(square)) continue;
      refuse(`board[${row}][${col}]`, square, 'a square of two characters, such as "C " or "V*"');
    }
  }
}
