import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/python-analysis.ts";

test.each([
  { name: "a def in a def", lines: [2], code: "def f():\n  def g(): pass" },
  { name: "a lambda with a name", lines: [2], code: "def f():\n  g = lambda: 1" },
  {
    name: "a callback where none is allowed",
    lines: [1],
    code: "def f(a): a.sort(key=lambda x: x)",
    settings: { allowCallbacks: false },
  },
  { name: "callbacks", lines: [], code: "def f(a): return sorted(map(lambda x: x, a), key=lambda x: x)" },
  { name: "a helper whose answer is returned", lines: [2], code: "def f():\n  def g(): pass\n  return g()" },
  { name: "one that is returned", lines: [], code: "def f():\n  def g(): pass\n  return g" },
  { name: "two that are", lines: [], code: "def f():\n  def g(): pass\n  h = lambda: 1\n  return g, {'h': h}" },
  { name: "a wrapper", lines: [], code: "def f(fn):\n  def g(): pass\n  return functools.wraps(fn)(g)" },
  { name: "methods", lines: [], code: "class C:\n  def f(self): pass" },
  { name: "the methods of an inner class", lines: [], code: "def f():\n  class C:\n    def g(self): pass" },
  { name: "a lambda in a field", lines: [], code: "def f(self): self.g = lambda: 1" },
  { name: "a lambda at the top", lines: [], code: "f = lambda: 1" },
  { name: "a comprehension", lines: [], code: "def f(a): return [x for x in a]" },
  {
    name: "a required function, which has lost its points",
    lines: [],
    code: "def f():\n  def wipe(grid): grid.clear()",
  },
])("$name", ({ code, lines, settings }) => expect(linesFound("no-nested-functions", code, settings)).toEqual(lines));
