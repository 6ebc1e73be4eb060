import type { Program } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import type { Emitted } from "./emit.ts";
import { salvage } from "./salvage/salvage.ts";

/** Each fault and mutant is the reference with one statement changed, so the others need not be compiled again. */
const emitted: Emitted = new Map();
const MOST_STATEMENTS = 5000;

/** Compiles TypeScript with no type check. What does not compile is left out of `program` and listed in `broken`. */
export function compile(source: string): { program: Program; broken: Broken[] } {
  if (emitted.size > MOST_STATEMENTS) emitted.clear();
  const { program, broken } = salvage(source, [], { awaits: true }, emitted);
  return { program, broken };
}
