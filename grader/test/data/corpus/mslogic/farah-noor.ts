// Name: Farah Noor
// Student number: 30236645
// Description: Rules of Minesweeper in the class MSLogic.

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

let display: CellAppearance[][] = [];
const LABELS: CellAppearance[] = ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT"];

// Inserts mines at random places in a list, then cuts it into rows.
export function randomMinefield(width: number, height: number, mines: number): Minefield {
  const list: boolean[] = Array(width * height - mines).fill(false);
  while (list.length < width * height) list.splice(Math.floor(Math.random() * (list.length + 1)), 0, true);
  return Array.from({ length: height }, () => list.splice(0, width));
}

export class MSLogic {
  field: Minefield = [];
  status: GameState = "PRE_GAME";
  stamps: number[] = [];
  source: () => Minefield;
  timer: () => number;
  // Keeps both functions.
  constructor(makeMinefield: () => Minefield, now: () => number) { this.source = makeMinefield; this.timer = now; }
  // Sets up a game.
  newGame(): void {
    this.field = this.source();
    display = this.field.map((r) => Array(r.length).fill("HIDDEN"));
    this.stamps = [];
    this.status = "READY";
  }
  // The number of columns.
  getWidth(): number { return this.field[0].length; }
  // The number of rows.
  getHeight(): number { return this.field.length; }
  // True if the cell can be played.
  allowed(x: number, y: number): boolean { return (this.status === "READY" || this.status === "IN_PLAY") && display[y][x] === "HIDDEN"; }
  // Updates the status after a move.
  update(): void {
    this.stamps.push(this.timer());
    const all = display.flat();
    if (all.includes("INCORRECTLY_CLEARED") || all.includes("INCORRECTLY_MARKED")) this.status = "LOST";
    else this.status = all.includes("HIDDEN") ? "IN_PLAY" : "WON";
  }
  // The clear move.
  clearCellAt(x: number, y: number): void {
    if (!this.allowed(x, y)) return;
    const near = this.field.slice(Math.max(0, y - 1), y + 2).flatMap((r) => r.slice(Math.max(0, x - 1), x + 2));
    display[y][x] = this.field[y][x] ? "INCORRECTLY_CLEARED" : LABELS[near.filter((m) => m).length];
    this.update();
  }
  // The mark move.
  markCellAt(x: number, y: number): void {
    if (!this.allowed(x, y)) return;
    display[y][x] = this.field[y][x] ? "MARKED" : "INCORRECTLY_MARKED";
    this.update();
  }
  // The status of the game.
  getGameState(): GameState { return this.status; }
  // The look of one cell.
  getAppearanceOfCellAt(x: number, y: number): CellAppearance { return display[y][x]; }
  // The seconds so far.
  getTimeElasped(): number {
    return this.stamps.length === 0 ? 0 : Math.floor((this.stamps[this.stamps.length - 1] - this.stamps[0]) / 1000);
  }
}
