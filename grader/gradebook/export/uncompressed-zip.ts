// Every decision rewrites feedback.zip, and zip.js, which does all other zips, takes over a second for 400 entries
// however small they are. Without compression, a zip is only its files with a record before each and a list at the end.
import { crc32 } from "node:zlib";

const [VERSION, NAMES_IN_UTF8] = [20, 0x800];
/** Noon on 15 January 2024. With a fixed date, the same files give the same bytes. */
const DATE = 0x582f6000;

export function uncompressedZip(files: Map<string, Uint8Array>): Buffer {
  const [entries, list]: Buffer[][] = [[], []];
  let offset = 0;
  for (const [path, bytes] of files) {
    const name = Buffer.from(path);
    const flags = name.length === path.length ? 0 : NAMES_IN_UTF8;
    const about = [
      shorts(VERSION, flags, 0),
      longs(DATE, crc32(bytes), bytes.length, bytes.length),
      shorts(name.length, 0),
    ];
    entries.push(Buffer.concat([longs(0x04034b50), ...about, name, bytes]));
    list.push(Buffer.concat([longs(0x02014b50), shorts(VERSION), ...about, shorts(0, 0, 0), longs(0, offset), name]));
    offset += entries.at(-1)!.length;
  }
  const listed = Buffer.concat(list);
  const end = [longs(0x06054b50), shorts(0, 0, files.size, files.size), longs(listed.length, offset), shorts(0)];
  return Buffer.concat([...entries, listed, ...end]);
}

const shorts = (...values: number[]): Buffer => littleEndian(2, values);
const longs = (...values: number[]): Buffer => littleEndian(4, values);

/** It throws if a value does not fit. */
function littleEndian(width: number, values: number[]): Buffer {
  const bytes = Buffer.alloc(width * values.length);
  values.forEach((value, at) => bytes.writeUIntLE(value, at * width, width));
  return bytes;
}
