// The files of one student's work, where they lie on this machine.
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import { DozenError } from "../../core/model/errors.ts";
import { wantedNames } from "../../core/model/wanted-files.ts";
import type { SubmittedFile } from "../../core/text/read-source.ts";
import { list } from "../../core/text/words.ts";
import { findExtraFiles, findSubmittedFiles, matchFiles, type Wanted, whyMissing } from "./find-file.ts";
import { mayBeAnswer } from "../../core/choose-answers.ts";

/** By the name that each is asked for under. A file need not be there. */
export type Paths = Record<string, string>;
/** Those of them that are there. */
export type WorkFiles = Record<string, SubmittedFile>;

/** Each file under its own name, as in a kit. */
export function pathsIn(folder: string, { brief }: Wanted): Paths {
  return Object.fromEntries(wantedNames(brief).map((name) => [name, join(folder, name)]));
}

/** What someone means who names a folder or some files. One file of several brings the others that lie beside it. */
export function pathsMeant(named: string[], wanted: Wanted): Paths {
  const names = wantedNames(wanted.brief);
  if (wanted.brief.noCode) return {};
  const [first] = named;
  const folder = named.find((path) => statSync(path).isDirectory());
  if (folder !== undefined) {
    if (named.length > 1) throw new DozenError(`${folder} is a folder. Name one folder, or else only files.`);
    const found = findSubmittedFiles(folder, wanted);
    if (Object.keys(found).length > 0) return { ...pathsIn(folder, wanted), ...found };
    throw new DozenError(`${folder} holds no one file that could be ${list(names, "or")}. Name the file itself.`);
  }
  if (named.length === 1 && names.length === 1) return { [names[0]]: first };
  const matched = matchFiles(named, wanted);
  const isMatched = Object.keys(matched).length > 0;
  if (named.length === 1) {
    const [own = names[0]] = Object.keys(matched);
    return { ...Object.fromEntries(names.map((name) => [name, beside(first, own, name)])), [own]: first };
  }

  const provided = Object.keys(wanted.brief.providedFiles ?? {}).map((path) => basename(path));
  const taken = Object.values({ ...matched, ...findExtraFiles(matched, wanted) }).map((path) => resolve(path));
  const stray = named.find(
    (path) =>
      !taken.includes(resolve(path)) &&
      !provided.includes(basename(path)) &&
      !mayBeAnswer(basename(path), wanted.brief),
  );
  if (stray === undefined && isMatched) return matched;
  throw new DozenError(
    `It is not clear what ${stray ?? first} stands for. Name one file for each of: ${names.join(", ")}.`,
  );
}

/** Where the file `name` is, if `path` is the file `own`: in its own folder, or else in the same one. */
function beside(path: string, own: string, name: string): string {
  const inPlace = join(dirname(path), posix.relative(posix.dirname(`/${own}`), `/${name}`));
  const flat = join(dirname(path), basename(name));
  return !existsSync(inPlace) && existsSync(flat) && basename(name) !== basename(own) ? flat : inPlace;
}

/** With their extra files. It throws only if none is there, since a missing file costs only the parts that need it. */
export function readWork(paths: Paths, wanted: Wanted): WorkFiles {
  const present = Object.entries(paths).filter(([, path]) => existsSync(path));
  if (present.length === 0 && !wanted.brief.noCode) throw new DozenError(missingFiles(paths, wanted)[0]);
  const all = [...present, ...Object.entries(findExtraFiles(paths, wanted))];
  return Object.fromEntries(all.map(([name, path]) => [name, { name: basename(path), bytes: readFileSync(path) }]));
}

/** A sentence for each that is not there. */
export function missingFiles(paths: Paths, wanted: Wanted): string[] {
  return Object.entries(paths).flatMap(([name, path]) => (existsSync(path) ? [] : whyMissing(path, wanted, name)));
}
