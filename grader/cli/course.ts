import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { DozenError } from "../model/errors.ts";
import { COURSE_FOLDERS } from "../suite/files.ts";

export { openSuite } from "../suite/cache.ts";

/** The package's own folder, which holds the course that ships with it. */
export const SHIPPED_COURSE = resolve(createRequire(import.meta.url).resolve("#dist/build-id.txt"), "..", "..");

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
