// What Node has and QuickJS lacks, as far as a beginner's file uses it. lacking.ts has the rest.
import { parse, put } from "../../../../core/values/originals.ts";
import { borrow } from "./borrowed.ts";
import { structuredClone } from "./clone.ts";
import { makeOutput } from "./console.ts";
import { partOf, watchLacking } from "./lacking.ts";
import { giveToLibrary, nodeLibrary, offerGlobals } from "./on-demand.ts";
import type { AskHost } from "./protocol.ts";
import { sortAsNodeDoes } from "./sort.ts";
import { processNextTick, timers } from "./timers.ts";

const { now } = Date;
const { max, random } = Math;

export function installGlobals(host: AskHost): void {
  const started = now();
  const { console, stdout, stderr, prompt } = makeOutput();
  let [argvText, argv] = ["", [] as unknown];
  const process = {
    stdout: partOf(host, "process.stdout", { write: stdout, fd: 1, isTTY: undefined }),
    stderr: partOf(host, "process.stderr", { write: stderr, fd: 2, isTTY: undefined }),
    nextTick: processNextTick,
    env: {},
    get argv() {
      const text = host("arguments") as string;
      return text === argvText ? argv : (argv = parse((argvText = text)));
    },
    set argv(list) {
      argvText = host("arguments") as string;
      argv = list;
    },
  };
  const wholeProcess = partOf(host, "process", process, nodeLibrary);
  giveToLibrary({ process, wholeProcess, prompt });
  const nothing = (): void => {};
  Object.assign(globalThis, {
    ...borrow(host),
    self: globalThis,
    global: globalThis,
    console,
    structuredClone,
    process: wholeProcess,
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
  offerGlobals("Buffer", "URL");
}

async function soon(task: () => void): Promise<void> {
  await undefined;
  task();
}
