// What Node has and QuickJS lacks, as far as a beginner's file uses it. lacking.ts has the rest.
import { put } from "../../../../core/values/originals.ts";
import { borrow } from "./borrowed.ts";
import { structuredClone } from "./clone.ts";
import { makeOutput } from "./console.ts";
import { partOf, watchLacking } from "./lacking.ts";
import type { AskHost } from "./protocol.ts";
import { sortAsNodeDoes } from "./sort.ts";
import { processNextTick, timers } from "./timers.ts";

const { now } = Date;
const { max, random } = Math;

export function installGlobals(host: AskHost): void {
  const started = now();
  const { console, write } = makeOutput(host);
  const nothing = (): void => {};
  Object.assign(globalThis, {
    ...borrow(host),
    self: globalThis,
    global: globalThis,
    console,
    structuredClone,
    process: partOf(host, "process", {
      stdout: partOf(host, "process.stdout", { write }),
      stderr: partOf(host, "process.stderr", { write }),
      nextTick: processNextTick,
      env: {},
      argv: ["node", "main.ts"],
    }),
    Atomics: partOf(host, "Atomics", {}),
    performance: partOf(host, "performance", { now: () => max(0, now() - started) }),
    crypto: partOf(host, "crypto", {
      getRandomValues: (array: Uint32Array) => {
        for (let i = 0; i < array.length; i++) array[i] = random() * 2 ** 32;
        return array;
      },
    }),
    queueMicrotask: (task: () => void) => void soon(task),
    ...timers,
  });
  // An error has its stack already.
  put(Error, "captureStackTrace", nothing, false);
  sortAsNodeDoes();
  watchLacking(host);
}

async function soon(task: () => void): Promise<void> {
  await undefined;
  task();
}
