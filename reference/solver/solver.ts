// Name: Noor Haddad
// Student number: 30041977
// Description: Plays Minesweeper. It makes the moves that one number proves, and guesses when there are none.
// A+: safestTile works out every hidden tile's exact chance of a mine.

export type Tile = number | "hidden" | "flag";
export type View = Tile[][];
export type Position = [number, number]; // row, column
export interface Moves {
  flag: Position[];
  reveal: Position[];
}

// Returns the positions of the up to 8 tiles around the one at row and col, whatever the view shows there.
export function neighbours(view: View, row: number, col: number): Position[] {
  const around: Position[] = [];
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      const onBoard = r >= 0 && r < view.length && c >= 0 && c < view[0].length;
      if (onBoard && (r !== row || c !== col)) {
        around.push([r, c]);
      }
    }
  }
  return around;
}

// Returns the position of every tile in the view, row by row.
function allTiles(view: View): Position[] {
  const positions: Position[] = [];
  for (const row of view.keys()) {
    for (const col of view[row].keys()) {
      positions.push([row, col]);
    }
  }
  return positions;
}

// Returns those of the positions at which the view shows the given tile.
function showing(view: View, positions: Position[], tile: Tile): Position[] {
  return positions.filter(([row, col]) => view[row][col] === tile);
}

// Returns the positions of the revealed tiles in the view that have a hidden neighbour.
export function edgeTiles(view: View): Position[] {
  const edge: Position[] = [];
  for (const [row, col] of allTiles(view)) {
    if (typeof view[row][col] === "number" && showing(view, neighbours(view, row, col), "hidden").length > 0) {
      edge.push([row, col]);
    }
  }
  return edge;
}

// Returns the moves that one number in the view proves by itself. Two numbers may both list the same tile.
export function singlePoint(view: View): Moves {
  const moves: Moves = { flag: [], reveal: [] };
  for (const [row, col] of edgeTiles(view)) {
    const around = neighbours(view, row, col);
    const hidden = showing(view, around, "hidden");
    const flags = showing(view, around, "flag");
    if (view[row][col] === hidden.length + flags.length) {
      moves.flag.push(...hidden);
    } else if (view[row][col] === flags.length) {
      moves.reveal.push(...hidden);
    }
  }
  return moves;
}

// Returns the position of a hidden corner of the view, or null if no corner is hidden.
export function cornerTile(view: View): Position | null {
  const lastRow = view.length - 1;
  const lastCol = view[0].length - 1;
  const corners: Position[] = [
    [0, 0],
    [0, lastCol],
    [lastRow, 0],
    [lastRow, lastCol],
  ];
  return showing(view, corners, "hidden")[0] ?? null;
}

// Returns the position of one of the view's hidden tiles, each as likely as the others.
export function randomTile(view: View): Position {
  const hidden = showing(view, allTiles(view), "hidden");
  return hidden[Math.floor(Math.random() * hidden.length)];
}

// Returns the moves to make in this view: the proven ones if there are any, or else one guess.
export function nextMoves(view: View): Moves {
  const proven = singlePoint(view);
  if (proven.flag.length > 0 || proven.reveal.length > 0) {
    return proven;
  }
  return { flag: [], reveal: [cornerTile(view) ?? randomTile(view)] };
}

// The rest of the file is the bonus.
//
// The safest tile holds a mine in the fewest of the layouts that fit the view. A large board has far too many layouts
// to list, so we only count them. We decide the hidden tiles one at a time, mine or safe. Two half-made layouts that
// leave every number needing as many more mines can be finished in the same ways, so they are kept as one State.

// On a large board the counts have over 100 digits and get rounded, so two that are this close are taken as equal.
const ROUNDING = 1e-12;

// A hidden tile, with the edge tiles that it touches. Those are its clues, each known by its place in edgeTiles.
interface Unknown {
  position: Position;
  clues: number[];
}

// In both lists of counts, the index is how many mines have been laid so far.
interface State {
  needs: number[]; // how many more mines each clue needs
  waysHere: number[]; // in how many ways the tiles so far can lead here
  waysOn: number[]; // in how many ways the other tiles can finish the layout
  ifSafe?: State; // where the next tile leads, unless that breaks a clue
  ifMine?: State;
}

