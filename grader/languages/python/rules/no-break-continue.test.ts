import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/python-analysis.ts";

test.each([
  { name: "break and continue", lines: [3, 4], code: "def f(a):\n  for x in a:\n    if x: break\n    continue" },
  { name: "a return from a loop", lines: [], code: "def f(a):\n  for x in a: return x" },
  { name: "the words in a string", lines: [], code: "def f(): return 'break'  # continue" },
  {
    name: "the starter's own",
    lines: [],
    code: "def f():\n  while True: break",
    settings: { starter: "def f():\n  while True: break" },
  },
])("$name", ({ code, lines, settings }) => expect(linesFound("no-break-continue", code, settings)).toEqual(lines));
