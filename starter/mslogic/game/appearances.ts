import type { CellAppearance, GameState } from "../mslogic.ts";

/** How each appearance is written in the text UI, and read out on the page. */
export const APPEARANCES: Record<CellAppearance, { symbol: string; words: string }> = {
  HIDDEN: { symbol: ".", words: "hidden" },
  ZERO: { symbol: "0", words: "0 mines nearby" },
  ONE: { symbol: "1", words: "1 mine nearby" },
  TWO: { symbol: "2", words: "2 mines nearby" },
  THREE: { symbol: "3", words: "3 mines nearby" },
  FOUR: { symbol: "4", words: "4 mines nearby" },
  FIVE: { symbol: "5", words: "5 mines nearby" },
  SIX: { symbol: "6", words: "6 mines nearby" },
  SEVEN: { symbol: "7", words: "7 mines nearby" },
  EIGHT: { symbol: "8", words: "8 mines nearby" },
  MARKED: { symbol: "M", words: "marked" },
  INCORRECTLY_MARKED: { symbol: "X", words: "marked, but safe" },
  INCORRECTLY_CLEARED: { symbol: "*", words: "cleared, but a mine" },
};

export const STATES: Record<GameState, string> = {
  PRE_GAME: "No game has started.",
  READY: "The clock starts with your first move.",
  IN_PLAY: "Clear every safe cell and mark every mine.",
  WON: "You won!",
  LOST: "You lost.",
};
