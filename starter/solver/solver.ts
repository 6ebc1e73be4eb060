// Name: YOUR NAME HERE
// Student number: YOUR STUDENT NUMBER HERE
// Description: TODO describe this file

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

// TODO: replace this line with a comment that says what neighbours does.
export function neighbours(view: View, row: number, col: number): Position[] {
  return [];
}

// TODO: replace this line with a comment that says what edgeTiles does.
export function edgeTiles(view: View): Position[] {
  return [];
}

// TODO: replace this line with a comment that says what singlePoint does.
export function singlePoint(view: View): Moves {
  return { flag: [], reveal: [] };
}

// TODO: replace this line with a comment that says what cornerTile does.
export function cornerTile(view: View): Position | null {
  return null;
}

// TODO: replace this line with a comment that says what randomTile does.
export function randomTile(view: View): Position {
  return [0, 0];
}

// TODO: replace this line with a comment that says what nextMoves does.
export function nextMoves(view: View): Moves {
  return { flag: [], reveal: [] };
}

// TODO: replace this line with a comment that says what safestTile does.
export function safestTile(view: View, mines: number): Position {
  return [0, 0];
}
