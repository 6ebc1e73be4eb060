import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { builtFolder } from "../../hosts/node/assets.ts";
import { filesIn } from "../../hosts/node/find-file.ts";
import { pathsIn, pathsMeant } from "../../hosts/node/work-files.ts";
import { DozenError } from "../../core/model/errors.ts";
import type { Suite } from "../../core/model/suite.ts";
import { openSuite } from "../../authoring/cache.ts";
import { AssignmentFiles, COURSE_FOLDERS } from "../../authoring/fixtures/files.ts";
import type { LanguageId } from "../../languages/language-id.ts";
import { languageShownBy } from "../../languages/languages.ts";
import type { Game } from "../play/student-module.ts";

export { openSuite };

/** The package's own folder, which holds the course that ships with it. */
export const SHIPPED_COURSE = resolve(builtFolder(), "..");

export function isCourse(folder: string): boolean {
  return COURSE_FOLDERS.every((name) => existsSync(join(folder, name)));
}

/** The course named by --course, else the current folder if it is one, else the one that ships in the package. */
export function findCourse(flag?: string): string {
  if (flag === undefined) return isCourse(".") ? resolve() : SHIPPED_COURSE;
  if (isCourse(flag)) return resolve(flag);
  throw new DozenError(
    `${flag} is not a course. Give --course a folder that holds starter/, reference/ and fixtures/.`,
  );
}

/**
 * The suite to try a file on: in the language that is asked for, or else that of the file or folder if the assignment has that.
 * People solve a shipped starter in place, so for that file the stubs are the build's copy.
 */
export function suiteToTry(course: string, assignment: string, file?: string, asked?: LanguageId): Promise<Suite> {
  const files = AssignmentFiles.read(course, assignment);
  const isFolder = file !== undefined && statSync(file, { throwIfNoEntry: false })?.isDirectory();
  const paths = isFolder ? filesIn(file, true) : [file ?? ""];
  const shown = files.languages.find((entry) => paths.some((path) => entry === languageShownBy(path)));
  const { id, ending } = files.languageFor(asked ?? shown?.id);
  const starter = join(SHIPPED_COURSE, "starter", assignment, assignment + ending);
  const stubs = join(builtFolder(), "stubs", assignment + ending);
  const inPlace = [starter, dirname(starter)].includes(resolve(file ?? starter)) && existsSync(stubs);
  return openSuite(course, assignment, { language: id, copies: inPlace ? { [starter]: stubs } : {} });
}

/** An assignment's game in a course, on the given file or else the starter's. */
export async function openGame(
  assignment: string,
  options: { course?: string; file?: string; language?: LanguageId },
): Promise<Game> {
  const course = findCourse(options.course);
  const suite = await suiteToTry(course, assignment, options.file, options.language);
  const folder = join(course, "starter", suite.assignment);
  return { folder, paths: options.file ? pathsMeant([options.file], suite) : pathsIn(folder, suite), suite };
}
