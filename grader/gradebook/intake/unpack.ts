import { createHash } from "node:crypto";
import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Limits } from "../../model/suite.ts";
import { mayBeCode, safeName } from "./file-names.ts";
import { ATTEMPT_FILE, type StoredFile } from "../store/attempts.ts";
import { type Entry, isZip } from "./entries.ts";
import type { Upload } from "./uploads.ts";

/** Errors that are about the TA's disk, and so must not be laid at a student's door. */
const DISK_ERRORS = ["ENOSPC", "EDQUOT", "EFBIG", "EROFS", "EIO", "EMFILE"];

/** Writes the uploads of one download to disk, within its limits. What cannot be unpacked costs only that file. */
export class Unpacker {
  readonly #limits: Limits;
  /** The bytes that students' own zips may still unpack to. */
  #room: number;

  constructor(limits: Limits, room: number) {
    this.#limits = limits;
    this.#room = room;
  }

  async unpack(upload: Upload, folder: string): Promise<StoredFile[]> {
    const target = { folder, taken: new Set([ATTEMPT_FILE]) };
    const stored: StoredFile[] = [];
    mkdirSync(folder);
    for (const entry of upload.files) {
      const files = await this.#store(entry, target, [], 0);
      stored.push(...files.map((file) => ({ ...file, serial: entry.serial })));
    }
    return stored;
  }

  async #store(entry: Entry, target: Target, under: string[], depth: number): Promise<StoredFile[]> {
    const name = entry.path.at(-1)!.normalize();
    const path = freePath([...under, ...entry.path.map((each) => safeName(each.normalize()))], target.taken);
    const file = { name, path: path.join("/") };
    const refusal = depth > 0 ? this.#refusal(entry, name) : undefined;
    if (refusal) return [{ ...file, problem: refusal }];
    if (depth > 0) this.#room -= entry.size;

    const onDisk = join(target.folder, ...path);
    try {
      const stored = { ...file, hash: await write(entry, onDisk) };
      if (!isZip(name)) return [stored];
      if (depth >= this.#limits.zipDepth) {
        return [{ ...stored, problem: `is nested deeper than the limit of ${this.#limits.zipDepth} zips (zipDepth)` }];
      }
      return [stored, ...(await this.#storeCodeIn(onDisk, target, path, depth + 1))];
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      if (DISK_ERRORS.includes(code)) throw error;
      return [{ ...file, problem: `is damaged or cannot be opened (${code || message.toLowerCase()})` }];
    }
  }

  /** A student's zip is kept whole, so only what could be the work is taken out of it. A kit's engine stays packed. */
  async #storeCodeIn(zip: string, target: Target, path: string[], depth: number): Promise<StoredFile[]> {
    const { withZip } = await import("./zip.ts");
    const under = path.with(-1, `${path.at(-1)}~`);
    return withZip(zip, async (entries) => {
      const stored: StoredFile[] = [];
      for (const entry of entries) {
        const name = entry.path.at(-1)!;
        if (entry.pour && (isZip(name) || mayBeCode(name))) {
          stored.push(...(await this.#store(entry, target, under, depth)));
        }
      }
      return stored;
    });
  }

  #refusal({ size }: Entry, name: string): string | undefined {
    const { fileKB, downloadMB } = this.#limits;
    if (!isZip(name) && size > fileKB * 1024) return tooLarge(fileKB);
    return size > this.#room ? `would take the download past the limit of ${downloadMB} MB (downloadMB)` : undefined;
  }
}

export function tooLarge(fileKB: number): string {
  return `is larger than the limit of ${fileKB} KB`;
}

interface Target {
  folder: string;
  /** The paths in use, in lower case. */
  taken: Set<string>;
}

function freePath(wanted: string[], taken: Set<string>): string[] {
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? wanted : wanted.with(-1, `${copy}~${wanted.at(-1)}`);
    const key = path.join("/").toLowerCase();
    if (taken.has(key)) continue;
    taken.add(key);
    return path;
  }
}

/** Returns the content's hash, and leaves no file if it fails. */
async function write(entry: Entry, path: string): Promise<string> {
  mkdirSync(dirname(path), { recursive: true });
  const hash = createHash("sha256");
  const file = openSync(path, "wx");
  try {
    await entry.pour!((chunk) => {
      hash.update(chunk);
      writeFileSync(file, chunk);
    }).finally(() => closeSync(file));
  } catch (error) {
    rmSync(path);
    throw error;
  }
  return hash.digest("hex").slice(0, 16);
}
