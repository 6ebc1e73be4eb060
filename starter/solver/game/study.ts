// The figures of the study that this assignment repeats. It had no safest-tile player and no safe start.
import type { Level, Player } from "./settings.ts";

export const STUDY_GAMES = 100;

/** Its wins, and its mean of tiles revealed. */
export const STUDY: Partial<Record<Player, Record<Level, { wins: number; tiles: number }>>> = {
  random: { easy: { wins: 2, tiles: 58 }, medium: { wins: 0, tiles: 85 }, hard: { wins: 0, tiles: 116 } },
  corners: { easy: { wins: 10, tiles: 66 }, medium: { wins: 0, tiles: 86 }, hard: { wins: 0, tiles: 124 } },
  single: { easy: { wins: 76, tiles: 75 }, medium: { wins: 35, tiles: 147 }, hard: { wins: 1, tiles: 169 } },
};

export const STUDY_NOTE =
  "The study played 100 games a row, with no safe start. Its tile counts seem to include every mine of a lost game; " +
  "ours count safe tiles only.";
