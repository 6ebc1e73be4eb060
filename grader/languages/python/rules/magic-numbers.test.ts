import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/python-analysis.ts";

test.each([
  { name: "a bare number, once", lines: [2], code: "def f(a):\n  if a > 7:\n    return 7" },
  { name: "plain numbers", lines: [], code: "def f(a): return a * 2 + 1 - 0.5 + -1" },
  { name: "an index and a slice", lines: [], code: "def f(a): return a[3], a[-4], a[5:6]" },
  { name: "named values", lines: [], code: "LIMIT = 9\ndef f(a=8):\n  size = 7\n  go(width=6)" },
  { name: "True", lines: [], code: "def f(): return True" },
])("$name", ({ code, lines }) => expect(linesFound("magic-numbers", code)).toEqual(lines));

test("in a changed function of an earlier starter's, only the changed lines are the student's", () => {
  const given = "def draw(x):\n  if x > 345:\n    for _ in range(40):\n      show(x, 17)\n";
  const linesIn = (code) => linesFound("magic-numbers", code, { earlierStarters: [given] });
  expect(linesIn(`${given}      show(x, 99)`)).toEqual([5]);
  expect(linesIn(given.replace("345", "346"))).toEqual([2]);
});
