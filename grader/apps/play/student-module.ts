import { basename, dirname } from "node:path";
import { readSource } from "../../core/text/read-source.ts";
import { languageOf } from "../../languages/languages.ts";
import type { Suite } from "../../core/model/suite.ts";
import { assetPath } from "../../hosts/node/assets.ts";
import { compileForGame } from "../../languages/typescript/game/compile.ts";
import type { StudentCode } from "./runtime/protocol.ts";
import { leftOut } from "./runtime/sentences.ts";

/** An assignment's provided code, with one student's file in the place of the starter's. */
export interface Game {
  /** The folder that holds game/. */
  folder: string;
  file: string;
  suite: Suite;
}

/** The folder in dist/ that holds the runtime, built for a browser or for Node. */
export function runtimeFolder(platform: "page" | "terminal"): string {
  return dirname(assetPath(`play/${platform}/game.js`));
}

/** The student's text, or why there is none to play. */
export type Source = { text: string } | { problem: string };

export function sourceOf({ file, suite }: Game, bytes: Uint8Array): Source {
  return readSource({ name: basename(file), bytes }, suite.limits.fileKB, languageOf(suite.brief.file).traits);
}

/**
 * The JavaScript module that a game gets when it imports the student's file. It has every export of the starter's,
 * whatever the student has broken, deleted or not exported. `runtime` is the address of the runtime's folder.
 */
export function studentModule(game: Game, source: Source, runtime: string): string {
  const code = "text" in source ? studentCode(game, source.text) : withoutCode(game, source.problem);
  return [
    `import { loadStudent } from ${JSON.stringify(`${runtime}student.js`)};`,
    `export const { ${code.exports.join(", ")} } = loadStudent(${JSON.stringify(code)});`,
  ].join("\n");
}

function studentCode({ file: path, suite: { brief } }: Game, text: string): StudentCode {
  const file = basename(path);
  const { program, broken, declared, unusable, exports } = compileForGame(text, brief);
  return {
    file,
    required: brief.required,
    declared: [...declared].map(([name, { from, to }]) => ({ name, from, to })),
    program,
    exports,
    stubs: brief.required.filter((name) => declared.get(name)?.stub),
    unusable: Object.fromEntries(unusable),
    leftOut: broken.map(({ line, message }) => leftOut(file, line, `does not compile. ${message}`)),
  };
}

/** The starter stands in for a file that cannot be read, so that the game loads. Each call to it gives the one cause. */
function withoutCode(game: Game, problem: string): StudentCode {
  const { starter, required } = game.suite.brief;
  const unusable = Object.fromEntries(required.map((name) => [name, problem]));
  return { ...studentCode(game, starter), stubs: [], unusable, leftOut: [problem] };
}