// Returns the position of a hidden tile of the view with the least chance of a mine, given the board's total of mines.
export function safestTile(view: View, mines: number): Position {
  const minesLeft = mines - showing(view, allTiles(view), "flag").length;
  const unknowns = alongTheEdge(findUnknowns(view));
  const layers = countForwards(view, unknowns);
  const risks = countBackwards(layers, minesLeft);
  const limit = Math.min(...risks) * (1 + ROUNDING);
  const safest = unknowns.filter((_, index) => risks[index] <= limit);
  return leastCrowded(view, safest);
}

// Returns the position of the unknown with the fewest hidden neighbours in the view. Among equally safe tiles it is
// the best choice, because its number is the likeliest to prove something.
function leastCrowded(view: View, unknowns: Unknown[]): Position {
  const crowds = unknowns.map(({ position: [r, c] }) => showing(view, neighbours(view, r, c), "hidden").length);
  return unknowns[crowds.indexOf(Math.min(...crowds))].position;
}

// Returns every hidden tile of the view, with its clues.
function findUnknowns(view: View): Unknown[] {
  const cluesAt = view.map((tiles) => tiles.map((): number[] => []));
  edgeTiles(view).forEach(([row, col], clue) => {
    for (const [r, c] of neighbours(view, row, col)) {
      cluesAt[r][c].push(clue);
    }
  });
  return showing(view, allTiles(view), "hidden").map(([r, c]) => ({ position: [r, c], clues: cluesAt[r][c] }));
}

// Returns the unknowns in an order that finishes each clue soon after starting it. Any order gives the same counts,
// but this one keeps the states few.
function alongTheEdge(unknowns: Unknown[]): Unknown[] {
  const byEdge = unknowns.filter((unknown) => unknown.clues.length > 0);
  const ordered = new Set<Unknown>();
  for (const start of byEdge) {
    // A loop over a Set also visits whatever is added to it along the way.
    const linked = new Set(ordered.has(start) ? [] : [start]);
    for (const unknown of linked) {
      ordered.add(unknown);
      for (const other of byEdge) {
        if (other.clues.some((clue) => unknown.clues.includes(clue))) {
          linked.add(other);
        }
      }
    }
  }
  return [...new Set([...ordered, ...unknowns])];
}

// Decides the unknowns of the view in turn. Returns the states before each one, and last of all the finished state.
function countForwards(view: View, unknowns: Unknown[]): State[][] {
  const needs: number[] = [];
  const room: number[] = []; // how many undecided tiles each clue has
  for (const [row, col] of edgeTiles(view)) {
    const around = neighbours(view, row, col);
    needs.push(Number(view[row][col]) - showing(view, around, "flag").length);
    room.push(showing(view, around, "hidden").length);
  }

  let states: State[] = [{ needs, waysHere: [1], waysOn: [] }];
  const layers = [states];
  for (const { clues } of unknowns) {
    for (const clue of clues) {
      room[clue]--;
    }
    const next = new Map<string, State>();
    for (const state of states) {
      if (clues.every((clue) => state.needs[clue] <= room[clue])) {
        state.ifSafe = arrive(next, state.needs, state.waysHere);
      }
      if (clues.every((clue) => state.needs[clue] > 0)) {
        const fewer = state.needs.map((need, clue) => (clues.includes(clue) ? need - 1 : need));
        state.ifMine = arrive(next, fewer, [0, ...state.waysHere]);
      }
    }
    states = [...next.values()];
    layers.push(states);
  }
  return layers;
}

// Adds ways of reaching the state in a layer that has these needs, making it if it is new. Returns that state.
function arrive(layer: Map<string, State>, needs: number[], ways: number[]): State {
  const key = needs.join();
  const state = layer.get(key) ?? { needs, waysHere: [], waysOn: [] };
  ways.forEach((count, laid) => {
    state.waysHere[laid] = (state.waysHere[laid] ?? 0) + count;
  });
  layer.set(key, state);
  return state;
}

// Goes back through the layers. Returns, for each unknown, how many layouts of exactly minesLeft mines have one there.
function countBackwards(layers: State[][], minesLeft: number): number[] {
  const [[finished], ...earlier] = layers.toReversed();
  finished.waysOn[minesLeft] = 1;
  const risks: number[] = [];
  for (const states of earlier) {
    let risk = 0;
    for (const state of states) {
      for (let laid = 0; laid <= minesLeft; laid++) {
        const withMine = state.ifMine?.waysOn[laid + 1] ?? 0;
        const withoutMine = state.ifSafe?.waysOn[laid] ?? 0;
        state.waysOn[laid] = withMine + withoutMine;
        risk += (state.waysHere[laid] ?? 0) * withMine;
      }
    }
    risks.unshift(risk);
  }
  return risks;
}
