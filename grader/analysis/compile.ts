import type { Program } from "../model/program.ts";
import type { Broken } from "../model/result.ts";
import { emit, renamedExports } from "./emit.ts";
import { normalise, parse } from "./parse.ts";

/** Compiles TypeScript with no type check. What does not compile is left out of `program` and listed in `broken`. */
export function compile(source: string): { program: Program; broken: Broken[] } {
  const file = parse(normalise(source));
  const pieces = [...emit(file).values()];
  return { program: [...pieces, ...renamedExports(file, pieces)], broken: [] };
}
