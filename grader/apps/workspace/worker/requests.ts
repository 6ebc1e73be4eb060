import { check } from "./check.ts";
import { gameCode } from "./game-code.ts";
import { trace } from "./trace.ts";
import { tryOut } from "./try-out.ts";

/** What the page can ask of a worker. Each is a function of its input and a `Session`, and both ends are plain data. */
export const REQUESTS = {
  check,
  gameCode,
  trace,
  tryOut,
};
