import { statSync } from "node:fs";
import type { Suite } from "../../model/suite.ts";
import { type Class, resolveClass, type Stored } from "../students/class.ts";
import { digest } from "../../result/digest.ts";
import { readAttempts } from "./attempts.ts";
import { readClassFile } from "./class-file.ts";
import { type KnownDecisions, readDecisions } from "../decisions/decision-files.ts";
import type { Folder } from "./folder.ts";
import type { Machine } from "./result-cache.ts";

/** A locked folder, as one call found it. */
export interface OpenClass {
  folder: Folder;
  stored: Stored;
  theClass: Class;
  machine: Machine;
}

type Uploads = Omit<Stored, "decisions">;

/** Reads one grading folder time after time, as the review page does, and works out again only what may have changed. */
export class ClassReader {
  readonly #decisions: KnownDecisions = new Map();
  #uploads?: Uploads & { stamp: string };
  #class?: { from: string; theClass: Class };

  async stored(folder: Folder): Promise<Stored> {
    const stamp = stampOf(folder);
    if (this.#uploads?.stamp !== stamp) {
      this.#uploads = { stamp, classFile: readClassFile(folder.root), attempts: readAttempts(folder) };
    }
    const { classFile, attempts } = this.#uploads;
    return { classFile, attempts, decisions: await readDecisions(folder, this.#decisions) };
  }

  /** `stored` is what was last read. It misses a student's file that was edited in place, which `withWork` does not. */
  resolve(stored: Stored, suite: Suite): Class {
    const from = digest([this.#uploads?.stamp, stored.decisions, suite.version]);
    if (this.#class?.from !== from) this.#class = { from, theClass: resolveClass(stored, suite) };
    return this.#class.theClass;
  }
}

/** An attempt comes, goes or moves by one rename, which shows in the time of its student's folder. */
function stampOf(folder: Folder): string {
  const timeOf = (name: string): number | undefined =>
    statSync(folder.path(`submissions/${name}`), { throwIfNoEntry: false })?.mtimeMs;
  return digest([folder.text("class.json"), folder.list("submissions").map((name) => [name, timeOf(name)])]);
}
