import { describe, expect, test } from "vitest";
import { equal } from "../core/values/equal.ts";
import { contentsOf, revive, store } from "../core/values/revive.ts";
import { lenient } from "../core/values/terms.ts";
import { terms as PYTHON_TERMS } from "./python/terms.ts";
import { terms as JAVASCRIPT_TERMS } from "./typescript/terms.ts";

const [tuple, list, set, map] = ["tuple", "list", "set", "map"].map(($) => (...items) => ({ $, items }));
const float = (text) => ({ $: "float", text });
const big = (number) => ({ $: "bigint", text: String(number) });
const same = (index) => ({ $: "same", index });

describe("Python's answers", () => {
  test("a tolerance does not let a float pass for a large whole number that it only rounds to", () => {
    const near = (whole) => equal(revive(float(String(2 ** 70))), whole, { tolerance: 0.001, anyOrder: false });
    expect([near(2n ** 70n), near(2n ** 70n + 1n)]).toEqual([true, false]);
  });

  test.each([
    ["a tuple for a plain list", tuple(1, tuple(2)), [1, [2]], true],
    ["a tuple for a !list", tuple(1), list(1), false],
    ["a list for a !list", [1], list(1), true],
    ["a list for a !tuple", [1], tuple(1), false],
    ["a list inside a !tuple", tuple(tuple(1)), tuple([1]), true],
    ["a list for a !set", [1], set(1), false],
    ["a set for a list", set(1), [1], false],
    ["a set of tuples", set(tuple(1, 2), tuple(0, 0)), set([0, 0], [1, 2]), true],
    ["2.0 for 2", float("2.0"), 2, true],
    ["2 for 2.0", [2], [float("2.0")], true],
    ["2.0 for 3", float("2.0"), 3, false],
    ["True for 1", true, 1, false],
    ["True for 1.0", true, float("1.0"), false],
    ['"2" for 2.0', "2", float("2.0"), false],
    ["None for False", null, false, false],
    ["None for 0.0", null, float("0.0"), false],
    ["a large float for its whole number", float("1e+20"), big(10n ** 20n), true],
    ["a large float for the next whole number", float("1e+20"), big(10n ** 20n + 1n), false],
    ["large numbers that differ by 1", tuple(big(2n ** 70n)), [big(2n ** 70n + 1n)], false],
    ["keys of any type, in any order", map(tuple(0, 1), "a", null, 2), map(null, 2, [0, 1], "a"), true],
    ['the key "1" for 1', { 1: "a" }, map(1, "a"), false],
    ["the key True for 1", map(true, "a"), map(1, "a"), false],
    ["rows that are one list", tuple([0], same(1)), [[0], [0]], true],
  ])("%s", (_, actual, expected, isRight) => {
    expect(equal(revive(actual), revive(expected), { tolerance: 0, anyOrder: false })).toBe(isRight);
  });

  test("a float has the tolerance, and a list in a dict the freedom of order", () => {
    const leeway = { tolerance: 0.1, anyOrder: true };
    expect(equal(revive(map(1, [float("2.0"), 5])), revive(map(1, [5, 2.05])), leeway)).toBe(true);
  });

  test("an argument that should be left alone may not turn into a tuple", () => {
    expect(equal(revive([tuple(1)]), [[1]], { tolerance: 0, anyOrder: false, sameTypes: true })).toBe(false);
  });

  test("the reference's tuples accept what a written list does, and its sets stay sets", () => {
    expect(lenient(tuple(tuple(1), set(2), float("1.0")))).toEqual([[1], set(2), float("1.0")]);
  });
});

test("a value is stored as it was revived", () => {
  const row = { $: "object", entries: { $: "tuple", items: [1] } };
  const value = tuple(row, same(1), list(float("-0.0")), map(set(), big(2n ** 64n)), JSON.parse('{"__proto__":1}'));
  expect(JSON.stringify(store(revive(value)))).toBe(JSON.stringify(value));
});

test("each thing in a container stands alone", () => {
  expect(contentsOf([tuple([0], same(2)), same(2)])).toEqual({ 0: tuple([0], same(1)), 1: [0] });
});

test.each([
  [PYTHON_TERMS, [{ $: "undefined" }, { $: "hole" }, { $: "number", text: "-0" }], [null, null, 0]],
  [PYTHON_TERMS, [big(5), 2 ** 60], [5, big(2n ** 60n)]],
  [PYTHON_TERMS, map([1, [2]], [3], 4, set([5])), map(tuple(1, tuple(2)), [3], 4, set(tuple(5)))],
  [JAVASCRIPT_TERMS, { a: tuple(list(float("2.0")), same(2)) }, { a: [[2], same(2)] }],
  [JAVASCRIPT_TERMS, { $: "object", entries: tuple(1) }, { $: "object", entries: tuple(1) }],
])("a language adopts a value (%#)", (terms, value, adopted) => {
  expect(terms.adopt(value)).toEqual(adopted);
});
