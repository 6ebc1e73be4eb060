// Name: Ruth Abara
// Student number: 30250912
// Description: Object oriented Minesweeper, with one Cell object for each cell.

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

const BY_COUNT: Record<number, CellAppearance> = { 0: "ZERO", 1: "ONE", 2: "TWO", 3: "THREE", 4: "FOUR", 5: "FIVE", 6: "SIX", 7: "SEVEN", 8: "EIGHT" };

// One cell of the game.
class Cell {
  x = 0;
  y = 0;
  mine = false;
  action = "";
}

// Returns a field, planting one mine per recursive call.
export function randomMinefield(width: number, height: number, mines: number): Minefield {
  if (mines === 0) return Array.from({ length: height }, () => Array(width).fill(false));
  const field = randomMinefield(width, height, mines - 1);
  while (true) {
    const row = field[Math.floor(Math.random() * height)];
    const x = Math.floor(Math.random() * width);
    if (!row[x]) { row[x] = true; return field; }
  }
}

export class MSLogic {
  cells: Cell[][] = [];
  state: GameState = "PRE_GAME";
  start?: Date;
  end?: Date;
  maker;
  clock;

  // Remembers makeMinefield and now.
  constructor(makeMinefield: () => Minefield, now: () => number) {
    this.maker = makeMinefield;
    this.clock = now;
  }

  // Builds new cells.
  newGame(): void {
    this.cells = this.maker().map((row, y) => row.map((mine, x) => Object.assign(new Cell(), { x, y, mine })));
    this.start = this.end = undefined;
    this.state = "READY";
  }

  // Returns the width.
  getWidth(): number { return this.cells[0].length; }

  // Returns the height.
  getHeight(): number { return this.cells.length; }

  // Applies the action to the cell at x, y.
  act(x: number, y: number, action: string): void {
    if (this.state === "PRE_GAME" || this.end || this.cells[y][x].action) return;
    this.start ??= new Date(this.clock());
    this.cells[y][x].action = action;
    if (this.cells[y][x].mine !== (action === "mark")) this.state = "LOST";
    else this.state = this.cells.flat().every((c) => c.action) ? "WON" : "IN_PLAY";
    if (this.state !== "IN_PLAY") this.end = new Date(this.clock());
  }

  // Clears x, y.
  clearCellAt(x: number, y: number): void { this.act(x, y, "clear"); }

  // Marks x, y.
  markCellAt(x: number, y: number): void { this.act(x, y, "mark"); }

  // Returns the state.
  getGameState(): GameState { return this.state; }

  // Returns how x, y looks.
  getAppearanceOfCellAt(x: number, y: number): CellAppearance {
    const cell = this.cells[y][x];
    switch (cell.action + cell.mine) {
      case "marktrue": return "MARKED";
      case "markfalse": return "INCORRECTLY_MARKED";
      case "cleartrue": return "INCORRECTLY_CLEARED";
      case "clearfalse": return BY_COUNT[this.cells.flat().filter((c) => c.mine && Math.hypot(c.x - x, c.y - y) < 1.5).length];
    }
    return "HIDDEN";
  }

  // Returns the seconds since the first move.
  getTimeElapsed(): number {
    if (!this.start) return 0;
    return Math.floor(((this.end ? +this.end : this.clock()) - +this.start) / 1000);
  }
}
