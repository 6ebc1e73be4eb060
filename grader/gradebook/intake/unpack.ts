import { createHash } from "node:crypto";
import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { mayBeCode } from "../../core/choose-file.ts";
import type { FileTraits } from "../../core/ports.ts";
import type { Limits } from "../../core/model/suite.ts";
import type { StoredFile } from "../store/attempts.ts";
import { Allowance, OverLimit } from "./allowance.ts";
import { type Entry, isLitter, shortened, tooLong } from "./entries.ts";
import { isArchive, isTar, isZip, safeName } from "./file-names.ts";
import { FreePaths } from "./free-paths.ts";
import type { Upload } from "./uploads.ts";

/** Errors that are about the TA's disk, and so must not be laid at a student's door. */
const DISK_ERRORS = ["ENOSPC", "EDQUOT", "EFBIG", "EROFS", "EIO", "EMFILE"];

/** Writes one upload into a new folder, within its limits. What cannot be unpacked is listed with the cause. */
export class Unpacker {
  readonly #allowance: Allowance;
  readonly #paths = new FreePaths();

  constructor(
    private readonly limits: Limits,
    private readonly traits: FileTraits,
    private readonly folder: string,
    private readonly scratchPath: () => string,
    /** Whether a file of this name may be a written answer. */
    private readonly isAnswer: (name: string) => boolean = () => false,
  ) {
    this.#allowance = new Allowance(limits, traits);
  }

  async unpack({ files }: Upload): Promise<StoredFile[]> {
    mkdirSync(this.folder);
    try {
      this.#allowance.takeFiles(files);
    } catch (error) {
      const serial = files.reduce((latest, file) => Math.max(latest, file.serial ?? 0), 0) || undefined;
      return [{ name: "The upload", path: "upload", problem: problemOf(error), serial }];
    }
    const stored: StoredFile[] = [];
    for (const entry of files) {
      stored.push(...(await this.#store(entry, [], 0)).map((file) => ({ ...file, serial: entry.serial })));
    }
    return stored;
  }

  async #store(entry: Entry, under: string[], depth: number): Promise<StoredFile[]> {
    const { fileKB, zipDepth, pathLength } = this.limits;
    const name = entry.path.at(-1)!.normalize();
    const wanted = [...under, ...entry.path.map((each) => safeName(each.normalize()))];
    const isLong = Buffer.byteLength(wanted.join("/")) > pathLength;
    const path = this.#paths.claim(isLong ? wanted.slice(-1) : wanted);
    const file = { name, path: path.join("/") };
    const problem = entry.problem ?? (isLong ? tooLong(pathLength) : undefined);
    if (problem) return [{ ...file, problem }];
    const isCode = this.#allowance.isCode(entry);
    if (depth > 0 && !isCode && !isArchive(name) && !this.isAnswer(name))
      return [{ ...file, problem: tooLarge(fileKB) }];

    try {
      if (!isCode) this.#allowance.takeBytes(entry.size);
      const stored = { ...file, hash: await write(entry, join(this.folder, ...path)) };
      if (!isZip(name) && !isTar(name)) return [stored];
      if (depth >= zipDepth) {
        return [{ ...stored, problem: `is nested deeper than the limit of ${zipDepth} zips (zipDepth)` }];
      }
      return [stored, ...(await this.#storeCodeIn(name, path, depth + 1))];
    } catch (error) {
      return [{ ...file, problem: problemOf(error) }];
    }
  }

  /** A student's archive is kept whole, so only what could be the work is taken out. A kit's engine stays packed. */
  async #storeCodeIn(name: string, path: string[], depth: number): Promise<StoredFile[]> {
    const archive = join(this.folder, ...path);
    const under = path.with(-1, `${path.at(-1)}~`);
    const storeAll = async (listed: Entry[]): Promise<StoredFile[]> => {
      const entries = shortened(listed, this.limits);
      this.#allowance.takeFiles(entries);
      const stored: StoredFile[] = [];
      for (const entry of entries) stored.push(...(await this.#store(entry, under, depth)));
      return stored;
    };
    const isWanted = (inner: string[]): boolean => mayHoldWork(inner, this.traits, this.isAnswer);
    if (isZip(name)) return (await import("./zip.ts")).withStudentZip(archive, isWanted, this.#allowance, storeAll);

    const { readTar } = await import("./tar.ts");
    const aside = this.scratchPath();
    return readTar(archive, isWanted, this.#allowance, aside)
      .then(storeAll)
      .finally(() => rmSync(aside, { recursive: true, force: true, maxRetries: 5 }));
  }
}

function mayHoldWork(path: string[], traits: FileTraits, isAnswer: (name: string) => boolean): boolean {
  const name = path.at(-1);
  return name !== undefined && !path.some(isLitter) && (isArchive(name) || mayBeCode(name, traits) || isAnswer(name));
}

export function tooLarge(fileKB: number): string {
  return `is larger than the limit of ${fileKB} KB`;
}

function problemOf(error: unknown): string {
  if (error instanceof OverLimit) return error.message;
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (DISK_ERRORS.includes(code)) throw error;
  return `is damaged or cannot be opened (${code || message.toLowerCase()})`;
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
