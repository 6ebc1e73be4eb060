import { mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { buildId } from "../hosts/node/assets.ts";
import { type Suite, suiteSchema } from "../core/model/suite.ts";
import { digest } from "../core/text/digest.ts";
import { AssignmentFiles } from "./fixtures/files.ts";
import { onThread } from "./thread.ts";

/** An assignment's suite: the one built last time if nothing has changed since. Only a build loads the compiler. */
export async function openSuite(course: string, assignment: string, standIns?: Record<string, string>): Promise<Suite> {
  const files = AssignmentFiles.read(course, assignment, standIns);
  const key = digest([buildId(), files.all.filter(({ file }) => !file.endsWith(".md"))]);
  // Hidden cases are in it, so it is kept where only this user can read it.
  const folder = process.env.DOZEN_CACHE || join(homedir(), ".cache", "dozen");
  const path = join(folder, `${assignment}-${digest(resolve(course))}.json`);
  try {
    const cached = JSON.parse(readFileSync(path, "utf8"));
    if (cached.key === key && suiteSchema.safeParse(cached.suite).success) return cached.suite;
  } catch {
    // There is none yet.
  }

  const suite = await onThread("build", files);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(path, JSON.stringify({ key, suite }), { mode: 0o600, fsync: false });
  } catch {
    // Without the cache, the next run is only slower.
  }
  return suite;
}
