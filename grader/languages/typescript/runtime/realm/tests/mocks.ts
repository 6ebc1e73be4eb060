// `vi` and `jest`.
import { clearAllMocks, fn, isMockFunction, type Mock, restoreAllMocks, spyOn } from "@vitest/spy";
import { put } from "../../../../../core/values/originals.ts";
import { failure } from "./failures.ts";
import { fakeTimers } from "./fake-timers.ts";
import type { HELPERS } from "./protocol.ts";
import { state } from "./state.ts";
import { world } from "./world.ts";

type Patience = number | { timeout?: number; interval?: number };

const realSetTimeout = setTimeout;
const mocks: Mock[] = [];

function noted(mock: Mock): Mock {
  if (mocks.includes(mock)) return mock;
  mocks.push(mock);
  if (state.dialect !== "jest") return mock;
  // Jest's reset leaves a function that does nothing, where Vitest's goes back to the first implementation.
  const { mockReset } = mock;
  mock.mockReset = () => mockReset().mockImplementation(function () {});
  return mock;
}

/** Replaces members of an object, and can put them all back. */
function stubber(ownerOf: () => object): [stub: (name: string, value: unknown) => void, undo: () => void] {
  const originals = new Map<string, PropertyDescriptor | undefined>();
  const stub = (name: string, value: unknown): void => {
    if (!originals.has(name)) originals.set(name, Object.getOwnPropertyDescriptor(ownerOf(), name));
    put(ownerOf(), name, value);
  };
  const undo = (): void => {
    for (const [name, original] of originals) {
      if (original) Object.defineProperty(ownerOf(), name, original);
      else Reflect.deleteProperty(ownerOf(), name);
    }
    originals.clear();
  };
  return [stub, undo];
}

const [stubGlobal, unstubAllGlobals] = stubber(() => world);
const [stubEnv, unstubAllEnvs] = stubber(() => (world.process as { env: object }).env);

async function waitFor(work: () => unknown, patience: Patience = {}): Promise<unknown> {
  const { timeout = 1000, interval = 50 } = typeof patience === "number" ? { timeout: patience } : patience;
  for (let waited = 0; ; waited += interval) {
    try {
      return await work();
    } catch (error) {
      if (waited >= timeout) throw error;
    }
    if (fakeTimers.isFakeTimers()) fakeTimers.advanceTimersByTime(interval);
    await new Promise((resolve) => realSetTimeout(resolve, interval));
  }
}

export const helpers: Record<(typeof HELPERS)[number], unknown> = {
  ...fakeTimers,
  ...{ isMockFunction, clearAllMocks, restoreAllMocks, stubGlobal, unstubAllGlobals, stubEnv, unstubAllEnvs, waitFor },
  fn: (implementation?: () => unknown) => noted(fn(implementation)),
  spyOn: (...args: unknown[]) => noted(Reflect.apply(spyOn, undefined, args)),
  resetAllMocks: () => mocks.forEach((mock) => mock.mockReset()),
  mocked: (value: unknown) => value,
  hoisted: (make: () => unknown) => make(),
  waitUntil: (holds: () => unknown, patience?: Patience) =>
    waitFor(async () => (await holds()) || Promise.reject(failure("Timed out in waitUntil")), patience),
  // These set time limits, and steps are the limit here.
  setTimeout: () => {},
  setConfig: () => {},
};
