import { expect, test } from "vitest";
import { analyse, linesFound } from "../../../test/support/python-analysis.ts";

test.each([
  { name: "a leftover print", lines: [2], code: "def f(): pass\nprint(f())" },
  { name: "a bare main()", lines: [2], code: "def main(): pass\nmain()" },
  { name: "a loop", lines: [1], code: "for i in range(3):\n  print(i)" },
  { name: "a question", lines: [1], code: "name = input()" },
  { name: "a call after a semicolon", lines: [1], code: "A = 1; print(A)" },
  {
    name: "what runs when it is not the main program",
    lines: [1],
    code: "if __name__ == '__main__': pass\nelse: print(1)",
  },
  { name: "the main guard", lines: [], code: 'def main(): pass\nif __name__ == "__main__":\n  main()' },
  { name: "the guard the other way round", lines: [], code: "if '__main__' == __name__:\n  print(1)\n  print(2)" },
  { name: "imports", lines: [], code: "import math\nfrom random import *" },
  { name: "an import to fall back on", lines: [], code: "try:\n  import numpy\nexcept ImportError:\n  numpy = None" },
  { name: "constants", lines: [], code: "A = 1\nB, C = 2, 3\nD: list[int] = [n for n in range(3)]" },
  { name: "a table that a function builds", lines: [], code: "def f(): return 1\nT = f()" },
  { name: "types", lines: [], code: "type Grid = list[int]\nclass C: pass" },
  { name: "strings", lines: [], code: "'''About.'''\nA = 1\n'''\nprint(1)\n'''" },
  { name: "the recursion limit", lines: [], code: "import sys\nsys.setrecursionlimit(5000)" },
  {
    name: "the starter's own call",
    lines: [],
    code: "main()  # go",
    settings: { starter: "def main(): pass\nmain()" },
  },
])("$name", ({ code, lines, settings }) => expect(linesFound("code-in-functions", code, settings)).toEqual(lines));

test("giving a global variable its value is left to no-globals", () => {
  const { findings } = analyse("def f(): f.n += 1\nf.n = 0", { rules: ["code-in-functions", "no-globals"] });
  expect(findings.map(({ rule }) => rule)).toEqual(["no-globals"]);
});
