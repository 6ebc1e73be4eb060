// Name: Iris Cho
// Student number: 30110009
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

// TODO: replace this line with a comment that says what singlePoint does.
export function singlePoint(view: View): Moves {
  return { flag: [], reveal: [] };
}

// Finds a corner that is still hidden.
export function cornerTile(view: View): Position | null {
  for (const r of [0, view.length - 1]) {
    for (const c of [0, view[0].length - 1]) {
      if (view[r][c] === "hidden") return [r, c];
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

// TODO: replace this line with a comment that says what nextMoves does.
export function nextMoves(view: View): Moves {
  return { flag: [], reveal: [] };
}

// TODO: replace this line with a comment that says what safestTile does.
export function safestTile(view: View, mines: number): Position {
  return [0, 0];
}
