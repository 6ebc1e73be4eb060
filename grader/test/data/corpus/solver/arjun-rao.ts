// Name: Arjun Rao
// Student number: 30311902
// Description: A Minesweeper player. Going for the A+.

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

// Every position of the view.
const all = (view: View): Position[] => view.flatMap((l, r) => l.map((_, c): Position => [r, c]));

// The positions in ps that hold the tile t.
const only = (view: View, ps: Position[], t: Tile): Position[] => ps.filter(([r, c]) => view[r][c] === t);

// Positions at king's distance 1.
export const neighbours = (view: View, row: number, col: number): Position[] =>
  all(view).filter(([r, c]) => Math.max(Math.abs(r - row), Math.abs(c - col)) === 1);

// Numbers beside a hidden tile.
export const edgeTiles = (view: View): Position[] =>
  all(view).filter(([r, c]) => typeof view[r][c] === "number" && only(view, neighbours(view, r, c), "hidden").length > 0);

// Applies both rules to every edge tile.
export function singlePoint(view: View): Moves {
  const m: Moves = { flag: [], reveal: [] };
  for (const [r, c] of edgeTiles(view)) {
    const ns = neighbours(view, r, c), h = only(view, ns, "hidden"), f = only(view, ns, "flag").length;
    if (view[r][c] === f) m.reveal.push(...h);
    if (view[r][c] === f + h.length) m.flag.push(...h);
  }
  return m;
}

// A hidden corner, or null.
export const cornerTile = (view: View): Position | null =>
  only(view, all(view), "hidden").find(([r, c]) => [0, view.length - 1].includes(r) && [0, view[0].length - 1].includes(c)) ?? null;

// Any hidden tile.
export function randomTile(view: View): Position {
  return only(view, all(view), "hidden").map((p) => ({ p, k: Math.random() })).sort((a, b) => a.k - b.k)[0].p;
}

// Rules first, then guesses.
export function nextMoves(view: View): Moves {
  const m = singlePoint(view);
  return m.flag.length + m.reveal.length ? m : { flag: [], reveal: [cornerTile(view) ?? randomTile(view)] };
}

// Tries every subset of the hidden tiles and returns the least often mined.
export function safestTile(view: View, mines: number): Position {
  const h = only(view, all(view), "hidden"), need = mines - only(view, all(view), "flag").length;
  const edges = edgeTiles(view), hits = h.map(() => 0);
  for (let mask = 0; mask < 2 ** h.length; mask++) {
    const on = h.filter((_, i) => (mask >> i) & 1);
    if (on.length !== need) continue;
    const v = view.map((l) => [...l]);
    for (const [r, c] of on) v[r][c] = "flag";
    if (edges.every(([r, c]) => only(v, neighbours(v, r, c), "flag").length === v[r][c])) h.forEach((_, i) => (hits[i] += (mask >> i) & 1));
  }
  return h[hits.indexOf(Math.min(...hits))];
}
