// Name: Evan Price
// Student number: 30340016
// Description: solver for minesweeper

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

// gets the neighbours
export function neighbours(view: View, row: number, col: number): Position[] {
  let res: Position[] = [];
  for (let i = -1; i <= 1; i++)
    for (let j = -1; j <= 1; j++)
      if (!(i == 0 && j == 0) && view[row + i] && view[row + i][col + j]) res.push([row + i, col + j]);
  return res;
}

// gets the edge tiles
export function edgeTiles(view: View): Position[] {
  let res: Position[] = [];
  for (let i = 0; i < view.length; i++)
    for (let j = 0; j < view[i].length; j++)
      if (typeof view[i][j] === "number" && neighbours(view, i, j).some((p) => view[p[0]][p[1]] == "hidden")) res.push([i, j]);
  return res;
}

// does the two rules
export function singlePoint(view: View): Moves {
  let res: Moves = { flag: [], reveal: [] };
  for (let e of edgeTiles(view)) {
    let h = neighbours(view, e[0], e[1]).filter((p) => view[p[0]][p[1]] == "hidden");
    let f = neighbours(view, e[0], e[1]).filter((p) => view[p[0]][p[1]] == "flag");
    if (view[e[0]][e[1]] == h.length + f.length) res.flag.push(...h);
    if (view[e[0]][e[1]] == f.length) res.reveal.push(...h);
  }
  return res;
}

// gets a hidden corner
export function cornerTile(view: View): Position | null {
  let b = view.length - 1, r = view[0].length - 1;
  if (view[0][0] == "hidden") return [0, 0];
  if (view[0][r] == "hidden") return [0, r];
  if (view[b][0] == "hidden") return [b, 0];
  if (view[b][r] == "hidden") return [b, r];
  return null;
}

// gets a random hidden tile
export function randomTile(view: View): Position {
  let res: Position[] = [];
  for (let i = 0; i < view.length; i++) for (let j = 0; j < view[i].length; j++) if (view[i][j] == "hidden") res.push([i, j]);
  return res[Math.floor(Math.random() * res.length)];
}

// gets the next moves
export function nextMoves(view: View): Moves {
  let m = singlePoint(view);
  if (m.flag.length != 0 || m.reveal.length != 0) return m;
  let c = cornerTile(view);
  if (c != null) return { flag: [], reveal: [c] };
  return { flag: [], reveal: [randomTile(view)] };
}

// TODO: replace this line with a comment that says what safestTile does.
export function safestTile(view: View, mines: number): Position {
  return [0, 0];
}
