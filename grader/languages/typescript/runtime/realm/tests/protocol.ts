// What the host and the test framework in the sandbox both know.

/** Where frameworks differ, a file gets the ways of the one that it is written for. */
export type Dialect = "vitest" | "jest" | "node";

/** What a test file may import, besides files and Node's other modules. */
export const PACKAGES = ["vitest", "@jest/globals", "chai", "node:test", "node:assert", "node:assert/strict"] as const;

/** The framework's globals are imported from this, so that a student's code has no way to them. */
export const GLOBALS_PACKAGE = "dozen:globals";

/** The name under which the loader has one of those. No student's import leads to it. */
export const privately = (name: string): string => `tests:${name}`;

/** What "vitest", "@jest/globals" and the globals offer. */
export const NAMES = [
  ...(["describe", "suite", "context", "xdescribe", "fdescribe", "it", "test", "xit", "xtest", "fit"] as const),
  ...(["beforeAll", "afterAll", "beforeEach", "afterEach", "before", "after", "onTestFinished"] as const),
  ...(["expect", "assert", "should", "vi", "vitest", "jest"] as const),
];

/** The members of `vi` and `jest`. */
export const HELPERS = [
  ...(["fn", "spyOn", "mocked", "isMockFunction", "clearAllMocks", "resetAllMocks", "restoreAllMocks"] as const),
  ...(["stubGlobal", "unstubAllGlobals", "stubEnv", "unstubAllEnvs", "hoisted", "waitFor", "waitUntil"] as const),
  ...(["setTimeout", "setConfig", "useFakeTimers", "useRealTimers", "isFakeTimers", "getTimerCount"] as const),
  ...(["advanceTimersByTime", "advanceTimersByTimeAsync", "runAllTimers", "runAllTimersAsync"] as const),
  ...(["advanceTimersToNextTimer", "advanceTimersToNextTimerAsync", "clearAllTimers"] as const),
  ...(["runOnlyPendingTimers", "runOnlyPendingTimersAsync", "setSystemTime", "getRealSystemTime", "now"] as const),
];

/** The name of the `Framework` in the scope. */
export const FRAMEWORK = "$dozenTests";

export interface Framework {
  /** Comes before any student's code. */
  prepare(settings: Settings): void;
  /** Runs the test file, which declares its tests. */
  collect(runFile: () => unknown): Promise<void>;
  /** The JSON of a `Listing`. */
  list(): string;
  /** `index` is a place in the listing. Gives the JSON of a `Verdict`. */
  run(index: number, afterEarlier: boolean): Promise<string>;
}

export interface Settings {
  dialect: Dialect;
  /** The built-ins that the tests replace, such as "Array.prototype.sort". A last step of "*" is any member. */
  replaced: string[];
  sealed: boolean;
}

export interface TestList {
  tests: { path: TestName[]; skipped: boolean }[];
  /** The groups whose code threw. An empty path is the whole file. */
  failed: { path: TestName[]; verdict: TestEnd }[];
}

/** A test or a group. */
export interface TestName {
  name: string;
  /** The `testLines` of the call that declared it. */
  lines: number[];
  /** How many of its group were declared from there before it, as by a table or a loop. */
  turn: number;
}

export type TestEnd =
  | { kind: "passed" }
  | { kind: "threw"; error: string; stack: string }
  /** The values are the JSON of `Value`s. */
  | { kind: "assertion"; message: string; stack: string; actual?: string; expected?: string };

/** The lines of the linked test source that are in a stack trace, innermost first. */
export function testLines(stack: string = ""): number[] {
  return Array.from(stack.matchAll(/^ {4}at .*\(tests:(\d+)/gm), ([, line]) => Number(line));
}
