import { expect, test } from "vitest";
import { analyse, linesFound } from "../../../test/support/python-analysis.ts";

test.each([
  { name: "a misspelt variable", lines: [1], code: "def f(row): return rwo" },
  { name: "a module that is not imported", lines: [1], code: "def f(): return random.random()" },
  { name: "another function's variable", lines: [2], code: "def g(): n = 1\ndef f(): return n" },
  { name: "a field without self", lines: [3], code: "class C:\n  n = 1\n  def f(self): return n" },
  { name: "built-ins", lines: [], code: "def f(): return len, ValueError, __name__, exit, NotImplemented" },
  { name: "a name that is defined below", lines: [], code: "def f(): return g(N)\ndef g(n): pass\nN = 1" },
  { name: "import *", lines: [], code: "from random import *\ndef f(): return randrange(2)" },
  { name: "global", lines: [], code: "def g():\n  global n\n  n = 1\ndef f(): return n" },
  {
    name: "every way to bind a name",
    lines: [],
    code: "import a.b, c as d\ndef f(p, /, *q, r, **s):\n  with p as t: pass\n  try: [(u := v) for v in q]\n  except OSError as w: return w\n  match p:\n    case [x, *y] | {1: x, **y}: return a, d, r, s, t, u, x, y",
  },
  { name: "a closure", lines: [], code: "def f(n): return lambda: [n for _ in n]" },
  { name: "a type hint", lines: [], code: "def f(a: List[int]) -> Grid: pass" },
  { name: "a type parameter", lines: [], code: "def f[T](a): return T" },
  { name: "a test for the name", lines: [], code: "def f():\n  try: return unicode\n  except NameError: return str" },
  { name: "a required function that is missing", lines: [], code: "def f(): return cellAt" },
  { name: "a provided constant that is gone", lines: [], code: "def f(): return BLANK" },
  { name: "a wrong type", lines: [], code: "def f() -> int: return 'a' + 1" },
])("$name", ({ code, lines }) => expect(linesFound("type-errors", code)).toEqual(lines));

test("a name that broken code may define", () => {
  expect(analyse("A, B = (1,\ndef f(): return B", { rules: ["type-errors"] }).findings).toEqual([]);
});
