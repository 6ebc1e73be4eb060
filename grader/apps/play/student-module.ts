import { basename, dirname } from "node:path";
import { briefsByFile } from "../../core/choose-files.ts";
import { namesOf } from "../../core/model/names-of.ts";
import type { Sources } from "../../core/model/place.ts";
import type { Piece } from "../../core/model/program.ts";
import { codeFiles } from "../../core/model/wanted-files.ts";
import type { Language } from "../../core/ports.ts";
import { readSource } from "../../core/text/read-source.ts";
import type { Suite } from "../../core/model/suite.ts";
import { assetPath } from "../../hosts/node/assets.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import type { Paths, WorkFiles } from "../../hosts/node/work-files.ts";
import { languageOf } from "../../languages/languages.ts";
import { LINES_PER_FILE, type StudentCode } from "./runtime/protocol.ts";
import { leftOut } from "./runtime/sentences.ts";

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

/** The files of code that a game may import, the main one first. */
function filesOf({ brief, modules = [] }: Suite): string[] {
  return [...new Set([...codeFiles(brief), ...modules].flatMap(({ file }) => file ?? []))];
}

/** The paths by which a game imports those, in any language. */
export function importedPaths({ suite }: Game): string[] {
  return filesOf(suite).map((file) => file.replace(/\.\w+$/, ".js"));
}

/** The student's texts, and why any of them cannot be played. */
export interface Source {
  texts: Sources;
  problems: string[];
}

export function sourceOf({ suite: { brief, limits } }: Game, files: WorkFiles): Source {
  const source: Source = { texts: {}, problems: [] };
  for (const { file } of codeFiles(brief)) {
    const read = files[file]
      ? readSource(files[file], limits.fileKB, languageOf(file).traits)
      : { problem: `${file} is missing.` };
    if ("text" in read) source.texts[file] = read.text;
    else source.problems.push(read.problem);
  }
  return source;
}

/**
 * The JavaScript module that a game gets when it imports any of those files. It has every export of the starter's,
 * whatever the student has broken, deleted or not exported. `runtime` is the address of the runtime's folder.
 */
export async function studentModule(game: Game, source: Source, runtime: string): Promise<string> {
  const { id, load } = languageOf(game.suite.brief.file);
  const language = await load(nodeHost);
  const hasCode = Object.keys(source.texts).length > 0;
  const code = hasCode ? studentCode(language, game, source) : withoutCode(language, game, source.problems[0]);
  return [
    `import { loadStudent } from ${JSON.stringify(`${runtime}student.js`)};`,
    `import { startForGame } from ${JSON.stringify(`${runtime}${id}.js`)};`,
    `const values = await loadStudent(${JSON.stringify(code)}, startForGame);`,
    // Another language's name may be a word that JavaScript keeps for itself.
    ...code.exports.map((name, index) => `const $${index} = values.${name}; export { $${index} as ${name} };`),
  ].join("\n");
}

function studentCode(language: Language, { paths, suite }: Game, { texts, problems }: Source): StudentCode {
  const { brief, standIns, modules = [] } = suite;
  const { notation, traits } = languageOf(brief.file);
  const { words, show, kindOf } = notation;
  const { program, broken, declared, unusable } = language.analyse(texts, brief, { types: false });
  const files = filesOf(suite);
  const lineIn = (file: string | undefined, line: number): number =>
    line + LINES_PER_FILE * files.indexOf(file ?? brief.file);
  const renumber = (piece: Piece): Piece => {
    const moved = (line: number): number => line && lineIn(piece.file, line);
    const span = ({ from, to }: { from: number; to: number }): { from: number; to: number } => ({
      from: moved(from),
      to: moved(to),
    });
    return { ...piece, ...span(piece), lines: piece.lines.map(moved), loops: piece.loops?.map(span) };
  };
  const names = files.map((file) => (paths[file] ? basename(paths[file]) : file));
  const starters = briefsByFile(brief, traits).filter(({ file }) => files.includes(file));
  const pieces = program.map(renumber);
  return {
    files: names,
    required: brief.required,
    declared: [...declared].map(([name, { file, from, to }]) => ({
      name,
      from: lineIn(file, from),
      to: lineIn(file, to),
    })),
    threw: words.threw,
    spellings: { null: show(null), true: show(true), false: show(false), array: kindOf([]) },
    program: language.traceLoops?.(pieces) ?? pieces,
    standIns,
    ...(files.length > 1 && { beside: { brief, modules: modules.map(renumber) } }),
    exports: [
      ...new Set([
        ...starters.flatMap((own) => language.exported({ ...own, otherFiles: undefined })),
        ...namesOf(modules),
      ]),
    ],
    stubs: brief.required.filter((name) => declared.get(name)?.stub),
    unusable: Object.fromEntries(unusable),
    leftOut: [
      ...problems,
      ...broken.map(({ file, line, message }) => leftOut(names, lineIn(file, line), `does not compile. ${message}`)),
    ],
  };
}

/** The starter stands in for files that cannot be read, so that the game loads. Each call to it gives the one cause. */
function withoutCode(language: Language, game: Game, problem: string): StudentCode {
  const { brief } = game.suite;
  const texts = Object.fromEntries(codeFiles(brief).map(({ file, starter }) => [file, starter]));
  const unusable = Object.fromEntries(brief.required.map((name) => [name, problem]));
  return { ...studentCode(language, game, { texts, problems: [] }), stubs: [], unusable, leftOut: [problem] };
}
