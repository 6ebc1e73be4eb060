import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { type Entry as ZipEntry, Reader, ZipReader, type ZipReaderConstructorOptions } from "@zip.js/zip.js";
import { compareText } from "../lists.ts";
import type { Allowance } from "./allowance.ts";
import { type Entry, isLitter, refuseLink, splitPath } from "./entries.ts";

/** Reads only the stretches that are asked for, so that a zip of any size takes little memory. */
class DiskReader extends Reader<number> {
  constructor(private readonly file: number) {
    super(file);
    this.size = fstatSync(file).size;
  }

  async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - start)));
    return bytes.subarray(0, readSync(this.file, bytes, 0, bytes.length, start));
  }
}

export class DamagedZip extends Error {}

/** Runs `use` on a download's entries, less litter. They can be read until it ends. */
export function withZip<T>(path: string, use: (entries: Entry[]) => Promise<T>): Promise<T> {
  return withReader(path, {}, async (reader) => {
    const listed = await reader.getEntries().catch((error: Error) => {
      throw new DamagedZip(error.message.toLowerCase());
    });
    return use(inOrder(listed).filter((entry) => entry.path.length > 0));
  });
}

/** The same for the files that are wanted of a student's zip. Listing stops as soon as it passes a limit. */
export function withStudentZip<T>(
  path: string,
  isWanted: (path: string[]) => boolean,
  allowance: Allowance,
  use: (entries: Entry[]) => Promise<T>,
): Promise<T> {
  // Entries that share their bytes would let a small zip be read many times over.
  return withReader(path, { checkOverlappingEntry: true }, async (reader) => {
    const wanted: ZipEntry[] = [];
    for await (const entry of reader.getEntriesGenerator()) {
      allowance.list();
      if (toEntry(entry).pour && isWanted(splitPath(entry.filename))) allowance.checkCount(wanted.push(entry));
    }
    return use(inOrder(wanted));
  });
}

/** The first entries of a zip, for their names alone. */
export function firstEntries(path: string, count: number): Promise<Entry[]> {
  return withReader(path, {}, async (reader) => {
    const entries: Entry[] = [];
    for await (const entry of reader.getEntriesGenerator()) if (entries.push(toEntry(entry)) === count) break;
    return entries;
  });
}

async function withReader<T>(
  path: string,
  options: ZipReaderConstructorOptions,
  use: (reader: ZipReader<number>) => Promise<T>,
): Promise<T> {
  const file = openSync(path, "r");
  try {
    // An odd name must cost one entry at most, not the zip. No name is ever used as a path as it stands.
    const always = { filenameValidation: "tolerant", checkCrc32: true, useWebWorkers: false } as const;
    return await use(new ZipReader(new DiskReader(file), { ...always, ...options }));
  } finally {
    closeSync(file);
  }
}

function inOrder(entries: ZipEntry[]): Entry[] {
  return entries.sort((a, b) => compareText(a.filename, b.filename)).map(toEntry);
}

function toEntry(entry: ZipEntry): Entry {
  const path = splitPath(entry.filename);
  const litter = path.findIndex(isLitter);
  // The folder that holds the litter may be all that a student handed in.
  if (litter >= 0) return { path: path.slice(0, litter), size: 0 };
  if (entry.directory || entry.filename.endsWith("\\")) return { path, size: 0 };
  if (entry.symlink) return { path, size: 0, pour: refuseLink };
  return { path, size: entry.uncompressedSize, pour: (write) => entry.getData(new WritableStream({ write })) };
}
