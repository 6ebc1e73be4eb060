import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { buildId } from "../hosts/node/assets.ts";
import type { LanguageId } from "../languages/language-id.ts";
import { isSourceFile } from "../languages/languages.ts";
import type { Suite } from "../core/model/suite.ts";
import { digest } from "../core/text/digest.ts";
import { readCached, writeCached } from "../hosts/node/cache-folder.ts";
import { AssignmentFiles } from "./fixtures/files.ts";
import { onThread } from "./thread.ts";

/** With fewer faults and solutions, a build is over before a second thread has started. */
const FILES_OF_A_LONG_BUILD = 20;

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
  // With the suite in it, the key also shows damage.
  const keyOf = (suite: Suite): string => digest([buildId(), files.digest, suite]);
  const name = `${assignment}-${id}-${digest(resolve(course))}.json`;
  const cached = readCached(name, (bytes) => JSON.parse(bytes.toString()));
  if (cached && cached.key === keyOf(cached.suite)) return cached.suite;

  // After an edit of assignment.yaml alone, the memo leaves little to do.
  const code = digest([buildId(), files.all.filter(({ file }) => isSourceFile(file))]);
  const isLong = cached?.code !== code && files.all.length >= FILES_OF_A_LONG_BUILD;
  // While Python runs, V8 takes a core to compile CPython.
  const hasCore = availableParallelism() > (id === "python" ? 2 : 1);
  const suite = await onThread("build", files, id, undefined, isLong && hasCore ? "with a helper" : undefined);
  writeCached(name, JSON.stringify({ key: keyOf(suite), code, suite }));
  return suite;
}
