import { expect, test } from "vitest";
import { analyse, linesFound } from "../../../test/support/python-analysis.ts";

const SHOW = { starter: "def show(a: int):\n    print(a, '!')" };

test.each([
  { name: "another value", lines: [1], code: "BLANK = 0" },
  { name: "gone", lines: [1], code: "A = 1" },
  { name: "a second value below", lines: [2], code: "BLANK = -1\nBLANK = 0" },
  { name: "a changed function", lines: [1], code: "def show(a): print(a, 1)", settings: SHOW },
  { name: "a last return of None", lines: [], code: "def show(a):\n  print(a, '!')\n  return None", settings: SHOW },
  { name: "an early return", lines: [1], code: "def show(a):\n  return\n  print(a, '!')", settings: SHOW },
  { name: "as it was", lines: [], code: "BLANK = -1" },
  { name: "other spacing, a comment and a type hint", lines: [], code: "A = 1\nBLANK: int=( - 1)  # none" },
  {
    name: "a function with other quotes, tabs and a docstring",
    lines: [],
    code: "def show(a):\n\t'Shows.'\n\tprint(a, \"!\")",
    settings: SHOW,
  },
  { name: "an import that is gone", lines: [], code: "A = 1", settings: { starter: "import math\nmain()" } },
  { name: "an earlier starter's value", lines: [], code: "BLANK = 0", settings: { earlierStarters: ["BLANK = 0"] } },
  { name: "what an earlier starter lacked", lines: [], code: "A = 1", settings: { earlierStarters: [""] } },
])("$name", ({ code, lines, settings }) => expect(linesFound("provided-code", code, settings)).toEqual(lines));

test("what is done to provided code is charged once", () => {
  const { findings } = analyse("def show(a):\n  global n\n  n = 42", { ...SHOW, required: [] });
  expect(findings.map(({ rule }) => rule)).toEqual(["provided-code"]);
});
