// Where built suites, memos and compiled code are kept. Without them, the next run is only slower.
import { mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { builtFolder } from "./assets.ts";

/** The build defines this for a kit, which leaves nothing outside its own folder. */
declare const IN_KIT: true | undefined;

function cacheFolder(): string {
  if (typeof IN_KIT !== "undefined") return join(builtFolder(), ".cache");
  return process.env.DOZEN_CACHE || join(homedir(), ".cache", "dozen");
}

/** Nothing, if there is no such file or `parse` throws. */
export function readCached<T>(name: string, parse: (bytes: Buffer) => T): T | undefined {
  try {
    return parse(readFileSync(join(cacheFolder(), name)));
  } catch {
    return undefined;
  }
}

/** Hidden cases may be in it, so only this user can read it. */
export function writeCached(name: string, content: string | Buffer): void {
  try {
    mkdirSync(cacheFolder(), { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(join(cacheFolder(), name), content, { mode: 0o600, fsync: false });
  } catch {
    // The folder cannot be written.
  }
}
