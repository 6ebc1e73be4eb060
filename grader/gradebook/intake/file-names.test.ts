import fc from "fast-check";
import { expect, test } from "vitest";
import { isNamedAs } from "../../core/choose-file.ts";
import { fileNamesFor, safeName } from "./file-names.ts";

test.each(["30012345", "ang7", "Zoë Ng", "a.ng@example.edu", "o'brien-2"])("%s is its own file name", (id) => {
  expect(safeName(id)).toBe(id);
});

test("any ids get file names that are safe everywhere, and differ even without case", () => {
  const awkward = fc.constantFrom(
    "..",
    ".",
    "a/b",
    "a\\b",
    "CON",
    "nul.txt",
    "Ada",
    "ada",
    "ADA",
    "a%2fb",
    "x".repeat(300),
  );
  const ids = fc.uniqueArray(
    fc.oneof(
      awkward,
      fc.string({ unit: "binary" }).map((id) => id.normalize()),
    ),
  );
  const property = fc.property(ids, (all) => {
    const names = [...fileNamesFor(all).values()];
    expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(all.length);
    for (const name of names) {
      expect(name).not.toMatch(/[\p{Cc}<>:"/\\|?*]|^\.|[. ]$|^(con|nul)(\.|$)|^$/iu);
      expect(Buffer.byteLength(name)).toBeLessThan(200);
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["Sums.TS", true],
  ["sums-1.ts", true],
  ["sums-1-2.ts", true],
  ["sums (2).ts", true],
  ["sums - Copy.ts", true],
  ["sums.ts.txt", true],
  ["sums.ts.ts", true],
  ["sums-0b9c5f52-3f0e-4c57-9d3a-5a1c2b7e8f90.ts", true],
  ["sums.test.ts", false],
  ["sums.d.ts", false],
  ["sums.js", false],
  ["sums-old.ts", false],
])("%s is taken for sums.ts: %s", (name, taken) => expect(isNamedAs(name, "sums.ts")).toBe(taken));

test("a huge name that nearly ends in copy numbers is not taken", () => {
  for (const piece of ["-1", ".ts", "-11111111-1111-1111-1111-111111111111"]) {
    expect(isNamedAs(`sums${piece.repeat(20_000)}x.ts`, "sums.ts")).toBe(false);
  }
});
