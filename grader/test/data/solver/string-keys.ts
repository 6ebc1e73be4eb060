/* Ben Osei, 30110002
   Solver for the minesweeper assignment. Going for the A+ */

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

const DIRECTIONS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/** The tiles touching (row, col). */
export function neighbours(view: View, row: number, col: number): Position[] {
  return DIRECTIONS.map(([a, b]) => [row + a, col + b] as Position).filter(([r, c]) => r in view && c in view[r]);
}

/** Turns "r,c" keys back into positions. */
function unkey(keys: Set<string>): Position[] {
  return [...keys].map((key) => key.split(",").map(Number) as Position);
}

/** Everywhere the view shows this tile. */
function find(view: View, tile: Tile): Position[] {
  const found: Position[] = [];
  view.forEach((line, r) => line.forEach((t, c) => { if (t === tile) found.push([r, c]); }));
  return found;
}

/** Numbers beside hidden tiles. */
export function edgeTiles(view: View): Position[] {
  const keys = new Set<string>();
  for (const [r, c] of find(view, "hidden"))
    for (const [y, x] of neighbours(view, r, c)) if (typeof view[y][x] === "number") keys.add(`${y},${x}`);
  return unkey(keys);
}

/** Certain moves. */
export function singlePoint(view: View): Moves {
  const flag = new Set<string>(), reveal = new Set<string>();
  for (const [r, c] of edgeTiles(view)) {
    const covered = neighbours(view, r, c).filter(([y, x]) => typeof view[y][x] === "string");
    const hidden = covered.filter(([y, x]) => view[y][x] === "hidden");
    if (covered.length === view[r][c]) hidden.forEach((p) => flag.add(p.toString()));
    if (covered.length - hidden.length === view[r][c]) hidden.forEach((p) => reveal.add(p.toString()));
  }
  return { flag: unkey(flag), reveal: unkey(reveal) };
}

/** A hidden corner. */
export function cornerTile(view: View): Position | null {
  return find(view, "hidden").find(([r, c]) => (!r || !view[r + 1]) && (!c || c + 1 === view[0].length)) ?? null;
}

/** A random hidden tile, by reservoir sampling. */
export function randomTile(view: View): Position {
  return find(view, "hidden").reduce((kept, next, i) => (Math.random() * (i + 1) < 1 ? next : kept));
}

/** Rules, then corners, then luck. */
export function nextMoves(view: View): Moves {
  const moves = singlePoint(view);
  return [...moves.flag, ...moves.reveal].length ? moves : { flag: [], reveal: [cornerTile(view) ?? randomTile(view)] };
}

/** Every way to fill the hidden tiles with flags or not, as whole copied boards. */
function worlds(view: View, hidden: Position[]): View[] {
  if (hidden.length === 0) return [structuredClone(view)];
  const [[r, c], ...rest] = hidden;
  const withMine: View = JSON.parse(JSON.stringify(view));
  withMine[r][c] = "flag";
  return [...worlds(view, rest), ...worlds(withMine, rest)];
}

/** The tile that is a mine in the smallest share of possible worlds. */
export function safestTile(view: View, mines: number): Position {
  const chances = find(view, "hidden").map(([row, col]) => {
    const possible = worlds(view, find(view, "hidden")).filter((world) =>
      find(world, "flag").length === mines &&
      edgeTiles(view).every(([r, c]) => neighbours(world, r, c).filter(([y, x]) => world[y][x] === "flag").length === world[r][c]));
    return { at: [row, col] as Position, chance: possible.filter((world) => world[row][col] === "flag").length / possible.length };
  });
  return chances.sort((a, b) => a.chance - b.chance)[0].at;
}
