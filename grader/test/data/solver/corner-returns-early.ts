// Name: Kira Novak
// Student number: 30110011
// Description: Plays Minesweeper with the single-point rules.

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

// Lists the positions that touch row, col.
export function neighbours(view: View, row: number, col: number): Position[] {
  const list: Position[] = [];
  for (let dr = -1; dr < 2; dr++) {
    for (let dc = -1; dc < 2; dc++) {
      if (dr == 0 && dc == 0) continue;
      if (row + dr < 0 || col + dc < 0 || row + dr >= view.length || col + dc >= view[0].length) continue;
      list.push([row + dr, col + dc]);
    }
  }
  return list;
}

// Lists the numbers that have something hidden beside them.
export function edgeTiles(view: View): Position[] {
  const list: Position[] = [];
  for (let r = 0; r < view.length; r++) {
    for (let c = 0; c < view[0].length; c++) {
      if (typeof view[r][c] === "number" && neighbours(view, r, c).some((p) => view[p[0]][p[1]] === "hidden")) {
        list.push([r, c]);
      }
    }
  }
  return list;
}

// Uses the two rules on every edge tile.
export function singlePoint(view: View): Moves {
  const moves: Moves = { flag: [], reveal: [] };
  for (const [r, c] of edgeTiles(view)) {
    const hidden = neighbours(view, r, c).filter((p) => view[p[0]][p[1]] === "hidden");
    const flags = neighbours(view, r, c).filter((p) => view[p[0]][p[1]] === "flag").length;
    for (const p of hidden) {
      if (view[r][c] === hidden.length + flags) moves.flag.push(p);
      if (view[r][c] === flags) moves.reveal.push(p);
    }
  }
  return moves;
}

// Finds a corner that is still hidden.
export function cornerTile(view: View): Position | null {
  for (const r of [0, view.length - 1]) {
    for (const c of [0, view[0].length - 1]) {
      if (view[r][c] === "hidden") return [r, c];
      else return null;
    }
  }
  return null;
}

// Picks a hidden tile at random.
export function randomTile(view: View): Position {
  let r, c;
  do {
    r = Math.floor(Math.random() * view.length);
    c = Math.floor(Math.random() * view[0].length);
  } while (view[r][c] !== "hidden");
  return [r, c];
}

// Decides the next moves.
export function nextMoves(view: View): Moves {
  const moves = singlePoint(view);
  if (moves.flag.length > 0 || moves.reveal.length > 0) return moves;
  const corner = cornerTile(view);
  if (corner !== null) return { flag: [], reveal: [corner] };
  return { flag: [], reveal: [randomTile(view)] };
}

// TODO: replace this line with a comment that says what safestTile does.
export function safestTile(view: View, mines: number): Position {
  return [0, 0];
}
