// Name: Josh Lang
// Student number: 30233471
// Description: minesweeper class

// A minefield is a list of rows, so minefield[y][x] is one cell. It is true where there is a mine.
export type Minefield = boolean[][];

export type GameState = "PRE_GAME" | "READY" | "IN_PLAY" | "WON" | "LOST";

export type CellAppearance =
  | "HIDDEN"
  | "ZERO"
  | "ONE"
  | "TWO"
  | "THREE"
  | "FOUR"
  | "FIVE"
  | "SIX"
  | "SEVEN"
  | "EIGHT"
  | "MARKED"
  | "INCORRECTLY_MARKED"
  | "INCORRECTLY_CLEARED";

const NUMS: CellAppearance[] = ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT"];

// makes a random field
export function randomMinefield(width: number, height: number, mines: number): Minefield {
  let f: Minefield = [];
  for (let y = 0; y < height; y++) f.push(Array(width).fill(false));
  while (f.flat().filter(Boolean).length < mines) f[Math.floor(Math.random() * height)][Math.floor(Math.random() * width)] = true;
  return f;
}

export class MSLogic {
  mk: () => Minefield;
  now: () => number;
  f: Minefield = [];
  a: CellAppearance[][] = [];
  st: GameState = "PRE_GAME";
  t0 = 0;
  t1 = 0;
  // sets up the object
  constructor(makeMinefield: () => Minefield, now: () => number) { this.mk = makeMinefield; this.now = now; }
  // begins a game
  newGame(): void {
    this.f = this.mk();
    this.a = this.f.map((r) => Array(r.length).fill("HIDDEN"));
    this.st = "READY";
    this.t0 = 0;
    this.t1 = 0;
  }
  // gets the width
  getWidth(): number { return this.f[0].length; }
  // gets the height
  getHeight(): number { return this.f.length; }
  // updates time and state after a move
  after(bad: boolean) {
    if (!this.t0) this.t0 = this.now();
    this.t1 = this.now();
    if (bad) this.st = "LOST";
    else if (this.a.flat().includes("HIDDEN")) this.st = "IN_PLAY";
    else this.st = "WON";
  }
  // clears a cell
  clearCellAt(x: number, y: number): void {
    if ((this.st != "READY" && this.st != "IN_PLAY") || this.a[y][x] != "HIDDEN") return;
    let n = 0;
    for (let j = y - 1; j <= y + 1; j++) for (let i = x - 1; i <= x + 1; i++) if (this.f[j] && this.f[j][i]) n++;
    this.a[y][x] = this.f[y][x] ? "INCORRECTLY_CLEARED" : NUMS[n];
    this.after(this.f[y][x]);
  }
  // marks a cell
  markCellAt(x: number, y: number): void {
    if ((this.st != "READY" && this.st != "IN_PLAY") || this.a[y][x] != "HIDDEN") return;
    this.a[y][x] = this.f[y][x] ? "MARKED" : "INCORRECTLY_MARKED";
    this.after(!this.f[y][x]);
  }
  // gets the state
  getGameState(): GameState { return this.st; }
  // gets the appearance
  getAppearanceOfCellAt(x: number, y: number): CellAppearance { return this.a[y][x]; }
  // gets the time
  getTimeElapsed(): number { return Math.round((this.t1 - this.t0) / 1000); }
}
