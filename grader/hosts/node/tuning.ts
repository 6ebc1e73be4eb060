import { setFlagsFromString } from "node:v8";

/**
 * Each type check makes the compiler's functions anew, and V8 would optimise them again for every file, on cores that
 * other workers need. These flags make it do less of that. They change no result.
 */
export function tuneForBatches(): void {
  setFlagsFromString("--no-turbo-inlining --no-parallel-scavenge");
  // Later versions of V8 have no such flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1500000");
}
