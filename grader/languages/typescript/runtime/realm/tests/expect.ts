// `expect`, from Vitest's own matchers, and Chai's beneath them.
import {
  addCustomEqualityTesters,
  ChaiStyleAssertions,
  customMatchers,
  getState,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from "@vitest/expect";
import * as chai from "chai";
import { failure, watched } from "./failures.ts";
import { refuseImpostors } from "./guard.ts";
import { behaveAsJest, type Matchers } from "./jest.ts";
import type { Dialect } from "./protocol.ts";
import { state } from "./state.ts";

for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers]) chai.use(plugin);
// Chai shortens a value that is longer than this to "[ Array(3) ]".
chai.config.truncateThreshold = 200;

const matchers = chai.Assertion.prototype as unknown as Matchers;
const extensible = chai.expect as unknown as { extend(expect: unknown, added: object): void };

export const { assert } = chai;

function begin(value: unknown, message?: string, soft: boolean = false): Chai.Assertion {
  state.running.assertions++;
  const assertion = chai.expect(value, message);
  chai.util.flag(assertion, "vitest-test", state.running);
  chai.util.flag(assertion, "soft", soft);
  return assertion;
}

/** The error is made at once, so that it has the line that asked. */
function countAssertions(wanted: string, isRight: (count: number) => boolean): void {
  const error = failure("");
  state.running.checkCount = (count) =>
    isRight(count) ? undefined : Object.assign(error, { message: `expected ${wanted}, but got ${count}` });
}

export const expect = Object.assign((value: unknown, message?: string) => begin(value, message), chai.expect, {
  assert,
  soft: (value: unknown, message?: string) => begin(value, message, true),
  assertions: (wanted: number) => countAssertions(`number of assertions to be ${wanted}`, (count) => count === wanted),
  hasAssertions: () => countAssertions("any number of assertions", (count) => count > 0),
  unreachable: (message: string = "this") => chai.assert.fail(`expected ${message} not to be reached`),
  addEqualityTesters: addCustomEqualityTesters,
  getState: (): object => getState(expect as never),
  extend(added: object): void {
    extensible.extend(expect, added);
    Object.keys(added).forEach(watch);
  },
});

function watch(name: string): void {
  matchers[name] = watched(name, matchers[name], (self) => chai.util.flag(self as object, "negate"));
}

// This `globalThis` is the script's own: see build/sandbox.js.
Object.defineProperty(globalThis, GLOBAL_EXPECT, { value: expect });
setState({}, expect as never);
extensible.extend(expect, customMatchers);

export function useDialect(dialect: Dialect): void {
  if (dialect === "jest") behaveAsJest(matchers);
  refuseImpostors(matchers);
  // Chai's own assertions all end in `assert`.
  for (const name of Object.getOwnPropertyNames(matchers)) if (/^(to[A-Z]|assert$)/.test(name)) watch(name);
}
