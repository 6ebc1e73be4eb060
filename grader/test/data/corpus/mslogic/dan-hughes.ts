// Name: Dan Hughes
// Student number: 30205598
// Description: Minesweeper class, ran out of time sorry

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

// puts mines in a grid
export function randomMinefield(width: number, height: number, mines: number): Minefield {
  let g: Minefield = [];
  for (let i = 0; i < height; i++) g.push(new Array(width).fill(false));
  for (let i = 0; i < mines; i++) {
    let y = Math.floor(Math.random() * height), x = Math.floor(Math.random() * width);
    if (g[y][x]) i--;
    g[y][x] = true;
  }
  return g;
}

export class MSLogic {
  make: any;
  grid: Minefield = [];
  see: CellAppearance[][] = [];
  state: GameState = "PRE_GAME";

  // saves the function
  constructor(makeMinefield: () => Minefield, now: () => number) {
    this.make = makeMinefield;
  }

  // starts the game
  newGame(): void {
    this.grid = this.make();
    this.see = [];
    for (let r of this.grid) this.see.push(new Array(r.length).fill("HIDDEN"));
    this.state = "READY";
  }

  // width of the grid
  getWidth(): number { return this.grid[0].length; }

  // height of the grid
  getHeight(): number { return this.grid.length; }

  // clears one cell
  clearCellAt(x: number, y: number): void {
    if (this.state == "PRE_GAME" || this.state == "LOST") return;
    if (this.grid[y][x]) {
      this.see[y][x] = "INCORRECTLY_CLEARED";
      this.state = "LOST";
      return;
    }
    let words = ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGTH"];
    let n = 0;
    for (let a = y - 1; a < y + 2; a++) for (let b = x - 1; b < x + 2; b++) if (this.grid[a] && this.grid[a][b]) n++;
    this.see[y][x] = words[n];
    this.state = "IN_PLAY";
  }

  // TODO: replace this line with a comment that says what markCellAt does.
  markCellAt(x: number, y: number): void {}

  // gives the state
  getGameState(): GameState { return this.state; }

  // gives what the cell looks like
  getAppearanceOfCellAt(x: number, y: number): CellAppearance { return this.see[y][x]; }

  // TODO: replace this line with a comment that says what getTimeElapsed does.
  getTimeElapsed(): number {
    return 0;
  }
}
