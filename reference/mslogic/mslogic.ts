// Name: Robin Okafor
// Student number: 30018472
// Description: The logic of a timed Minesweeper game, as a class that any user interface can drive.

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

// How a cleared cell looks, by the number of mines around it.
const DIGITS: CellAppearance[] = ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT"];

const MILLISECONDS_PER_SECOND = 1000;

// Returns a new minefield of the given width and height, with the given number of mines in random places.
export function randomMinefield(width: number, height: number, mines: number): Minefield {
  const minefield: Minefield = [];
  for (let y = 0; y < height; y++) {
    minefield.push(new Array<boolean>(width).fill(false));
  }

  // A cell that has a mine already does not count, so keep drawing until enough are placed.
  let placed = 0;
  while (placed < mines) {
    const x = Math.floor(Math.random() * width);
    const y = Math.floor(Math.random() * height);
    if (!minefield[y][x]) {
      minefield[y][x] = true;
      placed++;
    }
  }
  return minefield;
}

export class MSLogic {
  private readonly makeMinefield: () => Minefield;
  private readonly now: () => number;

  private state: GameState = "PRE_GAME";
  private minefield: Minefield = [];
  private cells: CellAppearance[][] = [];

  // What the clock read at the first move and at the latest one, which in a finished game is the last.
  private firstMoveTime = 0;
  private lastMoveTime = 0;

  // Keeps makeMinefield, which gives each game its mines, and now, which reads a clock in milliseconds.
  constructor(makeMinefield: () => Minefield, now: () => number) {
    this.makeMinefield = makeMinefield;
    this.now = now;
  }

  // Starts a game on a new minefield, with every cell hidden and the timer at zero. Returns nothing.
  newGame(): void {
    this.minefield = this.makeMinefield();
    this.cells = this.minefield.map((row) => row.map((): CellAppearance => "HIDDEN"));
    this.state = "READY";
  }

  // Returns the number of cells in each row.
  getWidth(): number {
    return this.minefield[0].length;
  }

  // Returns the number of rows.
  getHeight(): number {
    return this.minefield.length;
  }

  // Clears the cell at x and y, which shows its count or, on a mine, loses the game. Returns nothing.
  clearCellAt(x: number, y: number): void {
    if (this.canMoveAt(x, y)) {
      const isMine = this.minefield[y][x];
      this.cells[y][x] = isMine ? "INCORRECTLY_CLEARED" : DIGITS[this.countMinesAround(x, y)];
      this.finishMove(!isMine);
    }
  }

  // Marks the cell at x and y as a mine, which loses the game if it is safe. Returns nothing.
  markCellAt(x: number, y: number): void {
    if (this.canMoveAt(x, y)) {
      const isMine = this.minefield[y][x];
      this.cells[y][x] = isMine ? "MARKED" : "INCORRECTLY_MARKED";
      this.finishMove(isMine);
    }
  }

  // Returns the stage that the game has reached.
  getGameState(): GameState {
    return this.state;
  }

  // Returns what the player sees in the cell at x and y.
  getAppearanceOfCellAt(x: number, y: number): CellAppearance {
    return this.cells[y][x];
  }

  // Returns the whole seconds since this game's first move. The count stops when the game ends.
  getTimeElapsed(): number {
    if (this.state === "PRE_GAME" || this.state === "READY") {
      return 0;
    }
    const endTime = this.state === "IN_PLAY" ? this.now() : this.lastMoveTime;
    return Math.floor((endTime - this.firstMoveTime) / MILLISECONDS_PER_SECOND);
  }

  // Returns true if a game is running and the cell at x and y is still hidden.
  private canMoveAt(x: number, y: number): boolean {
    const running = this.state === "READY" || this.state === "IN_PLAY";
    return running && this.cells[y][x] === "HIDDEN";
  }

  // Returns how many mines touch the safe cell at x and y.
  private countMinesAround(x: number, y: number): number {
    let count = 0;
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, this.getHeight() - 1); row++) {
      for (let col = Math.max(x - 1, 0); col <= Math.min(x + 1, this.getWidth() - 1); col++) {
        if (this.minefield[row][col]) {
          count++;
        }
      }
    }
    return count;
  }

  // Brings the timer and the state up to date after a move. wasRight is false for a losing move. Returns nothing.
  private finishMove(wasRight: boolean): void {
    this.lastMoveTime = this.now();
    if (this.state === "READY") {
      this.firstMoveTime = this.lastMoveTime;
    }

    if (!wasRight) {
      this.state = "LOST";
    } else if (this.cells.some((row) => row.includes("HIDDEN"))) {
      this.state = "IN_PLAY";
    } else {
      this.state = "WON";
    }
  }
}
