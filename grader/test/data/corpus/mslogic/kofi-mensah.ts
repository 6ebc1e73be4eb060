/*
 * Kofi Mensah | 30229054
 * A timed Minesweeper game kept apart from its UI.
 */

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

enum Count { ZERO, ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT }

class MSLogic {
  #make: () => Minefield;
  #now: () => number;
  #field: Minefield = [];
  #shown = new Map<string, CellAppearance>();
  #state: GameState = "PRE_GAME";
  #times: number[] = [];

  /** Saves the field maker and the clock. */
  constructor(makeMinefield: () => Minefield, now: () => number) {
    this.#make = makeMinefield;
    this.#now = now;
  }
  /** Resets everything for a new round. */
  newGame(): void {
    this.#field = structuredClone(this.#make());
    this.#shown.clear();
    this.#times = [];
    this.#state = "READY";
  }
  /** Cells across. */
  getWidth(): number { return this.#field[0].length; }
  /** Cells down. */
  getHeight(): number { return this.#field.length; }
  /** Whether a move here has to be ignored. */
  #blocked(x: number, y: number): boolean {
    return !["READY", "IN_PLAY"].includes(this.#state) || this.#shown.has(x + ":" + y);
  }
  /** Records the result of a move. */
  #show(x: number, y: number, look: CellAppearance): void {
    console.log("move", x, y, look);
    this.#shown.set(x + ":" + y, look);
    this.#times.push(this.#now());
    this.#state = look.startsWith("INC") ? "LOST" : this.#shown.size == this.getWidth() * this.getHeight() ? "WON" : "IN_PLAY";
  }
  /** Digs at x, y. */
  clearCellAt(x: number, y: number): void {
    if (this.#blocked(x, y)) return;
    let n = 0;
    for (let k = 0; k < 9; k++) {
      try { if (this.#field[y - 1 + (k % 3)][x - 1 + Math.floor(k / 3)]) n++; } catch { /* edge */ }
    }
    this.#show(x, y, this.#field[y][x] ? "INCORRECTLY_CLEARED" : (Count[n] as CellAppearance));
  }
  /** Flags x, y. */
  markCellAt(x: number, y: number): void {
    if (!this.#blocked(x, y)) this.#show(x, y, this.#field[y][x] ? "MARKED" : "INCORRECTLY_MARKED");
  }
  /** The current state. */
  getGameState(): GameState { return this.#state; }
  /** What is drawn at x, y. */
  getAppearanceOfCellAt(x: number, y: number): CellAppearance { return this.#shown.get(x + ":" + y) ?? "HIDDEN"; }
  /** Whole seconds played. */
  getTimeElapsed(): number {
    if (this.#times.length == 0) return 0;
    return Math.floor((Math.max(...this.#times) - Math.min(...this.#times)) / 1000);
  }
}

/** Builds a field with mines in random cells. */
function randomMinefield(width: number, height: number, mines: number): Minefield {
  const picks = new Set<number>();
  while (picks.size < mines) picks.add(Math.floor(Math.random() * width * height));
  return [...Array(height)].map((_, y) => [...Array(width)].map((_, x) => picks.has(y * width + x)));
}

export { MSLogic, randomMinefield };
