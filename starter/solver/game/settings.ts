export const LEVELS = {
  easy: { rows: 10, cols: 10, mines: 10 },
  medium: { rows: 16, cols: 16, mines: 40 },
  hard: { rows: 16, cols: 30, mines: 99 },
};
export type Level = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

/** Each player's title, by the name that commands and addresses use. */
export const PLAYERS = { random: "random", corners: "corners first", single: "single point", safest: "safest tile" };
export type Player = keyof typeof PLAYERS;
export const PLAYER_NAMES = Object.keys(PLAYERS) as Player[];

/** The same settings and the same solver always give the same game. */
export interface Settings {
  player: Player;
  level: Level;
  /** The game's number. It decides the minefield and what Math.random returns. */
  seed: number;
  /** The first tile that is revealed is never a mine. */
  safeStart: boolean;
}

export const LARGEST_NUMBER = 1_000_000;

export function safeTiles(level: Level): number {
  const { rows, cols, mines } = LEVELS[level];
  return rows * cols - mines;
}

export function describeLevel(level: Level): string {
  const { rows, cols, mines } = LEVELS[level];
  return `${rows} x ${cols}, ${mines} mines`;
}
