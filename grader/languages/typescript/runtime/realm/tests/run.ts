// Runs one test, with its hooks.
import { encodeText } from "../../../../../core/values/encode.ts";
import { type Body, type Group, groupsOf, MOCHA_THIS, type Test, tests } from "./collect.ts";
import { expect } from "./expect.ts";
import { failure, verdictOn } from "./failures.ts";
import type { TestEnd } from "./protocol.ts";
import { newRunning, state } from "./state.ts";

export const onTestFinished = (cleanUp: () => unknown): void => void state.running.cleanUps.push(cleanUp);

/** What a test or a hook is handed. node-test.ts adds Node's members. */
export const context: Record<string, unknown> = {
  expect,
  onTestFinished,
  onTestFailed: () => {},
  skip(condition: unknown = true): void {
    if (condition) throw new Error("A test that is a check cannot skip itself as it runs. Use it.skip or it.skipIf.");
  },
};

export async function run(index: number, afterEarlier: boolean): Promise<string> {
  const earlier = afterEarlier ? tests.slice(0, index).filter(({ skipped }) => !skipped) : [];
  /** The groups that are set up, each with what its hooks threw and what they left to undo. */
  const entered = new Map<Group, { errors: unknown[]; undo: Body[] }>();
  let errors: unknown[] = [];
  // The last is run even if it is skipped now: that may have been the doing of the code under test.
  for (const { test } of [...earlier, tests[index]]) {
    const groups = groupsOf(test);
    for (const [group, { undo }] of [...entered].reverse().filter(([each]) => !groups.includes(each))) {
      await tearDown(group.hooks.afterAll, undo, {});
      entered.delete(group);
    }
    for (const group of groups.filter((each) => !entered.has(each))) {
      const [running, undo] = [(state.running = newRunning()), [] as Body[]];
      await attempt(() => setUp(group.hooks.beforeAll, undo, {}));
      entered.set(group, { errors: running.errors, undo });
    }
    errors = groups.flatMap((group) => entered.get(group)!.errors);
    if (errors.length === 0) await runTest(test, groups, errors);
  }
  return encodeText(errors.length > 0 ? verdictOn(errors[0]) : ({ kind: "passed" } satisfies TestEnd));
}

/** Adds to `found`. To return a list would ask it for a `then`, which the code under test can give every array. */
async function runTest(test: Test, groups: Group[], found: unknown[]): Promise<void> {
  const running = (state.running = newRunning());
  const own = { ...context, name: test.name, task: { name: test.name } };
  const undo: Body[] = [];
  await attempt(async () => {
    for (const { hooks } of groups) await setUp(hooks.beforeEach, undo, own);
    await call(test.body!, test.args, test.takesContext ? own : undefined);
    for (const promise of [...(running.promises ?? [])]) await promise;
    const miscount = running.checkCount?.(running.assertions);
    if (miscount) throw miscount;
  });
  for (const { hooks } of groups.toReversed()) await tearDown(hooks.afterEach, [], own);
  await tearDown([], [...running.cleanUps, ...undo], own);
  const errors = [...(running.result?.errors ?? []), ...running.errors];
  if (!test.fails) found.push(...errors);
  else if (errors.length === 0) found.push(failure("expected this test to fail, but it passed"));
}

async function setUp(hooks: Body[], undo: Body[], own: object): Promise<void> {
  for (const hook of hooks) {
    const left = await call(hook, [], own);
    if (typeof left === "function" && state.dialect === "vitest") undo.push(left as Body);
  }
}

async function tearDown(hooks: Body[], undo: Body[], own: object): Promise<void> {
  for (const hook of state.dialect === "vitest" ? hooks.toReversed() : hooks) await attempt(() => call(hook, [], own));
  for (const each of undo.toReversed()) await attempt(each);
}

async function attempt(work: () => unknown): Promise<void> {
  const { errors } = state.running;
  try {
    await work();
  } catch (error) {
    errors.push(error);
  }
}

/** Jest hands `done` to a function that has a parameter for it. Vitest hands the context, and Node both. */
function call(body: Body, args: unknown[], own?: object): unknown {
  const given = own && state.dialect !== "jest" ? [...args, own] : args;
  if (!own || state.dialect === "vitest" || body.length <= given.length) return body.apply(MOCHA_THIS, given);
  return new Promise<void>((resolve, reject) => {
    const done = (error?: unknown): void => (error ? reject(error) : resolve());
    const pending = body.apply(MOCHA_THIS, [...given, Object.assign(done, context)]);
    Promise.resolve(pending).catch(reject);
  });
}
