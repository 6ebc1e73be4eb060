import type { Screen } from "../../../reports/terminal/screen.ts";

const PIPE_WIDTH = 80;
/** Longer lines than this are hard to read, however wide the window. */
const WIDEST = 100;

/** What a stream can show. NO_COLOR and FORCE_COLOR are as https://no-color.org and Node describe them. */
export function screenOf(stream: NodeJS.WriteStream): Screen {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR === undefined ? stream.isTTY && TERM !== "dumb" : !/^(0|false)$/.test(FORCE_COLOR);
  // Some consoles wrap as soon as their last column is written.
  return { width: stream.columns ? Math.min(stream.columns - 1, WIDEST) : PIPE_WIDTH, colour: !NO_COLOR && wanted };
}

export const CLEAR_SCREEN = "\x1b[2J\x1b[3J\x1b[H";
