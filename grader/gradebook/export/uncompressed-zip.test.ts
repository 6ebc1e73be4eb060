import { zipSync } from "fflate";
import fc from "fast-check";
import { expect, test } from "vitest";
import { uncompressedZip } from "./uncompressed-zip.ts";

test("writes the same bytes as a zip library does", () => {
  const name = fc.string({ unit: "grapheme" }).map((text) => `${text}/feedback.html`);
  const property = fc.property(fc.dictionary(name, fc.uint8Array()), (files) => {
    const expected = zipSync(files, { level: 0, mtime: new Date(2024, 0, 15, 12) });
    expect(uncompressedZip(new Map(Object.entries(files)))).toEqual(Buffer.from(expected));
  });
  fc.assert(property, { seed: 1 });
});
