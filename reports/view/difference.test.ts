import fc from "fast-check";
import { expect, test } from "vitest";
import { equal } from "../../grader/core/values/equal.ts";
import { languageOf } from "../../grader/languages/languages.ts";
import { difference, sharedRows } from "./difference.ts";

const X = { notation: languageOf().notation, path: "x" };
const withKey = (array, key, value) => Object.assign(array, { [key]: value });

test.each([
  ["3", 3, 'x is the string "3", but should be the number 3.'],
  [undefined, false, "x is undefined, but should be the boolean false."],
  [0, false, "x is the number 0, but should be the boolean false."],
  ["V", "V ", 'x is "V", but should be "V ": yours lacks a space at the end.'],
  ["V   ", "V ", 'x is "V   ", but should be "V ": yours has 2 spaces too many at the end.'],
  ["v ", "V ", 'x is "v ", but should be "V ": the capital letters differ.'],
  [
    "V\u00a0",
    "V ",
    'x is "V\\u00a0", but should be "V ": the second character is "\\u00a0" (U+00A0) in yours, not a space.',
  ],
  ["\u0421", "C", 'x is "\u0421", but should be "C": the first character is "\u0421" (U+0421) in yours, not "C".'],
  [withKey([1], "length", 2), [1, 2], "x[1] was never filled in. It should be 2."],
  [[withKey([1], -1, 5)], [[1]], "Something was written to x[0][-1], which is outside the array."],
  [withKey([1], "NaN", 5), [1], "Something was written to x[NaN], which is outside the array."],
  [[[1], [2]], [[1]], "x has 2 rows, but should have 1."],
  [["ab"], [["a", "b"]], 'x[0] is the string "ab", but should be an array.'],
  [{ a: 1 }, { a: 1, b: 2 }, 'x has no property "b".'],
  [{ a: 1, b: undefined }, { a: 1 }, 'x should not have the property "b".'],
  [new Set([1]), [1], "x is a Set, but should be an array."],
  [Symbol("a promise"), 1, "x is a promise, but should be the number 1."],
  [NaN, NaN, undefined],
  [-0, 0, undefined],
])("names how %o differs from %o", (actual, expected, sentence) => {
  expect(difference(actual, expected, X)).toBe(sentence);
});

test("says what a list in any order lacks and has too many of, also inside an object", () => {
  const pairs = (...rows) => rows.map((row) => [row, 0]);
  const [yours, right] = [{ flag: pairs(3, 1, 1, 9) }, { flag: pairs(1, 2, 3) }];
  expect(difference(yours, right, { ...X, anyOrder: true })).toBe("x.flag lacks [2, 0], and should not hold [9, 0].");
  expect(difference([], [1, 2, 3, 4, 5, 6, 7, 8], { ...X, anyOrder: true })).toBe(
    "x lacks 1, 2, 3, 4, 5, 6 and 2 more.",
  );
});

test("passes over numbers that are within the tolerance", () => {
  expect(difference([1.05, 3], [1, 2], { ...X, tolerance: 0.1 })).toBe("x[1] is 3, but should be 2.");
});

test("names rows that are one array", () => {
  const row = [0];
  expect(sharedRows([[0], row, row], X)).toBe("x[1] and x[2] are the same array, so changing one changes both.");
  expect(sharedRows([[0], [0], 1, 1], X)).toBeUndefined();
});

test("has words for a difference exactly when the engine sees one", () => {
  const leaf = fc.constantFrom(0, 1, "1", "", " ", true, null, undefined, NaN);
  const settings = { values: [leaf], key: fc.constantFrom("a", "b"), maxKeys: 2, maxDepth: 2, withSet: true };
  const value = fc.anything({ ...settings, withSparseArray: true });
  const property = fc.property(value, value, fc.boolean(), (actual, other, anyOrder) => {
    for (const expected of [other, structuredClone(actual)]) {
      const leeway = { anyOrder, tolerance: 0 };
      expect(difference(actual, expected, { ...X, ...leeway }) === undefined).toBe(equal(actual, expected, leeway));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
