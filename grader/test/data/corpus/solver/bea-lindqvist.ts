// Name: Bea Lindqvist
// Student number: 30327741
// Description: Plays minesweeper by itself

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

// finds the tiles around a tile
export function neighbours(view: View, row: number, col: number): Position[] {
  let out: Position[] = [];
  for (let r = row - 1; r <= row + 1; r++)
    for (let c = col - 1; c <= col + 1; c++)
      try {
        view[r][c].toString(); // crashes if off the board
        if (r != row || c != col) out.push([r, c]);
      } catch (err) {}
  return out;
}

// goes from each hidden tile to the numbers next to it
export function edgeTiles(view: View): Position[] {
  let found = new Set<string>();
  view.forEach((line, r) => line.forEach((t, c) => {
    if (t == "hidden") for (let p of neighbours(view, r, c)) if (/\d/.test("" + view[p[0]][p[1]])) found.add(JSON.stringify(p));
  }));
  return [...found].map((s) => JSON.parse(s));
}

// uses the all mines and all safe rules
export function singlePoint(view: View): Moves {
  let flag: Position[] = [], reveal: Position[] = [];
  for (let [r, c] of edgeTiles(view)) {
    let left = Number(view[r][c]);
    let hid: Position[] = [];
    for (let [a, b] of neighbours(view, r, c)) {
      if (view[a][b] == "flag") left--;
      if (view[a][b] == "hidden") hid.push([a, b]);
    }
    console.log(r, c, "needs", left);
    if (left == 0) reveal = reveal.concat(hid);
    else if (left == hid.length) flag = flag.concat(hid);
  }
  return { reveal, flag };
}

// finds a corner that is still hidden
export function cornerTile(view: View): Position | null {
  for (let r of [view.length - 1, 0]) for (let c of [view[0].length - 1, 0]) if (view[r][c] == "hidden") return [r, c];
  return null;
}

// keeps guessing until it lands on a hidden tile
export function randomTile(view: View): Position {
  while (true) {
    let r = Math.floor(Math.random() * view.length), c = Math.floor(Math.random() * view[0].length);
    if (view[r][c] == "hidden") return [r, c];
  }
}

// picks what to do next
export function nextMoves(view: View): Moves {
  if (singlePoint(view).flag.length > 0 || singlePoint(view).reveal.length > 0) return singlePoint(view);
  console.log("guessing!!");
  return { flag: [], reveal: [cornerTile(view) || randomTile(view)] };
}

// TODO: replace this line with a comment that says what safestTile does.
export function safestTile(view: View, mines: number): Position {
  return [0, 0];
}
