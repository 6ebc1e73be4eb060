import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { expect, test } from "vitest";
import { storedZip } from "./stored-zip.ts";

test.each([
  ["no files", []],
  [
    "names in any script, and an empty file",
    [
      ["1-7 - Zoë 李 - Mar 7, 2026 141 PM/feedback.html", "<p>é</p>".repeat(9000)],
      ["empty.html", ""],
      ["last.html", "x"],
    ],
  ],
])("a zip library reads back %s", async (_name, files) => {
  const bytes = new Uint8Array(Buffer.concat([...storedZip(files, (text) => Buffer.from(text))]));
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), { checkCrc32: true }).getEntries();
  const read = async (entry) => [entry.filename, Buffer.from(await entry.arrayBuffer()).toString()];
  expect(await Promise.all(entries.map(read))).toEqual(files);
  for (const { lastModDate } of entries) expect(lastModDate).toEqual(new Date(2024, 0, 15, 12));
});
