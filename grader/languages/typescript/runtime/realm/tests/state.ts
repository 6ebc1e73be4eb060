import type { Dialect } from "./protocol.ts";

/** What is kept for the test that is running. Vitest's matchers write to the last two. */
export interface Running {
  type: "test";
  /** Those that it has thrown, and the failed assertions that the code under test may have caught. */
  errors: unknown[];
  cleanUps: (() => unknown)[];
  assertions: number;
  /** From `expect.assertions`: an error for a count that will not do. */
  checkCount?(count: number): Error | undefined;
  /** Assertions that may not have been awaited. */
  promises?: Promise<unknown>[];
  /** From `expect.soft`. */
  result?: { errors: unknown[] };
}

export const newRunning = (): Running => ({ type: "test", errors: [], cleanUps: [], assertions: 0 });

export const state = { dialect: "vitest" as Dialect, running: newRunning() };
