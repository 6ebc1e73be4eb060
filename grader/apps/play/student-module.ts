import { basename, dirname } from "node:path";
import type { Suite } from "../../core/model/suite.ts";
import { assetPath } from "../../hosts/node/assets.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import type { Paths } from "../../hosts/node/work-files.ts";
import { languageOf } from "../../languages/languages.ts";
import { type Source, studentCode } from "./student-code.ts";

/** An assignment's provided code, with one student's files in the place of the starter's. */
export interface Game {
  /** The folder that holds game/. */
  folder: string;
  paths: Paths;
  suite: Suite;
}

/** The folder in dist/ that holds the runtime, built for a browser or for Node. */
export function runtimeFolder(platform: "page" | "terminal"): string {
  return dirname(assetPath(`play/${platform}/game.js`));
}

export const fileNames = ({ paths }: Game): string[] => Object.values(paths).map((path) => basename(path));

/**
 * The JavaScript module that a game gets when it imports any of those files. It has every export of the starter's,
 * whatever the student has broken, deleted or not exported. `runtime` is the address of the runtime's folder.
 */
export async function studentModule(game: Game, source: Source, runtime: string): Promise<string> {
  const { id, load } = languageOf(game.suite.brief.file);
  const language = await load(nodeHost);
  const code = studentCode(language, game.suite, source, (file) =>
    game.paths[file] ? basename(game.paths[file]) : file,
  );
  return [
    `import { loadStudent } from ${JSON.stringify(`${runtime}student.js`)};`,
    `import { startForGame } from ${JSON.stringify(`${runtime}${id}.js`)};`,
    `const values = await loadStudent(${JSON.stringify(code)}, startForGame);`,
    // Another language's name may be a word that JavaScript keeps for itself.
    ...code.exports.map((name, index) => `const $${index} = values.${name}; export { $${index} as ${name} };`),
  ].join("\n");
}
