// Name: YOUR NAME HERE
// Student number: YOUR STUDENT NUMBER HERE
// Description: TODO describe this file

export type Board = number[][];
export type Move = [number, number, number, number];
export const EMPTY = -1;
export const SPECIAL = 6;

// TODO: replace this line with a comment that says what createBoard does.
export function createBoard(rows: number, cols: number, symbols: number): Board {
  return [];
}

// TODO: replace this line with a comment that says what swap does.
export function swap(board: Board, r1: number, c1: number, r2: number, c2: number): void {}

// TODO: replace this line with a comment that says what clearAll does.
export function clearAll(board: Board, symbol: number): void {}

// TODO: replace this line with a comment that says what vLineAt does.
export function vLineAt(board: Board, row: number, col: number): boolean {
  return false;
}

// TODO: replace this line with a comment that says what hLineAt does.
export function hLineAt(board: Board, row: number, col: number): boolean {
  return false;
}

// TODO: replace this line with a comment that says what canSwap does.
export function canSwap(board: Board, r1: number, c1: number, r2: number, c2: number): boolean {
  return true;
}

// TODO: replace this line with a comment that says what hint does.
export function hint(board: Board): Move {
  return [-1, -1, -1, -1];
}
