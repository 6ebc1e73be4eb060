// The game itself. A cell is a tile's place in reading order, counted from 0.
import type { Position, Tile, View } from "../solver.ts";
import { LEVELS, type Level, safeTiles, type Settings } from "./settings.ts";

export type Ending = { kind: "won" } | { kind: "lost"; at: Position } | { kind: "stopped"; why: string };

/** Plain data, so that it can pass to and from the worker that runs the solver. */
export interface Game extends Settings {
  randomState: number;
  mines: boolean[];
  shown: Tile[];
  revealed: number;
  ending?: Ending;
}

export function newGame(settings: Settings): Game {
  const { rows, cols, mines } = LEVELS[settings.level];
  const game: Game = {
    ...settings,
    randomState: settings.seed,
    mines: new Array(rows * cols).fill(false),
    shown: new Array(rows * cols).fill("hidden"),
    revealed: 0,
  };
  for (let laid = 0; laid < mines; laid++) layMine(game);
  return game;
}

/** The game's next random number, from 0 up to 1: a counter, scrambled. */
export function nextRandom(game: Game): number {
  let bits = (game.randomState = (game.randomState + 0x9e3779b9) | 0);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

function layMine(game: Game): void {
  let cell;
  do cell = Math.floor(nextRandom(game) * game.mines.length);
  while (game.mines[cell]);
  game.mines[cell] = true;
}

/** A new copy each time, so that nothing a solver does to it can change the game. */
export function viewOf({ level, shown }: Game): View {
  const { rows, cols } = LEVELS[level];
  return Array.from({ length: rows }, (_, row) => shown.slice(row * cols, (row + 1) * cols));
}

export function cellAt(level: Level, [row, col]: Position): number {
  return row * LEVELS[level].cols + col;
}

export function positionOf(level: Level, cell: number): Position {
  return [Math.floor(cell / LEVELS[level].cols), cell % LEVELS[level].cols];
}

const blocks: Record<Level, number[][]> = { easy: [], medium: [], hard: [] };

/** The cell and those that touch it. */
export function blockAt({ level, shown }: Game, cell: number): number[] {
  return (blocks[level][cell] ??= [...shown.keys()].filter((other) => {
    const [from, to] = [positionOf(level, cell), positionOf(level, other)];
    return Math.hypot(from[0] - to[0], from[1] - to[1]) < 2;
  }));
}

export function reveal(game: Game, cell: number): void {
  if (game.mines[cell] && game.safeStart && game.revealed === 0) {
    layMine(game);
    game.mines[cell] = false;
  }
  if (game.mines[cell]) {
    game.ending = { kind: "lost", at: positionOf(game.level, cell) };
    return;
  }
  flood(game, cell);
  if (game.revealed === safeTiles(game.level)) game.ending = { kind: "won" };
}

function flood(game: Game, cell: number): void {
  if (game.shown[cell] !== "hidden") return;
  const block = blockAt(game, cell);
  game.shown[cell] = block.filter((other) => game.mines[other]).length;
  game.revealed++;
  if (game.shown[cell] === 0) block.forEach((other) => flood(game, other));
}
