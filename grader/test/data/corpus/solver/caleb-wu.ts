/** Caleb Wu, student no. 30305528.
 *  A solver for Minesweeper, written top down. */

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

/** The whole player. */
function nextMoves(view: View): Moves {
  const moves = singlePoint(view);
  if ([...moves.flag, ...moves.reveal].length === 0) moves.reveal.push(cornerTile(view) ?? randomTile(view));
  return moves;
}

/** Moves that one number proves. */
function singlePoint(view: View): Moves {
  const edges = edgeTiles(view);
  return {
    flag: edges.filter((p) => view[p[0]][p[1]] === near(view, p, "flag").length + near(view, p, "hidden").length).flatMap((p) => near(view, p, "hidden")),
    reveal: edges.filter((p) => view[p[0]][p[1]] === near(view, p, "flag").length).flatMap((p) => near(view, p, "hidden")),
  };
}

/** Numbers that touch a hidden tile. */
function edgeTiles(view: View): Position[] {
  return [1, 2, 3, 4, 5, 6, 7, 8].flatMap((n) => where(view, n)).filter((p) => near(view, p, "hidden").length);
}

/** First hidden corner, if any. */
function cornerTile(view: View): Position | null {
  const h = view.length - 1, w = view[0].length - 1;
  const corners: Position[] = [[0, 0], [0, w], [h, 0], [h, w]];
  return corners.find(([r, c]) => view[r][c] === "hidden") || null;
}

/** A random hidden tile. */
function randomTile(view: View): Position {
  const hidden = where(view, "hidden");
  return hidden[(Math.random() * hidden.length) | 0];
}

/** The hidden tile that is mined in the fewest layouts. */
function safestTile(view: View, mines: number): Position {
  const hidden = where(view, "hidden"), edges = edgeTiles(view), left = mines - where(view, "flag").length;
  const safe = hidden.map((p) => layouts(view, hidden.filter((q) => q !== p), left, edges));
  return hidden[safe.indexOf(Math.max(...safe))];
}

/** Counts ways to put `left` mines on `free`. Undoes its changes. */
function layouts(view: View, free: Position[], left: number, edges: Position[]): number {
  if (left === 0) return +edges.every((p) => near(view, p, "flag").length === view[p[0]][p[1]]);
  if (free.length < left) return 0;
  const [[r, c], ...rest] = free;
  view[r][c] = "flag";
  const withMine = layouts(view, rest, left - 1, edges);
  view[r][c] = "hidden";
  return withMine + layouts(view, rest, left, edges);
}

/** Neighbours of p that hold the tile. */
function near(view: View, p: Position, tile: Tile): Position[] {
  return neighbours(view, ...p).filter(([r, c]) => view[r][c] === tile);
}

/** All positions that hold the tile. */
function where(view: View, tile: Tile): Position[] {
  const w = view[0].length;
  return view.flat().flatMap((t, i): Position[] => (t === tile ? [[Math.floor(i / w), i % w]] : []));
}

/** Touching positions. */
function neighbours(view: View, row: number, col: number): Position[] {
  return [0, 1, 2, 3, 5, 6, 7, 8].map((k): Position => [row + Math.floor(k / 3) - 1, col + (k % 3) - 1]).filter(([r, c]) => view[r]?.[c] !== undefined);
}

export { neighbours, edgeTiles, singlePoint, cornerTile, randomTile, nextMoves, safestTile };
