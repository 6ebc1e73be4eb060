import { analyse } from "../../languages/typescript/analyse.ts";
import { RULE_IDS } from "../../core/model/rules.ts";

export const HEADER = "// Name: Ada Ng\n// Student number: 30012345\n// Description: Works with grids.\n";

export const STARTER = `// Name: YOUR NAME HERE
// Student number: YOUR STUDENT NUMBER HERE
// Description: TODO describe this file

// A grid is a list of rows.
export type Grid = number[][];
export const BLANK = -1;

// TODO: replace this line with a comment that says what cellAt does.
export function cellAt(grid: Grid, row: number, col: number): number {
  // TODO: write this function.
  return 0;
}

// TODO: replace this line with a comment that says what wipe does.
export function wipe(grid: Grid): void {}

export class Timer {
  // TODO: replace this line with a comment that says what the constructor does.
  constructor(now: () => number) {}

  // TODO: replace this line with a comment that says what start does.
  start(): void {}

  // TODO: replace this line with a comment that says what elapsed does.
  elapsed(): number {
    return 0;
  }
}
`;

export const SOLUTION = `${HEADER}
export type Grid = number[][];
export const BLANK = -1;

// Returns the value at row and col of the grid.
export function cellAt(grid: Grid, row: number, col: number): number {
  if (row >= grid.length) {
    return BLANK;
  }
  return grid[row][col];
}

// Returns the number of rows in the grid.
function height(grid: Grid): number {
  return grid.length;
}

// Blanks every cell of the grid.
export function wipe(grid: Grid): void {
  for (let row = 0; row < height(grid); row++) {
    grid[row].fill(BLANK);
  }
}

export class Timer {
  private began = 0;

  // Keeps the clock, now.
  constructor(private now: () => number) {}

  // Starts the timer.
  start(): void {
    if (this.began === 0) {
      this.began = this.now();
    }
  }

  // Returns the time since the start.
  elapsed(): number {
    return this.now() - this.began;
  }
}
`;

export const BRIEF = {
  file: "grids.ts",
  starter: STARTER,
  earlierStarters: [],
  required: ["cellAt", "wipe", "Timer.constructor", "Timer.start", "Timer.elapsed"],
  mustCall: {},
  rules: RULE_IDS,
  allowCallbacks: true,
};

/** The solution with one passage replaced. */
export function edited(passage, replacement, source = SOLUTION) {
  const result = source.replace(passage, () => replacement);
  if (result === source) throw new Error(`The edit of ${passage} changes nothing.`);
  return result;
}

/** What one rule finds in code that must compile. */
export function found(rule, code, settings = {}) {
  const { findings, broken } = analyse(code, { ...BRIEF, rules: [rule], ...settings });
  if (broken.length > 0) throw new Error(`Line ${broken[0].line} of the test's code: ${broken[0].message}`);
  return findings;
}

export function linesFound(rule, code, settings = {}) {
  return found(rule, code, settings).map(({ line }) => line);
}
