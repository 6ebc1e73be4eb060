import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/python-analysis.ts";

test.each([
  { name: "a bare number, once", lines: [2], code: "def f(a):\n  if a > 7:\n    return 7" },
  { name: "plain numbers", lines: [], code: "def f(a): return a * 2 + 1 - 0.5 + -1" },
  { name: "an index and a slice", lines: [], code: "def f(a): return a[3], a[-4], a[5:6]" },
  { name: "named values", lines: [], code: "LIMIT = 9\ndef f(a=8):\n  size = 7\n  go(width=6)" },
  { name: "True", lines: [], code: "def f(): return True" },
])("$name", ({ code, lines }) => expect(linesFound("magic-numbers", code)).toEqual(lines));
