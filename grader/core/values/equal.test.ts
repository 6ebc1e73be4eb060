import { expect, test } from "vitest";
import { equal } from "./equal.ts";

const withStrayKey = Object.assign([1], { "-1": 1 });

test.each([
  { name: "keys in another order", actual: { a: 1, b: 2 }, expected: { b: 2, a: 1 }, same: true },
  { name: "zero and minus zero", actual: -0, expected: 0, same: true },
  { name: "NaN", actual: [NaN], expected: [NaN], same: true },
  { name: "what match returns", actual: "ab".match(/b/), expected: ["b"], same: true },
  { name: "sets in another order", actual: new Set([1, 2]), expected: new Set([2, 1]), same: true },
  { name: "within the tolerance", actual: [0.1 + 0.2], expected: [0.3], tolerance: 1e-9, same: true },
  {
    name: "order and repeats",
    actual: {
      a: [
        [1, 0],
        [0, 1],
        [1, 0],
      ],
    },
    expected: {
      a: [
        [0, 1],
        [1, 0],
      ],
    },
    anyOrder: true,
    same: true,
  },
  { name: "order inside an item", actual: [[1, 0]], expected: [[0, 1]], anyOrder: true, same: false },
  { name: "an item too many", actual: [1, 2], expected: [1], anyOrder: true, same: false },
  { name: "an item too few", actual: [1, 1], expected: [1, 2], anyOrder: true, same: false },
  { name: "past the tolerance", actual: 1.2, expected: 1, tolerance: 0.1, same: false },
  { name: "NaN with a tolerance", actual: NaN, expected: 1, tolerance: 0.1, same: false },
  { name: "text for a number", actual: "3", expected: 3, same: false },
  { name: "undefined for false", actual: undefined, expected: false, same: false },
  { name: "a write to index -1", actual: withStrayKey, expected: [1], same: false },
  { name: "a hole", actual: new Array(1), expected: [undefined], same: false },
  { name: "an object for an array", actual: { 0: 1 }, expected: [1], same: false },
])("$name", ({ actual, expected, tolerance = 0, anyOrder = false, same }) => {
  expect(equal(actual, expected, { tolerance, anyOrder })).toBe(same);
});
