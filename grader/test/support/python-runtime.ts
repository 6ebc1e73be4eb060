import type { Program } from "../../core/model/program.ts";
import type { Limits } from "../../core/model/suite.ts";

export const LIMITS = { memoryMB: 64, minSteps: 1_000_000, printedKB: 1 } as Limits;

/** Cuts tidy Python into pieces, so that the runtime can be tested without the analysis. */
export function piecesOf(source: string): Program {
  let next = 1;
  return source.split(/(?<!^@.*)\n(?!except|else)(?=\S)/m).map((code) => {
    const lines = code.split("\n").map(() => next++);
    const bound = code.matchAll(/^(?:def|class|import(?: \S+ as)?|from \S+ import) (\w+)|^(\w+) =/gm);
    const names = Array.from(bound, ([, declared, assigned]) => declared ?? assigned);
    const loops = code.split("\n").flatMap((text, i) => (/^\s*(for|while) /.test(text) ? [lines[i]] : []));
    const to = lines.at(-1)!;
    return { names, code, lines, from: lines[0], to, loops: loops.map((from) => ({ from, to })) };
  });
}

export const settingFor = (...required: string[]) => ({ brief: { required }, drivers: [] });
