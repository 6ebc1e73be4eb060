// Flags for V8. They change no result.
import { setFlagsFromString } from "node:v8";

/**
 * V8 would drop code that has not run lately, such as all that loading needs, before the code cache is saved. And it
 * would reach the full size of its space for new objects only after many collections.
 */
export function tuneForLoading(): void {
  setFlagsFromString("--no-flush-bytecode --semi-space-growth-factor=16");
}

/**
 * Collecting in one go takes less time in all. V8 crashes if this is changed while any thread is halfway through a
 * collection, so it is only for a process that has just started, whose heaps are too small to have begun one.
 */
export function tuneAtStart(): void {
  setFlagsFromString("--no-incremental-marking");
}

/**
 * Each type check makes the compiler's functions anew, and V8 would optimise them again for every file, on cores that
 * other workers need. These flags make it do less of that. They only slow Python down.
 */
export function tuneForBatches(): void {
  setFlagsFromString("--no-turbo-inlining --no-parallel-scavenge");
  // Later versions of V8 have no such flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1500000");
}

/** V8 takes seconds to optimise CPython, and Node waits for that as it exits. So it begins only once much has run. */
export function tuneForPython(): void {
  setFlagsFromString("--wasm-tiering-budget=60000000");
}

/** A check of the visible cases is over before V8's optimising compilers pay off, and Node waits for them as it exits. */
export function tuneForShortRuns(): void {
  setFlagsFromString("--no-opt --no-wasm-dynamic-tiering --no-wasm-tier-up");
}
