import { mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { buildId } from "../hosts/node/assets.ts";
import type { LanguageId } from "../languages/language-id.ts";
import { type Suite, suiteSchema } from "../core/model/suite.ts";
import { digest } from "../core/text/digest.ts";
import { AssignmentFiles } from "./fixtures/files.ts";
import { onThread } from "./thread.ts";

export interface SuiteOptions {
  /** By default the assignment's only language, or else TypeScript. One that it lacks is refused. */
  language?: LanguageId;
  /** Files to read from elsewhere: each one's path, with the path of its copy. */
  copies?: Record<string, string>;
}

/** An assignment's suite: the one built last time if nothing has changed since. Only a build loads the compiler. */
export async function openSuite(course: string, assignment: string, options: SuiteOptions = {}): Promise<Suite> {
  const files = AssignmentFiles.read(course, assignment, options.copies);
  const { id } = files.languageFor(options.language);
  const key = digest([buildId(), files.all.filter(({ file }) => !/\/HANDOUT(\.\w+)?\.md$/.test(file))]);
  // Hidden cases are in it, so it is kept where only this user can read it.
  const folder = process.env.DOZEN_CACHE || join(homedir(), ".cache", "dozen");
  const path = join(folder, `${assignment}-${id}-${digest(resolve(course))}.json`);
  try {
    const cached = JSON.parse(readFileSync(path, "utf8"));
    if (cached.key === key && suiteSchema.safeParse(cached.suite).success) return cached.suite;
  } catch {
    // There is none yet.
  }

  const suite = await onThread("build", files, id);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(path, JSON.stringify({ key, suite }), { mode: 0o600, fsync: false });
  } catch {
    // Without the cache, the next run is only slower.
  }
  return suite;
}
