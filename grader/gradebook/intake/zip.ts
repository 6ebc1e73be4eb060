import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { type Entry as ZipEntry, Reader, ZipReader } from "@zip.js/zip.js";
import { compareText } from "../lists.ts";
import { type Entry, isLitter, refuseLink } from "./entries.ts";

/** Reads only the stretches that are asked for, so that a zip of any size takes little memory. */
class DiskReader extends Reader<number> {
  readonly #file: number;

  constructor(file: number) {
    super(file);
    this.#file = file;
    this.size = fstatSync(file).size;
  }

  async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - start)));
    return bytes.subarray(0, readSync(this.#file, bytes, 0, bytes.length, start));
  }
}

export class DamagedZip extends Error {}

/** Runs `use` on a zip's entries, less litter. They can be read until it ends. */
export async function withZip<T>(path: string, use: (entries: Entry[]) => Promise<T>): Promise<T> {
  const file = openSync(path, "r");
  try {
    // An odd name must cost one entry at most, not the zip. No name is ever used as a path as it stands.
    const options = { filenameValidation: "tolerant", checkCrc32: true, useWebWorkers: false } as const;
    const listed = await new ZipReader(new DiskReader(file), options).getEntries().catch((error: Error) => {
      throw new DamagedZip(error.message.toLowerCase());
    });
    const entries = listed.sort((a, b) => compareText(a.filename, b.filename)).map(toEntry);
    return await use(entries.filter((entry) => entry.path.length > 0));
  } finally {
    closeSync(file);
  }
}

function toEntry(entry: ZipEntry): Entry {
  const path = entry.filename.split(/[\\/]/).filter((name) => !/^(\.{0,2}|[a-z]:)$/i.test(name));
  const litter = path.findIndex(isLitter);
  // The folder that holds the litter may be all that a student handed in.
  if (litter >= 0) return { path: path.slice(0, litter), size: 0 };
  if (entry.directory || entry.filename.endsWith("\\")) return { path, size: 0 };
  if (entry.symlink) return { path, size: 0, pour: refuseLink };
  return { path, size: entry.uncompressedSize, pour: (write) => entry.getData(new WritableStream({ write })) };
}
