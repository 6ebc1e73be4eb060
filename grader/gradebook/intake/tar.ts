import { appendFileSync, closeSync, createReadStream, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { Parser, type ReadEntry } from "tar";
import { compareText } from "../lists.ts";
import type { Allowance } from "./allowance.ts";
import { type Entry, fileEntry, refuseLink, splitPath } from "./entries.ts";

const FILE_TYPES = ["File", "OldFile", "ContiguousFile"];

/**
 * The files of a student's tar that are wanted, in the order of their names. A tar can only be read from end to end,
 * so they are put aside in the new folder `aside` as they go by.
 */
export async function readTar(
  path: string,
  isWanted: (path: string[]) => boolean,
  allowance: Allowance,
  aside: string,
): Promise<Entry[]> {
  mkdirSync(aside);
  const entries: Entry[] = [];
  const take = (item: ReadEntry): void => {
    allowance.list();
    const names = splitPath(item.path);
    if (item.type !== "Directory" && isWanted(names)) {
      entries.push(putAside(item, names, join(aside, String(entries.length))));
      allowance.checkCount(entries.length);
    }
    item.resume();
  };

  let hasEnded = false;
  // The parser must inflate nothing itself, since that would not be counted.
  const parser = new Parser({ strict: true, zstd: false, maxDecompressionRatio: 0, onReadEntry: take });
  parser.on("ignoredEntry", take).on("eof", () => (hasEnded = true));
  let failure: Error | undefined;
  parser.on("error", (error: Error) => (failure ??= error));
  // Reading goes on past the tar's end, since gzip's checksum comes last.
  for await (const chunk of inflated(path, allowance)) {
    if (!hasEnded) parser.write(chunk);
    if (failure) throw new Error(failure.message.replace(/^TAR_\w+: /, ""));
  }
  if (!hasEnded) throw new Error("it is cut short, or is not a tar");
  return entries.sort((a, b) => compareText(a.path.join("/"), b.path.join("/")));
}

function putAside(item: ReadEntry, path: string[], onDisk: string): Entry {
  if (!FILE_TYPES.includes(item.type)) return { path, size: 0, pour: refuseLink };
  writeFileSync(onDisk, "");
  item.on("data", (chunk) => appendFileSync(onDisk, chunk));
  return fileEntry(onDisk, path, item.size);
}

/** The name does not tell whether a tar is compressed: some browsers inflate a download and leave its name. */
async function* inflated(path: string, allowance: Allowance): AsyncGenerator<Buffer> {
  if (!isGzip(path)) return yield* createReadStream(path);
  const gunzip = createGunzip({ chunkSize: 2 ** 18 });
  // An error in either stream ends the loop below.
  for await (const chunk of pipeline(createReadStream(path), gunzip, () => {})) {
    allowance.takeBytes(chunk.length);
    yield chunk;
  }
}

function isGzip(path: string): boolean {
  const [file, start] = [openSync(path, "r"), Buffer.alloc(2)];
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start.readUInt16BE() === 0x1f8b;
}
