import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { textOf } from "../../core/text/read-source.ts";
import { isLitter } from "../intake/entries.ts";
import { lock } from "./lock.ts";

/** Where Dozen keeps what it can make again. */
export const PRIVATE = ".dozen";

type Content = string | Uint8Array;

/**
 * A grading folder, locked for one command. Paths are relative to it, with "/". Whatever is written is made in a
 * scratch folder and then renamed, so that not even a kill leaves half a file where people or git would find it.
 */
export class Folder {
  #made = 0;

  private constructor(
    readonly root: string,
    private readonly scratch: string,
  ) {}

  static async use<T>(root: string, work: (folder: Folder) => Promise<T>): Promise<T> {
    const isNew = !existsSync(root);
    const scratch = await lock(join(root, PRIVATE, "scratch"));
    try {
      return await work(new Folder(root, scratch));
    } finally {
      removeAll(scratch);
      // A first run that was refused leaves nothing behind.
      if (!existsSync(join(root, "class.json"))) {
        [dirname(scratch), join(root, PRIVATE), ...(isNew ? [root] : [])].forEach(removeIfEmpty);
      }
    }
  }

  path(relative: string): string {
    return join(this.root, relative);
  }

  /** A path that nothing is at, on the same disk. It is cleared away when the command ends. */
  scratchPath(): string {
    return join(this.scratch, String(this.#made++));
  }

  list(relative: string): string[] {
    const names = ifThere(() => readdirSync(this.path(relative))) ?? [];
    return names.filter((name) => !isLitter(name)).sort();
  }

  size(relative: string): number | undefined {
    return statSync(this.path(relative), { throwIfNoEntry: false })?.size;
  }

  bytes(relative: string): Buffer | undefined {
    return this.#about(relative, () => ifThere(() => readFileSync(this.path(relative))));
  }

  text(relative: string): string | undefined {
    return this.#about(relative, () => ifThere(() => textOf(readFileSync(this.path(relative)))));
  }

  /** Leaves a file alone if it holds this already, so that a synced drive has nothing to send. */
  write(relative: string, content: Content): void {
    if (!this.bytes(relative)?.equals(Buffer.from(content))) this.move(this.#draft(relative, content, false), relative);
  }

  /** For what cannot be made again: all the files are safely on the disk before any takes its place. */
  save(files: Map<string, Content>): void {
    const drafts = [...files].map(([relative, content]) => [this.#draft(relative, content, true), relative]);
    for (const [draft, relative] of drafts) this.move(draft, relative);
  }

  move(from: string, relative: string): void {
    this.#about(relative, () => {
      mkdirSync(dirname(this.path(relative)), { recursive: true });
      renameSync(from, this.path(relative));
    });
  }

  remove(relative: string): void {
    removeAll(this.path(relative));
  }

  #draft(relative: string, content: Content, flush: boolean): string {
    const draft = this.scratchPath();
    this.#about(relative, () => writeFileSync(draft, content, { flush }));
    return draft;
  }

  /** Makes an error name the file that the user knows, where it would name its draft or nothing. */
  #about<T>(relative: string, act: () => T): T {
    try {
      return patiently(act);
    } catch (error) {
      throw Object.assign(error as Error, { path: this.path(relative) });
    }
  }
}

/** On Windows, a virus scanner or a synced drive holds a new file for a moment, and these errors pass when it lets go. */
const PASSING_ERRORS = ["EPERM", "EBUSY"];
const WAITS_MS = [10, 30, 100, 300, 600, 1000];

function patiently<T>(act: () => T): T {
  for (const wait of WAITS_MS) {
    try {
      return act();
    } catch (error) {
      if (!PASSING_ERRORS.includes((error as NodeJS.ErrnoException).code!)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  return act();
}

function removeAll(path: string): void {
  patiently(() => rmSync(path, { recursive: true, force: true }));
}

/** Only a file's absence gives undefined. One that may not be read must not pass for absent. */
function ifThere<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code!)) return undefined;
    throw error;
  }
}

export function removeIfEmpty(path: string): void {
  if (ifThere(() => readdirSync(path))?.length === 0) patiently(() => rmdirSync(path));
}
