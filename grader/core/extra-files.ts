// The files that a student has added of their own accord, and that their code imports.
import { baseOf, byClaim, type Candidate, isInFoldersOf, isNamedAs } from "./choose-file.ts";
import type { Suite } from "./model/suite.ts";
import { codeFiles, handedNames } from "./model/wanted-files.ts";
import type { FileTraits } from "./ports.ts";
import { pathFrom, stepsBetween } from "./text/paths.ts";

export const MOST_EXTRA_FILES = 20;
/** So that a file of nothing but imports is soon done with. */
const MOST_IMPORTS = 500;

/** It is inside the assignment's folder, and not among what a kit brings. */
const MAY_BE_OWN = /^(?!(game|dozen)\/)(?!(.*\/)?(\.|node_modules\/))[\p{L}\d_ ./-]+$/iu;

export type SuiteFiles = Pick<Suite, "brief" | "standIns" | "testFiles" | "staff">;

interface Upload<File> {
  traits: FileTraits;
  read(file: File): string;
  /** For each upload that may hold what `importer` imports, the likeliest first: the files in this folder of it. */
  filesIn(folder: string, importer: File): File[][];
}

/** By the path that each has among the wanted files. `chosen` has those, by their wanted names. */
export function extraFiles<File extends Candidate>(
  chosen: Map<string, File>,
  assignment: SuiteFiles,
  upload: Upload<File>,
): Map<string, File> {
  const { traits, read } = upload;
  const isReserved = reservedIn(assignment);
  const code = new Map([...chosen].filter(([name]) => codeFiles(assignment.brief).some(({ file }) => file === name)));
  const extra = new Map<string, File>();
  const isKnown = (name: string): boolean =>
    isReserved(name) || [...extra.keys()].some((each) => moduleOf(each) === moduleOf(name));
  const isFree = ({ path }: File): boolean =>
    [...chosen.values(), ...extra.values()].every((each) => each.path !== path);
  for (const [importer, file] of code) {
    for (const names of traits.importedPaths(read(file), importer).slice(0, MOST_IMPORTS)) {
      if (names.some(isKnown)) continue;
      const own = names.filter((name) => MAY_BE_OWN.test(name) && !traits.tests.test(name));
      const [name, found] = locate(own, importer, file, upload).find(([, each]) => isFree(each)) ?? [];
      if (!name || !found || extra.size === MOST_EXTRA_FILES) continue;
      extra.set(name, found);
      code.set(name, found);
    }
  }
  return extra;
}

/** The files that these names may stand for: in their own folders, or else beside the importer, as in a flat upload. */
function locate<File extends Candidate>(
  names: string[],
  importer: string,
  file: File,
  { filesIn }: Upload<File>,
): [string, File][] {
  const at = (name: string, steps: string): [string, File][] => {
    // Above a file that is not in its own folders lies what was not handed in.
    if (steps.startsWith("../") && !isInFoldersOf(file, importer)) return [];
    const isExact = (each: File): number => Number(each.name === baseOf(name));
    const inOrder = (a: File, b: File): number =>
      (b.serial ?? 0) - (a.serial ?? 0) || isExact(b) - isExact(a) || byClaim(name)(a, b);
    const folder = pathFrom(file.path, `${steps}/..`);
    return filesIn(folder, file).flatMap((files) =>
      files
        .filter((each) => isNamedAs(each.name, name))
        .sort(inOrder)
        .map((each): [string, File] => [name, each]),
    );
  };
  const plain = names.filter((name) => !OF_FOLDER.test(name));
  return [
    ...names.flatMap((name) => at(name, stepsBetween(importer, name))),
    ...plain.flatMap((name) => at(name, baseOf(name))),
  ];
}

/** A folder's own module. */
const OF_FOLDER = /\/(index|__init__)\.\w+$/;

const moduleOf = (path: string): string =>
  path
    .replace(OF_FOLDER, "")
    .replace(/\.\w+$/, "")
    .toLowerCase();

/** Whether an import of a path could mean one of the assignment's own files or folders, or a copy of one. */
function reservedIn({ brief, standIns = {}, testFiles = [], staff }: SuiteFiles): (path: string) => boolean {
  const tests = [...testFiles, ...(staff?.testFiles ?? [])].map(({ name }) => name);
  const modules = [
    ...handedNames(brief),
    ...Object.keys(brief.providedFiles ?? {}),
    ...Object.keys(standIns),
    ...tests,
  ].map(moduleOf);
  return (path) => {
    const own = moduleOf(path);
    return modules.some((each) => baseOf(each) === baseOf(own) || each.startsWith(`${own}/`));
  };
}
