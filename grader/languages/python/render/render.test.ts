// The sentences and the cases are held against CPython itself, whose wording changes between versions.
import { expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { limitsSchema } from "../../../authoring/fixtures/schema.ts";
import { startRuntime } from "../runtime/runtime.ts";
import { notation } from "./notation.ts";

const runtime = await startRuntime(nodeHost, limitsSchema.parse({}));
const loaded = runtime.loadFixture([]);
const run = (script) => loaded.call("", { given: {}, script }, { steps: 1e7, seed: 1, wantReturned: true });

test.each([
  ["[][0]", "An index is past the end"],
  ["a = []\na[0] = 1", "append() does"],
  ["[].pop()", "no such item left"],
  ["import random\nrandom.choice([])", "no such item left"],
  ["{}['IndexError']", "does not hold that key"],
  ["nothing", "has no value where it is used"],
  ["true", "each with a capital letter"],
  ["def f():\n    n += 1\nf()", "makes it local"],
  ["None[0]", "a value that is None"],
  ["[].sort().pop()", "a value that is None"],
  ["1 + None", "a value that is None"],
  ["a = 'C '\na[0] = 'V'", "cannot be changed in place"],
  ["len[0]", "put its arguments in round brackets"],
  ["a = 1\na[0]", "has no positions"],
  ["import random\nrandom()", "name of a module"],
  ["sum = 0\nsum([1])", "hides that function"],
  ["a, b = [1]", "one value for each name"],
  ["a, b = 1", "one value for each name"],
  ["for i in 3: pass", "loop over range(n)"],
  ["1 in 3", "has no items"],
  ["len(3)", "len() needs"],
  ["a = [1]\na[2 / 2]", "always gives a float"],
  ["import random\nrandom.randrange(4 / 2)", "always gives a float"],
  ["a = [[1]]\na[0, 0]", "[row][col]"],
  ["a = [[1]]\na[a[0]]", "not their positions"],
  ["range([1])", "range(len(items))"],
  ["'a' + 1", "str() makes text"],
  ["'1' < 2", "cannot be compared"],
  ["def f(a): pass\nf()", "do not match the function's parameters"],
  ["[].append(1, 2)", "do not match the function's parameters"],
  ["{[0, 0]}", "A tuple such as"],
  ["[].length", "before the dot has nothing"],
  ["import random\nrandom.randInt(0, 1)", "The module has nothing"],
  ["from random import *\nrandom.randint(0, 1)", "from random import *"],
  ["1 % 0", "divides by 0"],
  ["int('1.5')", "not a number"],
  ["import random\nrandom.randrange(0)", "no number to choose from"],
  ["import random\nrandom.randint(1, 0)", "no number to choose from"],
  ["import random\nrandom.sample([], 1)", "more different items"],
  ["[].remove(1)", "an item that is not there"],
  ["max([])", "no least or greatest"],
  ["d = {1: 1}\nfor k in d: d[k + 1] = 1", "Loop over a copy"],
  ["input()", "nobody types"],
  ["exit()", "use return"],
  ["import numpy", "standard library"],
])("%j is explained", (script, words) => {
  expect(notation.explainError(run(script).crash.error)).toContain(words);
});

test("an error of the student's own making gets no sentence", () => {
  expect(notation.explainError(run("raise Exception('KeyError')").crash.error)).toBeUndefined();
});

const tagged = ($, ...items) => ({ $, items });

test.each([
  [
    [
      [null, true],
      [1.5e-9, 'a "b" \\\n\u00a0\u{e0001}'],
    ],
  ],
  [tagged("tuple", tagged("tuple"), tagged("tuple", { $: "float", text: "2.0" }), tagged("set"))],
  [tagged("map", tagged("tuple", 0, 1), { a: [] }, tagged("set", 1), { $: "bigint", text: "-18446744073709551617" })],
  [["NaN", "-Infinity"].map((text) => ({ $: "number", text }))],
])("a case that is pasted gives Python the same value (%#)", (value) => {
  expect(run(`f = lambda x: x\n${notation.caseCode("f", { given: { x: value } })}`).returned).toEqual(value);
});
