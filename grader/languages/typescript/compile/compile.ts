import type { Program } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import { salvage } from "./salvage/salvage.ts";

/** Compiles TypeScript with no type check. What does not compile is left out of `program` and listed in `broken`. */
export function compile(source: string): { program: Program; broken: Broken[] } {
  const { program, broken } = salvage(source, []);
  return { program, broken };
}
