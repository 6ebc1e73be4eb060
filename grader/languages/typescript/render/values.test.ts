import fc from "fast-check";
import { expect, test } from "vitest";
import { literal, show } from "./values.ts";

test("a literal, pasted, is the value again", () => {
  const property = fc.property(fc.jsonValue({ stringUnit: "binary" }), (value) => {
    fc.pre(!JSON.stringify(value).includes("__proto__"));
    expect(new Function(`return ${literal(value)}`)()).toEqual(value);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("shows holes, stray keys, a value that holds itself and the start of a huge one", () => {
  const loop = [];
  loop.push(loop);
  expect(show(Object.assign(new Array(1), { [-1]: "a" }))).toBe('[<empty>, -1: "a"]');
  expect(show(loop)).toBe("[<itself>]");
  expect(show(new Array(1e5).fill(7), 12)).toBe("[7, 7, 7,...");
});
