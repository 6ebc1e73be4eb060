import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/python-analysis.ts";

test.each([
  { name: "global and an assignment", lines: [3], code: "count = 0\ndef f():\n  global count\n  count += 1" },
  { name: "a variable that only global makes", lines: [2], code: "def f():\n  global seen\n  seen = []" },
  { name: "a list that a function adds to", lines: [1], code: "SEEN = []\ndef f(x): SEEN.append(x)" },
  { name: "an element that a function sets", lines: [1], code: "grid = [[0]]\ndef f(): grid[0][0] = 1" },
  { name: "a change through an alias", lines: [1], code: "memo = {}\ndef f():\n  m = memo\n  del m[1]" },
  { name: "a change through a loop's variable", lines: [1], code: "G = [[0]]\ndef f():\n  for row in G: row.clear()" },
  { name: "a change through a helper", lines: [1], code: "G = []\ndef add(a): a.append(1)\ndef f(): add(G)" },
  { name: "a shuffle", lines: [2], code: "import random\nD = [1, 2]\ndef f(): random.shuffle(D)" },
  {
    name: "an object's own method",
    lines: [3],
    code: "class C:\n  def tick(self): self.n = 1\nc = C()\ndef f(): c.tick()",
  },
  { name: "a function's attribute", lines: [2], code: "def f():\n  f.calls += 1" },
  { name: "a class's attribute", lines: [3], code: "class C:\n  def f(self):\n    C.made += 1" },
  { name: "globals()", lines: [1], code: "def f(): globals()['n'] = 1" },
  { name: "a constant", lines: [], code: "LIMIT = 3\ndef f(): return LIMIT" },
  {
    name: "a name in small letters that is only read",
    lines: [],
    code: "steps = [(0, 1)]\ndef f():\n  for r, c in steps: print(r)",
  },
  {
    name: "global for a name that is only read",
    lines: [],
    code: "LIMIT = 3\ndef f():\n  global LIMIT\n  return LIMIT",
  },
  { name: "a local of the same name", lines: [], code: "seen = []\ndef f():\n  seen = []\n  seen.append(1)" },
  { name: "a parameter of the same name", lines: [], code: "grid = [[0]]\ndef f(grid): grid[0][0] = 1" },
  { name: "a comprehension's variable", lines: [], code: "row = []\ndef f(g): return [row.pop() for row in g]" },
  { name: "a slice", lines: [], code: "D = [1]\ndef f():\n  d = D[:]\n  d.pop()" },
  { name: "a copy", lines: [], code: "D = [1]\ndef f():\n  d = D.copy()\n  d.pop()\n  list(D).sort()" },
  { name: "an alias that is assigned again", lines: [], code: "D = [1]\ndef f():\n  d = D\n  d = d + [2]\n  d.pop()" },
  { name: "a table used as an index", lines: [], code: "K = 0\ndef f(a): a[K] = 1" },
  {
    name: "a table that is built as the file loads",
    lines: [],
    code: "def build():\n  t = []\n  t.append(1)\n  return t\nT = build()",
  },
  {
    name: "an own method with a list's name",
    lines: [],
    code: "class C:\n  def add(self, x): return x\nc = C()\ndef f(): c.add(1)",
  },
  { name: "nonlocal", lines: [], code: "def f():\n  n = 0\n  def g():\n    nonlocal n\n    n += 1" },
  { name: "an object's fields", lines: [], code: "class C:\n  def f(self): self.n = 1" },
  { name: "a module's own state", lines: [], code: "import sys\ndef f(): sys.path.append('.')" },
  {
    name: "the main program's variables",
    lines: [],
    code: "def f(b): b.append(1)\nif __name__ == '__main__':\n  b = []\n  f(b)\n  b.append(2)",
  },
  {
    name: "the starter's own global",
    lines: [],
    code: "n = 0\ndef wipe(grid):\n  global n\n  n = 2",
    settings: { starter: "n = 0\ndef go():\n  global n\n  n = 1" },
  },
])("$name", ({ code, lines, settings }) => expect(linesFound("no-globals", code, settings)).toEqual(lines));
