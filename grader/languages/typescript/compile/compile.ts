import type { Program } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import { declarationsOf } from "../syntax/declarations.ts";
import { parse } from "../syntax/parse.ts";
import { salvage } from "./salvage/salvage.ts";

/**
 * Compiles TypeScript with no type check. What does not compile is left out of `program` and listed in `broken`.
 * Of two functions with one name, the last is kept that is not a stub of `starter`.
 */
export function compile(source: string, starter = ""): { program: Program; broken: Broken[] } {
  const { program, broken } = salvage(source, declarationsOf(parse(starter)));
  return { program, broken };
}
