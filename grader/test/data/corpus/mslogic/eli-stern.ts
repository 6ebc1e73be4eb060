// Name: Eli Stern
// Student number: 30217763
// Description: MSLogic, with arrow methods so that `this` never gets lost.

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

const NAMES: CellAppearance[] = ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT"];

// deals mines cell by cell
export const randomMinefield = (width: number, height: number, mines: number): Minefield => {
  let cells = width * height;
  return Array.from({ length: height }, () => Array.from({ length: width }, () => Math.random() * cells-- < mines && mines-- > 0));
};

export class MSLogic {
  deps: [() => Minefield, () => number];
  f: Minefield = [];
  looks: CellAppearance[] = [];
  first = NaN;
  last = NaN;
  // stores what we were given
  constructor(makeMinefield: () => Minefield, now: () => number) {
    this.deps = [makeMinefield, now];
  }
  // starts over
  newGame = (): void => {
    this.f = this.deps[0]();
    this.looks = this.f.flat().map((): CellAppearance => "HIDDEN");
    this.first = this.last = NaN;
  };
  // column count
  getWidth = (): number => this.f[0].length;
  // row count
  getHeight = (): number => this.f.length;
  // does either kind of move
  move = (x: number, y: number, ifMine: CellAppearance, ifSafe: CellAppearance): void => {
    const s = this.getGameState();
    if ((s !== "READY" && s !== "IN_PLAY") || this.getAppearanceOfCellAt(x, y) !== "HIDDEN") return;
    this.looks[y * this.getWidth() + x] = this.f[y][x] ? ifMine : ifSafe;
    this.last = this.deps[1]();
    if (isNaN(this.first)) this.first = this.last;
  };
  // clears a cell
  clearCellAt = (x: number, y: number): void =>
    this.move(x, y, "INCORRECTLY_CLEARED", NAMES[[y - 1, y, y + 1].flatMap((j) => [x - 1, x, x + 1].filter((i) => this.f[j]?.[i])).length]);
  // marks a cell
  markCellAt = (x: number, y: number): void => this.move(x, y, "MARKED", "INCORRECTLY_MARKED");
  // reads the state off the cells
  getGameState = (): GameState => {
    if (!this.looks.length) return "PRE_GAME";
    if (this.looks.join().includes("INCORRECT")) return "LOST";
    if (!this.looks.includes("HIDDEN")) return "WON";
    return isNaN(this.first) ? "READY" : "IN_PLAY";
  };
  // what the player sees
  getAppearanceOfCellAt = (x: number, y: number): CellAppearance => this.looks[y * this.getWidth() + x];
  // seconds up to the latest move
  getTimeElapsed = (): number => Math.floor((this.last - this.first) / 1000) || 0;
}
