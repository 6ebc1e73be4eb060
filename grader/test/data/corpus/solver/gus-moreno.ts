// Name: Gus Moreno
// Student number: 30309475
// Description: computer plays minesweeper

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

// tiles touching this one
export function neighbours(view: View, row: number, col: number): Position[] {
  let n = [[row-1,col-1],[row-1,col],[row-1,col+1],[row,col-1],[row,col+1],[row+1,col-1],[row+1,col],[row+1,col+1]];
  return n.filter(p => p[0] >= 0 && p[1] >= 0 && p[0] < view.length && p[1] < view[0].length);
}

// counts one kind of neighbour
function count(view: View, r: number, c: number, kind: string) {
  return neighbours(view, r, c).filter(p => view[p[0]][p[1]] === kind).length;
}

// numbers on the edge
export function edgeTiles(view: View): Position[] {
  let e: Position[] = [];
  for (let r = 0; r < view.length; r++) for (let c = 0; c < view[0].length; c++)
    if (view[r][c] !== "hidden" && view[r][c] !== "flag" && count(view, r, c, "hidden") >= 1) e.push([r, c]);
  return e;
}

// the easy moves
export function singlePoint(view: View): Moves {
  let m: Moves = { flag: [], reveal: [] };
  for (let [r, c] of edgeTiles(view))
    for (let p of neighbours(view, r, c))
      if (view[p[0]][p[1]] === "hidden") {
        if (view[r][c] === count(view, r, c, "flag")) m.reveal.push(p);
        if (view[r][c] === count(view, r, c, "flag") + count(view, r, c, "hidden")) m.flag.push(p);
      }
  return m;
}

// corner thats not open yet
export function cornerTile(view: View): Position | null {
  for (let r of [0, view.length-1]) for (let c of [0, view[0].length-1]) if (typeof view[r][c] !== "number") return [r, c];
  return null;
}

// random guess
export function randomTile(view: View): Position {
  let r = Math.floor(Math.random() * view.length);
  let c = Math.floor(Math.random() * view[0].length);
  while (view[r][c] !== "hidden") {
    let r = Math.floor(Math.random() * view.length);
    let c = Math.floor(Math.random() * view[0].length);
  }
  return [r, c];
}

// puts it all together
export function nextMoves(view: View): Moves {
  let m = singlePoint(view);
  if (m.flag.length + m.reveal.length > 0) return m;
  let c = cornerTile(view);
  return { flag: [], reveal: [c ? c : randomTile(view)] };
}

// TODO: replace this line with a comment that says what safestTile does.
export function safestTile(view: View, mines: number): Position {
  return [0, 0];
}
