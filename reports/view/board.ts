// Draws lists of lists as boards, with the assignment's legend.
import { revive } from "../../grader/core/values/revive.ts";
import type { Legend } from "../../grader/core/model/suite.ts";
import { isContainer } from "../../grader/core/values/value.ts";
import type { Notation } from "../../grader/core/ports.ts";
import { difference } from "./difference.ts";

const MOST_ROWS = 40;
const MOST_COLUMNS = 40;
const WIDEST_SQUARE = 12;

export type Grid = unknown[][];

export interface Square {
  /** Its symbol, or its value if the legend has none. Empty where this board lacks a square that the other has. */
  text: string;
  /** It differs from the same square of the board that this one is compared with. */
  marked: boolean;
}

export interface BoardView {
  label: string;
  /** All equally long. */
  rows: Square[][];
  /** The same as plain text, with the rows and columns numbered and the marked squares in [brackets]. */
  text: string;
}

export interface BoardToDraw {
  label: string;
  grid: Grid;
  against?: Grid;
}

export interface Drawing {
  boards: BoardView[];
  /** What each symbol that was drawn stands for. A symbol that spells its own value is left out. */
  key: { symbol: string; meaning: string }[];
}

/** Whether it is a list of lists that is small enough to draw. The rows may be ragged and hold anything. */
export function isGrid(value: unknown): value is Grid {
  if (!Array.isArray(value) || value.length > MOST_ROWS) return false;
  const rows: unknown[] = [...value];
  return rows.every((row) => Array.isArray(row) && row.length <= MOST_COLUMNS) && value.some((row) => row.length > 0);
}

/** Whether it is a rectangle of plain values. */
export function isTable(value: unknown): value is Grid {
  return isGrid(value) && value.every((row) => row.length === value[0].length && !row.some(isContainer));
}

/** Whether it is a grid with some square that the legend has a symbol for. */
export function usesLegend(value: unknown, legend: Legend, notation: Notation): value is Grid {
  const symbols = symbolsOf(legend, notation);
  return isGrid(value) && value.flat().some((square) => symbols.has(notation.show(square)));
}

export function draw(boards: BoardToDraw[], legend: Legend, notation: Notation, tolerance: number = 0): Drawing {
  const symbols = symbolsOf(legend, notation);
  const key = new Map<string, string>();

  function symbolFor(square: unknown): string {
    const meaning = notation.show(square);
    const spelled = notation.show(square, WIDEST_SQUARE);
    // The number 3 must not pass for a square whose symbol is 3.
    const symbol = symbols.get(meaning) ?? (Object.hasOwn(legend, spelled) ? `(${spelled})` : spelled);
    if (symbol !== meaning && (symbols.has(meaning) || symbol !== spelled)) key.set(symbol, meaning);
    return symbol;
  }

  function squareAt({ grid, against }: BoardToDraw, r: number, c: number): Square {
    const has = (board: Grid): boolean => r < board.length && c in board[r];
    if (!has(grid)) return { text: "", marked: against !== undefined && has(against) };
    const marked =
      against && (!has(against) || difference(grid[r][c], against[r][c], { notation, path: "", tolerance }));
    return { text: symbolFor(grid[r][c]), marked: Boolean(marked) };
  }

  const views = boards.map((board) => {
    const both = [board.grid, board.against ?? []];
    const height = Math.max(...both.map((grid) => grid.length));
    const width = Math.max(...both.flat().map((row) => row.length));
    const rows = indexes(height).map((r) => indexes(width).map((c) => squareAt(board, r, c)));
    return { label: board.label, rows, text: asText(rows) };
  });
  return { boards: views, key: [...key].map(([symbol, meaning]) => ({ symbol, meaning })) };
}

function asText(rows: Square[][]): string {
  const heads = rows[0].map((_, c) => String(c));
  const widths = heads.map((head, c) => Math.max(head.length, ...rows.map((row) => row[c].text.length)));
  const margin = String(rows.length - 1).length;
  const cell = ({ text, marked }: Square, c: number): string =>
    (marked ? `[${text}]` : `${text} `).padStart(widths[c] + 2);
  const top = heads.map((text, c) => cell({ text, marked: false }, c)).join("");
  const body = rows.map((row, r) => `${String(r).padStart(margin)} |${row.map(cell).join("")}`);
  return [" ".repeat(margin + 2) + top, ...body].map((line) => line.trimEnd()).join("\n");
}

/** Each symbol by the spelling of its value. */
function symbolsOf(legend: Legend, { show }: Notation): Map<string, string> {
  return new Map(Object.entries(legend).map(([symbol, value]) => [show(revive(value)), symbol]));
}

function indexes(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
