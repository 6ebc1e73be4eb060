// Name: Mia Santos
// Student number: 30248820
// Description: The rules for timed Minesweeper.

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

// Returns a minefield with randomly placed mines.
export function randomMinefield(width: number, height: number, mines: number): Minefield {
  const field: Minefield = [];
  for (let x = 0; x < width; x++) field[x] = new Array(height).fill(false);
  while (mines > 0) {
    const x = Math.floor(Math.random() * width);
    const y = Math.floor(Math.random() * height);
    if (field[x][y] === false) { field[x][y] = true; mines--; }
  }
  return field;
}

export class MSLogic {
  private makeMinefield: () => Minefield;
  private now: () => number;
  private mines: Minefield = [];
  private moves: string[][] = [];
  private state: GameState = "PRE_GAME";
  private hidden = 0;
  private startTime = 0;
  private seconds = 0;

  // Stores the functions for later.
  constructor(makeMinefield: () => Minefield, now: () => number) {
    this.makeMinefield = makeMinefield;
    this.now = now;
  }

  // Starts a fresh game.
  newGame(): void {
    this.mines = this.makeMinefield();
    this.moves = this.mines.map((row) => row.map(() => ""));
    this.hidden = this.getWidth() * this.getHeight();
    this.seconds = 0;
    this.state = "READY";
  }

  // Returns how wide the field is.
  getWidth(): number { return this.mines[0].length; }

  // Returns how tall the field is.
  getHeight(): number { return this.mines.length; }

  // Shared code for both moves.
  private doMove(x: number, y: number, kind: string): void {
    if (this.state === "PRE_GAME" || this.state === "WON" || this.state === "LOST") return;
    if (this.moves[y][x] !== "") return;
    if (this.state === "READY") this.startTime = this.now();
    this.state = "IN_PLAY";
    this.moves[y][x] = kind;
    this.hidden--;
    this.seconds = Math.floor((this.now() - this.startTime) / 1000);
    if (this.mines[y][x] === (kind === "clear")) this.state = "LOST";
    if (this.hidden === 0) this.state = "WON";
  }

  // Clears the cell at x, y.
  clearCellAt(x: number, y: number): void { this.doMove(x, y, "clear"); }

  // Marks the cell at x, y.
  markCellAt(x: number, y: number): void { this.doMove(x, y, "mark"); }

  // Returns the state of the game.
  getGameState(): GameState { return this.state; }

  // Returns what the player sees at x, y.
  getAppearanceOfCellAt(x: number, y: number): CellAppearance {
    if (this.moves[y][x] === "") return "HIDDEN";
    if (this.moves[y][x] === "mark") return this.mines[y][x] ? "MARKED" : "INCORRECTLY_MARKED";
    if (this.mines[y][x]) return "INCORRECTLY_CLEARED";
    let count = 0;
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) if (this.mines[y + dy]?.[x + dx]) count++;
    return (["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT"] as const)[count];
  }

  // Returns the seconds on the timer.
  getTimeElapsed(): number { return this.seconds; }
}
