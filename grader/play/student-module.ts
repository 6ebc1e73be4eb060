import { basename } from "node:path";
import { analyse } from "../analysis/analyse.ts";
import { compile } from "../analysis/compile.ts";
import { readSource } from "../engine/read-source.ts";
import type { Brief, Limits } from "../model/suite.ts";
import { traceLoops } from "./loops.ts";
import type { StudentCode } from "./runtime/protocol.ts";
import { leftOut } from "./runtime/sentences.ts";

/** An assignment's provided code, with one student's file in the place of the starter's. */
export interface Game {
  /** The folder that holds game/. */
  folder: string;
  file: string;
  suite: { assignment: string; brief: Brief; limits: Limits };
}

/**
 * The JavaScript module that a game gets when it imports the student's file. It has every export of the starter's,
 * whatever the student has broken, deleted or not exported. `runtime` is the address of the runtime's folder.
 */
export function studentModule(game: Game, bytes: Uint8Array, runtime: string): string {
  const code = studentCode(game, bytes);
  return [
    `import { loadStudent } from ${JSON.stringify(`${runtime}student.js`)};`,
    `export const { ${code.exports.join(", ")} } = loadStudent(${JSON.stringify(code)});`,
  ].join("\n");
}

function studentCode({ file: path, suite: { brief, limits } }: Game, bytes: Uint8Array): StudentCode {
  const file = basename(path);
  const source = readSource({ name: file, bytes }, limits.fileKB);
  const text = "text" in source ? source.text : "";
  const { program, broken, declared, unusable } = analyse(text, brief, { types: false });
  return {
    file,
    required: brief.required,
    declared: [...declared].map(([name, { from, to }]) => ({ name, from, to })),
    pieces: program.map(traceLoops),
    exports: [...new Set(compile(brief.starter).program.flatMap((piece) => piece.names))],
    stubs: brief.required.filter((name) => declared.get(name)?.stub),
    unusable: Object.fromEntries(unusable),
    leftOut:
      "problem" in source
        ? [source.problem]
        : broken.map(({ line, message }) => leftOut(file, line, `does not compile. ${message}`)),
  };
}
