// Name: Holly Nash
// Student number: 30322258
// Description: Six functions that pick Minesweeper moves.

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

// Makes a list of every position.
function everywhere(view: View): Position[] {
  const list: Position[] = [];
  for (let row = 0; row < view.length; row++) for (let col = 0; col < view[row].length; col++) list.push([row, col]);
  return list;
}

// Makes a list of touching positions.
export function neighbours(view: View, row: number, col: number): Position[] {
  return everywhere(view).filter(([r, c]) => Math.abs(r - row) <= 1 && Math.abs(c - col) <= 1 && !(r === row && c === col));
}

// Makes a list of edge tiles.
export function edgeTiles(view: View): Position[] {
  return everywhere(view).filter(([r, c]) => typeof view[r][c] === "number" && neighbours(view, r, c).map(([a, b]) => view[a][b]).includes("hidden"));
}

// Works out what to flag and reveal.
export function singlePoint(view: View): Moves {
  const toFlag: Position[] = [];
  const toReveal: Position[] = [];
  const copy = [...view];
  for (const [r, c] of edgeTiles(view)) {
    const closed = neighbours(copy, r, c).filter(([a, b]) => typeof copy[a][b] === "string");
    const hidden = closed.filter(([a, b]) => copy[a][b] === "hidden");
    if (closed.length === copy[r][c]) {
      for (const [a, b] of hidden) {
        toFlag.push([a, b]);
        copy[a][b] = "flag"; // so it isn't added twice
      }
    } else if (closed.length - hidden.length === copy[r][c]) toReveal.push(...hidden);
  }
  return { flag: toFlag, reveal: toReveal };
}

// Looks for a hidden corner.
export function cornerTile(view: View): Position | null {
  for (const [r, c] of everywhere(view))
    if ((r === 0 || r === view.length - 1) && (c === 0 || c === view[0].length - 1) && view[r][c] === "hidden") return [r, c];
  return null;
}

// Chooses a hidden tile by luck.
export function randomTile(view: View): Position {
  const options = everywhere(view).filter(([r, c]) => view[r][c] === "hidden");
  return options[Math.floor(Math.random() * (options.length - 1))];
}

// Decides the turn.
export function nextMoves(view: View): Moves {
  const moves = singlePoint(view);
  if (moves.flag[0] || moves.reveal[0]) return moves;
  const corner = cornerTile(view);
  if (corner) return { flag: [], reveal: [corner] };
  return { flag: [], reveal: [randomTile(view)] };
}

// TODO: replace this line with a comment that says what safestTile does.
export function safestTile(view: View, mines: number): Position {
  return [0, 0];
}
