// The only file that calls your code, for both UIs. It runs in a worker, so an endless loop cannot freeze them.
import { StudentError } from "dozen/game";
import { type CellAppearance, type GameState, type Minefield, MSLogic, randomMinefield } from "../mslogic.ts";
import { APPEARANCES, STATES } from "./appearances.ts";
import { HEIGHT, MINES, WIDTH } from "./field.ts";

/** All that a UI shows. An answer is undefined where the method threw, or returned something that it never should. */
export interface Snapshot {
  state?: GameState;
  seconds?: number;
  cells: (CellAppearance | undefined)[][];
  /** The first thing that went wrong with each method. */
  problems: Map<string, string>;
}

/** It is kept only once it has started a game, as the handout promises, and is lost when the worker is stopped. */
let logic: MSLogic | undefined;

export function newGame(): Snapshot {
  const starting = logic ?? new MSLogic(makeMinefield, Date.now);
  logic = undefined;
  starting.newGame();
  logic = starting;
  return snapshot(logic);
}

export function move(kind: "clear" | "mark", x: number, y: number): Snapshot {
  if (!logic) throw new StudentError("No game is running. Start a new game.");
  if (kind === "clear") logic.clearCellAt(x, y);
  else logic.markCellAt(x, y);
  return snapshot(logic);
}

function makeMinefield(): Minefield {
  const minefield = randomMinefield(WIDTH, HEIGHT, MINES);
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.length === WIDTH;
  if (Array.isArray(minefield) && minefield.length === HEIGHT && [...minefield].every(isRow)) return minefield;
  const call = `randomMinefield(${WIDTH}, ${HEIGHT}, ${MINES})`;
  throw new StudentError(`The game cannot start until ${call} returns ${HEIGHT} rows of ${WIDTH} cells each.`);
}

function snapshot(game: MSLogic): Snapshot {
  const problems = new Map<string, string>();

  function ask<Answer>(
    name: string,
    call: () => Answer,
    isUsable: (answer: Answer) => boolean,
    due: string,
  ): Answer | undefined {
    let problem: string;
    try {
      const answer = call();
      if (isUsable(answer)) return answer;
      problem = `${name} returned ${typeof answer === "string" ? `"${answer}"` : answer}. It should return ${due}.`;
    } catch (error) {
      if (!(error instanceof StudentError)) throw error;
      problem = error.message;
    }
    if (!problems.has(name)) problems.set(name, problem);
  }

  const isSeconds = (time: number): boolean => Number.isInteger(time) && time >= 0;
  const isState = (state: string): boolean => Object.hasOwn(STATES, state);
  const isAppearance = (look: string): boolean => Object.hasOwn(APPEARANCES, look);
  const cellAt = (x: number, y: number): CellAppearance | undefined =>
    ask("getAppearanceOfCellAt", () => game.getAppearanceOfCellAt(x, y), isAppearance, "a CellAppearance");

  ask(
    "getWidth",
    () => game.getWidth(),
    (width) => width === WIDTH,
    `${WIDTH} on this minefield`,
  );
  ask(
    "getHeight",
    () => game.getHeight(),
    (height) => height === HEIGHT,
    `${HEIGHT} on this minefield`,
  );
  return {
    seconds: ask("getTimeElapsed", () => game.getTimeElapsed(), isSeconds, "whole seconds, 0 or more"),
    state: ask("getGameState", () => game.getGameState(), isState, "a GameState"),
    cells: Array.from({ length: HEIGHT }, (_, y) => Array.from({ length: WIDTH }, (_, x) => cellAt(x, y))),
    problems,
  };
}
