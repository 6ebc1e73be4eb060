// Where Jest's matchers would give another verdict than Vitest's.
import { addCustomEqualityTesters, isAsymmetric } from "@vitest/expect";
import { util } from "chai";
import { failure } from "./failures.ts";

export type Matchers = Record<string, (this: unknown, ...args: unknown[]) => unknown>;

const OLD_NAMES = {
  lastCalledWith: "toHaveBeenLastCalledWith",
  nthCalledWith: "toHaveBeenNthCalledWith",
  lastReturnedWith: "toHaveLastReturnedWith",
  nthReturnedWith: "toHaveNthReturnedWith",
};

/** What each takes, where Vitest would convert anything else. Neither the matcher nor its opposite passes on the rest. */
const TAKES: Record<string, [string, (actual: unknown, expected: unknown) => boolean]> = {
  toBeCloseTo: ["a number", (actual) => typeof actual === "number"],
  toHaveLength: ["something with a length", (actual) => typeof Object(actual).length === "number"],
  toContain: ["a collection", (actual, item) => (typeof actual === "string" ? typeof item === "string" : !!actual)],
};

export function behaveAsJest(matchers: Matchers): void {
  addCustomEqualityTesters([
    (a, b) => (a instanceof Error && b instanceof Error ? a.message === b.message : undefined),
  ]);
  for (const [name, [wanted, takes]] of Object.entries(TAKES)) {
    const matcher = matchers[name];
    matchers[name] = function (...args) {
      const actual = util.flag(this as object, "object");
      if (!takes(actual, args[0])) throw failure(`expected ${util.inspect(actual)} to be ${wanted}`);
      return matcher.apply(this, args);
    };
  }
  matchers.toThrow = matchers.toThrowError = toThrow;
  for (const [old, name] of Object.entries(OLD_NAMES)) matchers[old] = matchers[name];
}

function toThrow(this: unknown, expected: unknown): void {
  const flag = (name: string): unknown => util.flag(this as object, name);
  const thrown = thrownBy(flag("object"), Boolean(flag("promise")));
  const isNegated = Boolean(flag("negate"));
  if ((thrown.length > 0 && fits(thrown[0], expected)) !== isNegated) return;
  const shown = typeof expected === "function" ? expected.name : util.inspect(expected);
  const wanted = `${isNegated ? "not " : ""}to throw ${expected === undefined ? "an error" : shown}`;
  throw failure(`expected it ${wanted}, but it ${thrown.length > 0 ? `threw ${util.inspect(thrown[0])}` : "did not"}`);
}

function thrownBy(actual: unknown, isSettled: boolean): unknown[] {
  if (isSettled && typeof actual !== "function") return actual instanceof Error ? [actual] : [];
  if (typeof actual !== "function") throw failure(`expected ${util.inspect(actual)} to be a function`);
  try {
    actual();
    return [];
  } catch (error) {
    return [error];
  }
}

function fits(error: unknown, expected: unknown): boolean {
  const own: unknown = Object(error).message;
  const message = typeof own === "string" ? own : String(error);
  if (expected === undefined) return true;
  if (typeof expected === "string") return message.includes(expected);
  if (typeof expected === "function") return error instanceof expected;
  if (expected instanceof RegExp) return expected.test(message);
  return isAsymmetric(expected) ? Object(expected).asymmetricMatch(error) : message === Object(expected).message;
}
