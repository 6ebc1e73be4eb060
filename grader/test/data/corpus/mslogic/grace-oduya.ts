// Name: Grace Oduya
// Student number: YOUR STUDENT NUMBER HERE
// Description: Game logic class for Minesweeper.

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

// Creates the mines by swapping cells at random.
export function randomMinefield(width: number, height: number, mines: number): Minefield {
  const a = Array.from({ length: width * height }, (_, i) => i < mines);
  a.forEach((_, i) => { const j = Math.floor(Math.random() * (i + 1)); [a[i], a[j]] = [a[j], a[i]]; });
  return Array.from({ length: height }, (_, y) => a.slice(y * width, y * width + width));
}

export class MSLogic {
  static readonly DIGITS: CellAppearance[] = ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT"];
  field: Minefield = [];
  done = new Set<string>();
  wrong = "";
  began: number | null = null;
  latest = 0;
  fns: { makeMinefield: () => Minefield; now: () => number };

  // Holds on to the functions.
  constructor(makeMinefield: () => Minefield, now: () => number) { this.fns = { makeMinefield, now }; }

  // Wipes the old game and loads a field.
  newGame(): void { this.field = this.fns.makeMinefield(); this.done = new Set(); this.wrong = ""; this.began = null; }

  getWidth(): number { return this.field[0].length; }

  getHeight(): number { return this.field.length; }

  // Takes a guess about whether the cell is a mine.
  guess(x: number, y: number, mine: boolean): void {
    if (["PRE_GAME", "WON", "LOST"].includes(this.getGameState()) || this.done.has(`${x} ${y}`)) return;
    this.done.add(`${x} ${y}`);
    if (this.field[y][x] !== mine) this.wrong = `${x} ${y}`;
    this.latest = this.fns.now();
    if (this.began === null) this.began = this.latest;
  }

  // Guesses that the cell is safe.
  clearCellAt(x: number, y: number): void { this.guess(x, y, false); }

  // Guesses that the cell is a mine.
  markCellAt(x: number, y: number): void { this.guess(x, y, true); }

  // Says how the game is going.
  getGameState(): GameState {
    if (this.field.length === 0) return "PRE_GAME";
    if (this.wrong) return "LOST";
    if (this.done.size === 0) return "READY";
    return this.done.size < this.getWidth() * this.getHeight() ? "IN_PLAY" : "WON";
  }

  // Says how a cell looks.
  getAppearanceOfCellAt(x: number, y: number): CellAppearance {
    if (!this.done.has(`${x} ${y}`)) return "HIDDEN";
    if (this.wrong === `${x} ${y}`) return this.field[y][x] ? "INCORRECTLY_CLEARED" : "INCORRECTLY_MARKED";
    if (this.field[y][x]) return "MARKED";
    let n = 0;
    for (const row of [this.field[y - 1], this.field[y], this.field[y + 1]]) if (row) n += [row[x - 1], row[x], row[x + 1]].filter(Boolean).length;
    return MSLogic.DIGITS[n];
  }

  // Says how many seconds have passed.
  getTimeElapsed(): number { return this.began === null ? 0 : Math.floor((this.latest - this.began) / 1000); }
}

console.log(randomMinefield(3, 2, 2));
