// Name: Fiona Byrne
// Student number: 30333190
// Description: Minesweeper bot. A+ (worth a shot)

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

// Returns the positions around row, col in view.
export function neighbours(view: View, row: number, col: number): Position[] {
  const around: Position[] = [];
  for (let r = Math.max(0, row - 1); r <= Math.min(view.length - 1, row + 1); r++)
    for (let c = Math.max(0, col - 1); c <= Math.min(view[0].length - 1, col + 1); c++)
      if (r !== row || c !== col) around.push([r, c]);
  return around;
}

// Returns the hidden positions around row, col in view.
function hiddenAround(view: View, row: number, col: number): Position[] {
  return neighbours(view, row, col).filter(([r, c]) => view[r][c] === "hidden");
}

// Returns the numbers in view with a hidden neighbour.
export function edgeTiles(view: View): Position[] {
  const edges: Position[] = [];
  view.forEach((line, r) => line.forEach((tile, c) => {
    if (typeof tile === "number" && hiddenAround(view, r, c).length > 0) edges.push([r, c]);
  }));
  return edges;
}

// Returns the sure moves in view.
export function singlePoint(view: View): Moves {
  const moves: Moves = { flag: [], reveal: [] };
  for (const [row, col] of edgeTiles(view)) {
    const hidden = hiddenAround(view, row, col);
    const flags = neighbours(view, row, col).filter(([r, c]) => view[r][c] === "flag");
    if (hidden.length === view[row][col]) moves.flag.push(...hidden);
    if (flags.length === view[row][col]) moves.reveal.push(...hidden);
  }
  return moves;
}

// Returns a hidden corner of view, or null.
export function cornerTile(view: View): Position | null {
  let answer: Position | null = null;
  for (const r of [0, view.length - 1]) for (const c of [0, view[r].length - 1]) if (view[r][c] === "hidden") answer = [r, c];
  return answer;
}

// Returns a random hidden tile of view.
export function randomTile(view: View): Position {
  let r: number, c: number;
  do {
    r = Math.floor(Math.random() * view.length);
    c = Math.floor(Math.random() * view[0].length);
  } while (view[r][c] !== "hidden");
  return [r, c];
}

// Returns the moves to play in view.
export function nextMoves(view: View): Moves {
  const sure = singlePoint(view);
  if (sure.reveal.length > 0) return sure;
  return { flag: [], reveal: [cornerTile(view) ?? randomTile(view)] };
}

// Returns a tile that is hopefully safe.
export function safestTile(view: View, mines: number): Position {
  return randomTile(view);
}
