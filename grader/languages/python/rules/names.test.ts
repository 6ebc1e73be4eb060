import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/python-analysis.ts";

test.each([
  { name: "empty words", lines: [1, 2], code: "def do_stuff():\n  temp1 = 1" },
  { name: "a letter", lines: [2], code: "def f_of():\n  q = 1" },
  { name: "customary letters", lines: [], code: "def go():\n  r = c = 0" },
  { name: "loop variables and parameters", lines: [], code: "def go(q):\n  for a in q: print([b for b in a])" },
  { name: "a pair", lines: [], code: "def go(pair):\n  a, b = pair" },
])("$name", ({ code, lines }) => expect(linesFound("names", code)).toEqual(lines));
