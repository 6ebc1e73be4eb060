// Every decision rewrites the class's feedback, and a general zip library spends most of a second on 400 entries.
// Uncompressed, they take one pass. The fields are those of PKWARE's APPNOTE, section 4.3.
import { crc32 } from "node:zlib";

const SIGNATURES = { entry: 0x04034b50, listing: 0x02014b50, end: 0x06054b50 };
const VERSION = 20;
const UTF8_NAMES = 1 << 11;
/** Noon on 15 January 2024 as MS-DOS has it. With a fixed date, the same files give the same bytes. */
const DATE = ((2024 - 1980) << 25) | (1 << 21) | (15 << 16) | (12 << 11);

/** The pieces of an uncompressed zip, in order. Each file is read only when its turn comes. */
export function* storedZip(files: [name: string, path: string][], read: (path: string) => Buffer): Generator<Buffer> {
  const listings: Buffer[] = [];
  let offset = 0;
  for (const [text, path] of files) {
    const [name, content] = [Buffer.from(text), read(path)];
    const fields = [
      shorts(VERSION, UTF8_NAMES, 0),
      longs(DATE, crc32(content), content.length, content.length),
      shorts(name.length, 0),
    ];
    const entry = Buffer.concat([longs(SIGNATURES.entry), ...fields, name, content]);
    listings.push(longs(SIGNATURES.listing), shorts(VERSION), ...fields, shorts(0, 0, 0), longs(0, offset), name);
    offset += entry.length;
    yield entry;
  }
  const directory = Buffer.concat(listings);
  const counts = shorts(0, 0, files.length, files.length);
  yield Buffer.concat([directory, longs(SIGNATURES.end), counts, longs(directory.length, offset), shorts(0)]);
}

const shorts = (...values: number[]): Buffer => littleEndian(2, values);
const longs = (...values: number[]): Buffer => littleEndian(4, values);

/** A value that does not fit throws, so a zip too large for the format is never written wrongly. */
function littleEndian(width: number, values: number[]): Buffer {
  const bytes = Buffer.allocUnsafe(width * values.length);
  values.forEach((value, at) => bytes.writeUIntLE(value, at * width, width));
  return bytes;
}
