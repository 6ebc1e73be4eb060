import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";

/** What a zip holds, by path. */
export type Files = Map<string, Buffer>;

const MODES = { plain: 0o100644, executable: 0o100755 };

/** The same files give the same bytes, whatever the time, the time zone, the system or its zlib. */
export async function zip(files: Files): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    // A zip holds local times, so this is the same in every zone.
    lastModDate: new Date(2024, 0, 15, 12),
    extendedTimestamp: false,
    useCompressionStream: false,
    useWebWorkers: false,
    dataDescriptor: false,
  });
  for (const path of [...files.keys()].sort()) {
    const bytes = files.get(path)!;
    const isScript = bytes.subarray(0, 2).toString() === "#!";
    await writer.add(path, new Uint8ArrayReader(bytes), { unixMode: isScript ? MODES.executable : MODES.plain });
  }
  return writer.close();
}
