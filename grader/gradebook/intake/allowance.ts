import { mayBeCode } from "../../core/choose-file.ts";
import type { Limits } from "../../core/model/suite.ts";
import type { FileTraits } from "../../core/ports.ts";
import type { Entry } from "./entries.ts";

export const MB = 2 ** 20;
/** An archive may list this many entries for each file that is allowed, since one node_modules has thousands. */
const LISTED_PER_FILE = 100;

/** Its message completes a sentence that starts with the name of what was refused. */
export class OverLimit extends Error {}

/** What one upload may still take, over all its folders and archives. Past a limit it throws OverLimit. */
export class Allowance {
  #listed = 0;
  #files = 0;
  #codeBytes = 0;
  #otherBytes = 0;

  constructor(
    private readonly limits: Limits,
    private readonly traits: FileTraits,
  ) {}

  /** For each entry that an archive lists, wanted or not. */
  list(): void {
    const most = this.limits.uploadFiles * LISTED_PER_FILE;
    if (++this.#listed > most) {
      throw new OverLimit(`lists more than ${most} entries (${LISTED_PER_FILE} times uploadFiles)`);
    }
  }

  /** All the files or none, before any is read. Code has a limit of its own, since later commands read it again. */
  takeFiles(entries: Entry[]): void {
    this.checkCount(entries.length);
    const { codeMB } = this.limits;
    const codeBytes = entries.reduce((sum, entry) => sum + (this.isCode(entry) ? entry.size : 0), this.#codeBytes);
    if (codeBytes > codeMB * MB) throw new OverLimit(`is past the limit of ${codeMB} MB of code and text (codeMB)`);
    this.#files += entries.length;
    this.#codeBytes = codeBytes;
  }

  /** Lets a reader stop as soon as it has found more files than could be taken. */
  checkCount(files: number): void {
    const { uploadFiles } = this.limits;
    if (this.#files + files > uploadFiles)
      throw new OverLimit(`is past the limit of ${uploadFiles} files (uploadFiles)`);
  }

  /** For all that is not code, so that a video cannot take the room of the work. */
  takeBytes(size: number): void {
    const { uploadMB } = this.limits;
    if (this.#otherBytes + size > uploadMB * MB) {
      throw new OverLimit(`would take the upload past the limit of ${uploadMB} MB (uploadMB)`);
    }
    this.#otherBytes += size;
  }

  /** Whether an entry could be graded. */
  isCode({ path, size }: Entry): boolean {
    return mayBeCode(path.at(-1)!, this.traits) && size <= this.limits.fileKB * 1024;
  }
}
