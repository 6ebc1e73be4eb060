// Makes a student's files ready for a game's worker, on any host.
import { briefsByFile } from "../../core/choose-files.ts";
import { namesOf } from "../../core/model/names-of.ts";
import type { Sources } from "../../core/model/place.ts";
import type { Piece } from "../../core/model/program.ts";
import { codeFiles } from "../../core/model/wanted-files.ts";
import type { Language } from "../../core/ports.ts";
import { readSource, textOf } from "../../core/text/read-source.ts";
import type { Suite } from "../../core/model/suite.ts";
import { languageOf } from "../../languages/languages.ts";
import { LINES_PER_FILE, type StudentCode } from "./runtime/protocol.ts";
import { leftOut } from "./runtime/sentences.ts";

/** The files of code that a game may import, the main one first. */
function filesOf({ brief, modules = [] }: Suite): string[] {
  return [...new Set([...codeFiles(brief), ...modules].flatMap(({ file }) => file ?? []))];
}

/** The paths by which a game imports those, in any language. */
export function studentPathsOf(suite: Suite): string[] {
  return filesOf(suite).map((file) => file.replace(/\.\w+$/, ".js"));
}

/** The student's texts, and why any of them cannot be played. */
export interface Source {
  texts: Sources;
  problems: string[];
}

export function sourceOf(
  { brief, limits }: Suite,
  files: Record<string, { name: string; bytes: Uint8Array } | undefined>,
): Source {
  const source: Source = { texts: {}, problems: [] };
  for (const { file, starter } of codeFiles(brief)) {
    const upload = files[file];
    const read = upload
      ? readSource(upload, limits.fileKB, languageOf(file).traits)
      : { problem: `${file} is missing.` };
    if ("text" in read) source.texts[file] = read.text;
    // As in the checks, one that was given out empty may still be so.
    else if (upload && (starter + textOf(upload.bytes)).trim() === "") source.texts[file] = "";
    else source.problems.push(read.problem);
  }
  return source;
}

/** The name by which messages call a file. */
type ShownAs = (file: string) => string;

export function studentCode(language: Language, suite: Suite, source: Source, shownAs: ShownAs = String): StudentCode {
  const hasCode = Object.keys(source.texts).length > 0;
  return hasCode
    ? analysed(language, suite, source, shownAs)
    : withoutCode(language, suite, source.problems[0], shownAs);
}

function analysed(language: Language, suite: Suite, { texts, problems }: Source, shownAs: ShownAs): StudentCode {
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
  const names = files.map(shownAs);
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
function withoutCode(language: Language, suite: Suite, problem: string, shownAs: ShownAs): StudentCode {
  const { brief } = suite;
  const texts = Object.fromEntries(codeFiles(brief).map(({ file, starter }) => [file, starter]));
  const unusable = Object.fromEntries(brief.required.map((name) => [name, problem]));
  return { ...analysed(language, suite, { texts, problems: [] }, shownAs), stubs: [], unusable, leftOut: [problem] };
}
