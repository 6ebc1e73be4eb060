// Name: YOUR NAME HERE
// Student number: YOUR STUDENT NUMBER HERE
// Description: TODO describe this file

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

// TODO: replace this line with a comment that says what randomMinefield does.
export function randomMinefield(width: number, height: number, mines: number): Minefield {
  return [];
}

export class MSLogic {
  // TODO: replace this line with a comment that says what the constructor does.
  constructor(makeMinefield: () => Minefield, now: () => number) {}

  // TODO: replace this line with a comment that says what newGame does.
  newGame(): void {}

  // TODO: replace this line with a comment that says what getWidth does.
  getWidth(): number {
    return 0;
  }

  // TODO: replace this line with a comment that says what getHeight does.
  getHeight(): number {
    return 0;
  }

  // TODO: replace this line with a comment that says what clearCellAt does.
  clearCellAt(x: number, y: number): void {}

  // TODO: replace this line with a comment that says what markCellAt does.
  markCellAt(x: number, y: number): void {}

  // TODO: replace this line with a comment that says what getGameState does.
  getGameState(): GameState {
    return "PRE_GAME";
  }

  // TODO: replace this line with a comment that says what getAppearanceOfCellAt does.
  getAppearanceOfCellAt(x: number, y: number): CellAppearance {
    return "HIDDEN";
  }

  // TODO: replace this line with a comment that says what getTimeElapsed does.
  getTimeElapsed(): number {
    return 0;
  }
}
