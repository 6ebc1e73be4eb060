// Name: Dina Farouk
// Student number: 30318867
// Description: Chooses Minesweeper moves with the single point method.

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

enum At { Row, Col }

// Lists the touching tiles, one direction at a time.
export function neighbours(view: View, row: number, col: number): Position[] {
  const up = row > 0, down = row < view.length - 1, left = col > 0, right = col < view[0].length - 1;
  const list: Position[] = [];
  up && list.push([row - 1, col]);
  down && list.push([row + 1, col]);
  left && list.push([row, col - 1]);
  right && list.push([row, col + 1]);
  up && left && list.push([row - 1, col - 1]);
  up && right && list.push([row - 1, col + 1]);
  down && left && list.push([row + 1, col - 1]);
  down && right && list.push([row + 1, col + 1]);
  return list;
}

// Lists a number once for each hidden tile it touches (repeats are allowed).
export function edgeTiles(view: View): Position[] {
  const list: Position[] = [];
  for (const [r, line] of view.entries())
    for (const [c, tile] of line.entries())
      for (const n of neighbours(view, r, c))
        if (typeof tile !== "string" && view[n[At.Row]][n[At.Col]] === "hidden") list.push([r, c]);
  return list;
}

// Finds the certain flags and reveals.
export function singlePoint(view: View): Moves {
  const moves: Moves = { flag: [], reveal: [] };
  for (const [r, c] of edgeTiles(view)) {
    const ns = neighbours(view, r, c);
    const text = ns.map(([a, b]) => String(view[a][b])[0]).join("");
    const key = text.replace(/[^f]/g, "").length === view[r][c] ? "reveal" : text.replace(/\d/g, "").length === view[r][c] ? "flag" : null;
    if (key) ns.forEach((n, i) => text[i] === "h" && moves[key].push(n));
  }
  return moves;
}

// Finds a hidden corner, or gives null.
export function cornerTile(view: View): Position | null {
  for (let i = 0; i < 4; i++) {
    const r = (i >> 1) * (view.length - 1), c = (i & 1) * (view[0].length - 1);
    if (view[r][c] === "hidden") return [r, c];
  }
  return null;
}

// Picks a row that has a hidden tile, then tries again until the column is hidden too.
export function randomTile(view: View): Position {
  const rows = [...view.keys()].filter((r) => view[r].includes("hidden"));
  const r = rows[Math.floor(Math.random() * rows.length)];
  const c = Math.floor(Math.random() * view[r].length);
  return view[r][c] === "hidden" ? [r, c] : randomTile(view);
}

// Returns the first plan that has a move in it.
export function nextMoves(view: View): Moves {
  const corner = cornerTile(view);
  const plans: Moves[] = [singlePoint(view), { flag: [], reveal: corner ? [corner] : [] }, { flag: [], reveal: [randomTile(view)] }];
  return plans.filter((p) => p.flag.length || p.reveal.length)[0];
}

// TODO: replace this line with a comment that says what safestTile does.
export function safestTile(view: View, mines: number): Position {
  return [0, 0];
}
