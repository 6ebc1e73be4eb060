// Looks for a student's file in a folder on this machine.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, parse, resolve, sep } from "node:path";
import { type Candidate, chooseFile, type Chosen, isInFoldersOf, type Search } from "../../core/choose-file.ts";
import { briefsByFile, chooseFiles, isOneFileOfFunctions } from "../../core/choose-files.ts";
import { type SuiteFiles, extraFiles } from "../../core/extra-files.ts";
import { textOf } from "../../core/text/read-source.ts";
import type { Suite } from "../../core/model/suite.ts";
import { wantedNames } from "../../core/model/wanted-files.ts";
import { languageOf } from "../../languages/languages.ts";
import { isOtherWork } from "../../languages/other-work.ts";

export type Wanted = SuiteFiles & Pick<Suite, "limits">;

const PASSED_OVER = /^(\.|node_modules$|site-packages$|__MACOSX$)/;

/**
 * The student's file in a folder that was handed in. They see the result at once and can try again, so a name that
 * tells one file from the others settles it, and of two with as good a claim, neither is taken.
 */
export function findSubmitted(folder: string, wanted: Wanted): string | undefined {
  const { base, name: stem, ext } = parse(wanted.brief.file.toLowerCase());
  const nameOf = (path: string): string => basename(path).toLowerCase();
  const all = filesIn(folder, true);
  const typed = all.filter((path) => [ext, `${ext}.txt`].some((ending) => nameOf(path).endsWith(ending)));
  const alike = typed.filter((path) => nameOf(path).includes(stem));
  const [best] = [alike.filter((path) => nameOf(path) === base), alike, typed].filter(({ length }) => length > 0);
  if (best?.length === 1) return best[0];
  const chosen = chooseAmong(best ?? all, wanted);
  // The grader then says what kind of file it is.
  if (!chosen && !best) return all.find((path) => isOtherWork(basename(path), "", wanted.brief));
  return chosen?.others.length === 0 ? chosen.file.path : undefined;
}

/** The same for each file that is asked for: its path, by its wanted name. One that is not found has no key. */
export function findSubmittedFiles(folder: string, wanted: Wanted): Record<string, string> {
  const { brief } = wanted;
  if (isOneFileOfFunctions(brief) && !brief.file.includes("/")) {
    const path = findSubmitted(folder, wanted);
    return path === undefined ? {} : { [brief.file]: path };
  }
  return matchFiles(filesIn(folder, true), wanted);
}

/** The same among these paths. */
export function matchFiles(paths: string[], wanted: Wanted): Record<string, string> {
  const candidates = paths.map(candidateAt);
  const { chosen } = chooseFiles(candidates, searchFor(wanted));
  const found = [...chosen].flatMap(([name, { file, rivals }]) => {
    const exact = [file, ...rivals].filter((each) => each.name.toLowerCase() === basename(name).toLowerCase());
    const inPlace = exact.filter((each) => isInFoldersOf(each, name));
    const [only, another] = [inPlace, exact, [file, ...rivals]].find(({ length }) => length > 0)!;
    return another ? [] : [[name, paths[candidates.indexOf(only)]]];
  });
  return Object.fromEntries(found);
}

/** The paths of the extra files that these import, by their names. */
export function findExtraFiles(paths: Record<string, string>, wanted: Wanted): Record<string, string> {
  const chosen = new Map(Object.entries(paths).map(([name, path]) => [name, candidateAt(resolve(path))]));
  const inFolder = (folder: string): Candidate[][] => {
    try {
      return [filesIn(folder || sep, false).map(candidateAt)];
    } catch {
      return [];
    }
  };
  const extra = extraFiles(chosen, wanted, { ...searchFor(wanted), filesIn: inFolder });
  return Object.fromEntries([...extra].map(([name, { path }]) => [name, resolve(path)]));
}

/** What to tell someone whose file is not at `path`. It names a file beside it that may be theirs, renamed. */
export function whyMissing(path: string, wanted: Wanted, wantedAs?: string): string {
  const { dir, base, name: stem } = parse(resolve(path));
  if (!existsSync(dir)) return `${base} is missing, as its folder was moved or renamed: start again in the new one.`;
  const { brief, traits } = searchFor(wanted);
  const known = [...wantedNames(brief), ...Object.keys(brief.providedFiles ?? {})].filter(
    (name) => name !== (wantedAs ?? brief.file),
  );
  const own = briefsByFile(brief, traits).find(({ file }) => file === wantedAs) ?? brief;
  const isOtherKind = (name: string): boolean => traits.tests.test(name) && !traits.tests.test(base);
  const paths = filesIn(dir, false).filter(
    (each) =>
      !each.endsWith(".zip") &&
      !known.map((name) => basename(name)).includes(basename(each)) &&
      !isOtherKind(basename(each)),
  );
  // A name is hint enough, even for what is no longer code, as when a word processor has saved it.
  const renamed =
    paths.find((each) => basename(each).toLowerCase().includes(stem.toLowerCase())) ??
    (own.required.length > 0 ? chooseAmong(paths, { ...wanted, brief: own })?.file.path : undefined);
  return renamed
    ? `${base} is missing, but "${basename(renamed)}" is here: if that is your work, rename it to ${base}.`
    : `${base} is missing from ${dir}: move your file back there, or start a new one from the starter.`;
}

function chooseAmong(paths: string[], wanted: Wanted): Chosen<Candidate> | undefined {
  const files = paths.map((path) => ({ name: basename(path), path }));
  return chooseFile(files, searchFor(wanted));
}

const candidateAt = (path: string): Candidate => ({ name: basename(path), path: path.replaceAll(sep, "/") });

function searchFor({ brief, limits }: Wanted): Search<Candidate> {
  const read = ({ path }: Candidate): string => {
    try {
      return statSync(path).size > limits.fileKB * 1024 ? "" : textOf(readFileSync(path));
    } catch {
      // A file that is locked, or has just gone, must not stop a watcher.
      return "";
    }
  };
  return { brief, traits: languageOf(brief.file).traits, read };
}

export function filesIn(folder: string, deep: boolean): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !PASSED_OVER.test(name));
  return entries.flatMap((entry) => {
    if (deep && entry.isDirectory()) return filesIn(join(folder, entry.name), deep);
    return entry.isFile() ? [join(folder, entry.name)] : [];
  });
}
