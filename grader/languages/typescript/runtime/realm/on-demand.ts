// Node's library is a script of its own, which the host hands over when code first reaches for it.
import { put } from "../../../../core/values/originals.ts";
import { printerToBorrow } from "./console.ts";
import { loopHooks, nextTick, runLoop, schedule, Stuck } from "./loop.ts";
import type { Library } from "./node/library.ts";
import type { Realm } from "./node/system.ts";
import type { AskHost } from "./protocol.ts";
import { timers } from "./timers.ts";

declare const host: AskHost;

let library: Library | undefined;
let hasCrashed = false;
let given: Pick<Realm, "process" | "wholeProcess" | "prompt">;

export const giveToLibrary = (parts: typeof given): void => void (given = parts);

export function nodeLibrary(): Library {
  if (library) return library;
  const make = host("script", "node") as unknown as (realm: Realm) => Library;
  library = make({
    ...given,
    ask: (json) => host("system", json) as string,
    lacks: (name) => void host("lacks", name),
    exit: (status) => void (hasCrashed || host("exit", "" + status)),
    printer: printerToBorrow,
    schedule: (run, delay) => void schedule(run, +delay),
    nextTick,
    timers,
  });
  loopHooks.idle = library.idle;
  loopHooks.rescue = library.rescue;
  return library;
}

/** Globals that the library has, and that cost nothing until they are read. */
export function offerGlobals(...names: (keyof Library["globals"])[]): void {
  for (const name of names) {
    const get = (): unknown => nodeLibrary().globals[name];
    Object.defineProperty(globalThis, name, { get, set: (value) => put(globalThis, name, value), configurable: true });
  }
}

/** Runs a program until nothing is left for it to do, as Node would. Gives its exit status. */
export function runProgram(main: () => unknown): number {
  const { end } = nodeLibrary();
  let isSettled = false;
  void (async () => {
    try {
      // A module runs as a microtask, so what it awaits comes before its `nextTick`s.
      await undefined;
      await main();
    } catch (error) {
      nextTick(() => {
        throw error;
      });
    }
    isSettled = true;
  })();
  try {
    runLoop();
  } catch (error) {
    // No listener can make a good exit of it.
    hasCrashed = true;
    end("uncaught");
    throw error;
  }
  const status = end(isSettled ? "finished" : "never-settled");
  if (status === undefined) throw new Stuck("never-settled");
  return status;
}
