import { basename, dirname, parse } from "node:path";
import type { Language } from "../../core/ports.ts";
import { readSource } from "../../core/text/read-source.ts";
import type { Suite } from "../../core/model/suite.ts";
import { assetPath } from "../../hosts/node/assets.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { languageOf } from "../../languages/languages.ts";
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

/** The name under which a game imports the student's file, in any language, less its ending. */
export function importedName({ suite }: Game): string {
  return parse(suite.brief.file).name;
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
export async function studentModule(game: Game, source: Source, runtime: string): Promise<string> {
  const { id, load } = languageOf(game.suite.brief.file);
  const language = await load(nodeHost);
  const code =
    "text" in source ? studentCode(language, game, source.text) : withoutCode(language, game, source.problem);
  return [
    `import { loadStudent } from ${JSON.stringify(`${runtime}student.js`)};`,
    `import { startForGame } from ${JSON.stringify(`${runtime}${id}.js`)};`,
    `const values = await loadStudent(${JSON.stringify(code)}, startForGame);`,
    // Another language's name may be a word that JavaScript keeps for itself.
    ...code.exports.map((name, index) => `const $${index} = values.${name}; export { $${index} as ${name} };`),
  ].join("\n");
}

function studentCode(language: Language, { file: path, suite: { brief, standIns } }: Game, text: string): StudentCode {
  const file = basename(path);
  const { words, show, kindOf } = languageOf(brief.file).notation;
  const { program, broken, declared, unusable } = language.analyse({ [brief.file]: text }, brief, { types: false });
  return {
    file,
    required: brief.required,
    declared: [...declared].map(([name, { from, to }]) => ({ name, from, to })),
    threw: words.threw,
    spellings: { null: show(null), true: show(true), false: show(false), array: kindOf([]) },
    program: language.traceLoops?.(program) ?? program,
    standIns,
    exports: [...new Set(language.exported(brief))],
    stubs: brief.required.filter((name) => declared.get(name)?.stub),
    unusable: Object.fromEntries(unusable),
    leftOut: broken.map(({ line, message }) => leftOut(file, line, `does not compile. ${message}`)),
  };
}

/** The starter stands in for a file that cannot be read, so that the game loads. Each call to it gives the one cause. */
function withoutCode(language: Language, game: Game, problem: string): StudentCode {
  const { starter, required } = game.suite.brief;
  const unusable = Object.fromEntries(required.map((name) => [name, problem]));
  return { ...studentCode(language, game, starter), stubs: [], unusable, leftOut: [problem] };
}
