// Name: Nina Petrov
// Student number: 30241186
// Description: Minesweeper logic that only stores the list of moves.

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

const WORDS = "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT".split(" ") as CellAppearance[];

// Ranks the cells at random and mines the first ones.
export function randomMinefield(width: number, height: number, mines: number): Minefield {
  const order = [...Array(width * height).keys()].map((i) => [Math.random(), i]).sort((a, b) => a[0] - b[0]);
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => order[y * width + x][1] < mines));
}

export class MSLogic {
  private field: Minefield | null = null;
  private log: { x: number; y: number; mark: boolean; at: number }[] = [];

  // Keeps the two functions.
  constructor(private makeMinefield: () => Minefield, private now: () => number) {}

  // Gets a field and forgets the moves.
  newGame(): void {
    this.field = this.makeMinefield();
    this.log = [];
  }

  // Number of columns.
  getWidth(): number { return this.field![0].length; }

  // Number of rows.
  getHeight(): number { return this.field!.length; }

  // Logs a move if it is allowed.
  private play(x: number, y: number, mark: boolean): void {
    if (/READY|IN_PLAY/.test(this.getGameState()) && this.getAppearanceOfCellAt(x, y) === "HIDDEN") this.log.push({ x, y, mark, at: this.now() });
  }

  // Clears the cell.
  clearCellAt(x: number, y: number): void { this.play(x, y, false); }

  // Marks the cell.
  markCellAt(x: number, y: number): void { this.play(x, y, true); }

  // Works out the state from the log.
  getGameState(): GameState {
    if (!this.field) return "PRE_GAME";
    if (!this.log.length) return "READY";
    if (this.log.some((m) => m.mark !== this.field![m.y][m.x])) return "LOST";
    return this.log.length === this.field.flat().length ? "WON" : "IN_PLAY";
  }

  // Works out what the cell looks like from the log.
  getAppearanceOfCellAt(x: number, y: number): CellAppearance {
    const m = this.log.find((m) => m.x === x && m.y === y);
    if (!m) return "HIDDEN";
    if (this.field![y][x]) return m.mark ? "MARKED" : "INCORRECTLY_CLEARED";
    if (m.mark) return "INCORRECTLY_MARKED";
    return WORDS[this.field!.flatMap((r, j) => r.filter((v, i) => v && Math.abs(i - x) < 2 && Math.abs(j - y) < 2)).length];
  }

  // Seconds from the first move to the last one.
  getTimeElapsed(): number {
    return this.log.length ? Math.floor((this.log[this.log.length - 1].at - this.log[0].at) / 1000) : 0;
  }
}
