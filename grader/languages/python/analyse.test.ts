import { describe, expect, test } from "vitest";
import { readSource } from "../../core/text/read-source.ts";
import { analyse, edited, HEADER, SOLUTION, STARTER } from "../../test/support/python-analysis.ts";
import { traits } from "./file-traits.ts";

test("a right solution and the starter raise nothing", () => {
  for (const code of [SOLUTION, STARTER])
    expect(analyse(code)).toMatchObject({ broken: [], findings: [], unusable: new Map() });
});

test("calls and stubs", () => {
  const { declared, header } = analyse(edited("/ unit", "/ self.scale()\n    def scale(self): return wipe"));
  expect(Object.fromEntries([...declared].map(([name, { calls }]) => [name, calls]))).toEqual({
    ...{ cellAt: ["height"], height: [], wipe: [], Timer: [] },
    ...{ "Timer.constructor": [], "Timer.elapsed": ["Timer.scale"], "Timer.scale": ["wipe"] },
  });
  expect([...declared.values()].filter(({ stub }) => stub)).toEqual([]);
  expect(header).toContain("Ada Ng");
  const reworded = analyse(edited("    return 0\n", "    'Gives a cell.'\n    return (0)\n", STARTER));
  expect(reworded.declared.get("cellAt")).toEqual({ from: 9, to: 12, calls: [], stub: true });
});

test.each([
  { name: "snake case", code: "def cell_at(g, r, c): return 1", says: /line 1 has cell_at. Spell it cellAt/ },
  { name: "small letters", code: "def cellat(g, r, c): return 1", says: /line 1 has cellat/ },
  { name: "inside another", code: "def f():\n  def cellAt(g, r, c): return 1", says: /\(line 2\) is inside f/ },
  {
    name: "under the main guard",
    code: "if __name__ == '__main__':\n  def cellAt(g, r, c): pass",
    says: /Move it above/,
  },
  { name: "in a comment", code: "\n# def cellAt(g, r, c):", says: /\(line 2\) is inside a comment/ },
  { name: "in a string", code: "'''\ndef cellAt(g, r, c):\n'''", says: /\(line 2\) is inside the string/ },
  { name: "too many parameters", code: "def cellAt(g, r, c, d): return 1", says: /needs 4 arguments/ },
  { name: "too few", code: "def cellAt(g, r): return 1", says: /takes 2 arguments, but it is called with 3/ },
  { name: "another name", code: "def getCell(g, r, c): return 1", says: /line 1 has getCell, which takes the same/ },
  { name: "broken, beside its stub", code: "def cellAt(g, r, c): return 0\ndef cellAt(g, r, c)", says: /See line 2/ },
  { name: "gone", code: "A = 1", says: /missing from grids.py/ },
  { name: "no self", of: "Timer.constructor", code: "class Timer:\n  def __init__(now): go()", says: /`self`/ },
  {
    name: "one underscore",
    of: "Timer.constructor",
    code: "class Timer:\n  def _init_(self, now): go()",
    says: /_init_/,
  },
  {
    name: "outside its class",
    of: "Timer.elapsed",
    code: "class Timer: pass\ndef elapsed(self): go()",
    says: /inside the class/,
  },
])("a function that cannot be called: $name", ({ code, of = "cellAt", says }) => {
  expect(analyse(code).unusable.get(of)).toMatch(says);
});

test.each([
  { name: "a default", code: "def cellAt(g, r, c, seen=None, *, deep=1): return 1" },
  { name: "any arguments", code: "def cellAt(*args): return 1" },
  { name: "an alias", code: "def f(g, r, c): return 1\ncellAt = f" },
  { name: "a lambda", code: "cellAt = lambda g, r, c: 1" },
  { name: "wrapped", code: "def cellAt(g, r, c): return 1\ncellAt = wrap(cellAt)" },
  { name: "a decorator that gives it more", code: "@wrap\ndef cellAt(g, r, c, d): return 1" },
  { name: "under an if", code: "if True:\n  def cellAt(g, r, c): return 1" },
  { name: "the last of two", code: "def cellAt(g): return 1\ndef cellAt(g, r, c): return 2" },
  { name: "inherited", of: "Timer.elapsed", code: "class A:\n  def elapsed(self): go()\nclass Timer(A): pass" },
  { name: "a dataclass's", of: "Timer.constructor", code: "@dataclass\nclass Timer:\n  now: int" },
])("a function that can: $name", ({ code, of = "cellAt" }) => expect(analyse(code).unusable.get(of)).toBeUndefined());

describe("of the statements at the top of a file, the program", () => {
  const FUNCTIONS = "def main(): wipe(input())\ndef build(): return 1\ndef wipe(grid): return T\n";
  const loaded = (code) =>
    analyse(FUNCTIONS + code)
      .program.slice(3)
      .map((piece) => piece.code);

  test.each([
    { name: "a bare main()", code: "main()" },
    { name: "a trial", code: "g = build()\nprint(g)\nfor row in g: print(row)" },
    { name: "a question", code: "name = input()\nprint(name)" },
    { name: "an exit", code: "sys.exit()" },
    { name: "a trial that takes its function's name", code: "wipe = wipe([])" },
  ])("leaves out $name", ({ code }) => expect(loaded(code)).toEqual([]));

  test("leaves out a call that sets only what a statement above it reads", () => {
    const code = "ON = True\nif ON: T = 1\ndef stop():\n  global ON\n  ON = False\nstop()";
    expect(loaded(code).at(-1)).toMatch(/^def stop/);
  });

  test.each([
    { name: "what a lambda in a table needs", code: "T = [lambda: U]\nU = build()" },
    { name: "a table that a function builds", code: "T = build()" },
    { name: "what that table needs", code: "U = build()\nV = [U]\nT = V" },
    { name: "a call that fills a table", code: "T = {}\ndef fill(): T[0] = 1\nfill()" },
    { name: "a call that sets a global", code: "def start():\n  global T\n  T = 1\nstart()" },
    { name: "a loop that fills a table", code: "T = []\nfor i in range(2): T.append(build())" },
    { name: "a setting", code: "def deepen(): sys.setrecursionlimit(5000)\ndeepen()" },
  ])("keeps $name", ({ code }) => expect(loaded(code).join("\n")).toBe(code));
});

test("unchanged code of the starter's raises nothing, whatever its style", () => {
  const game =
    "from Graphics import *\nscore = 0\ndef main():\n  global score\n  def q(): return 42\n  while 1: break\n  score = 1\nmain()\n";
  const analysis = analyse(`${HEADER}\n# Wipes the grid.\ndef wipe(grid): return score\n${game}`, {
    starter: `def wipe(grid): pass\n${game}`,
    required: ["wipe"],
    rules: [
      "no-globals",
      "no-nested-functions",
      "code-in-functions",
      "function-comments",
      "no-break-continue",
      "names",
    ],
  });
  expect(analysis).toMatchObject({ findings: [], broken: [] });
  expect(analysis.program.map(({ code }) => code)).not.toContain("main()");
});

test.each([
  { name: "Python 2", code: 'def wipe(grid):\n  print "a"\n  print grid', dialect: { name: "Python 2", line: 2 } },
  {
    name: "its built-ins",
    code: "def wipe(g):\n  for i in xrange(2): raw_input()",
    dialect: { name: "Python 2", line: 2 },
  },
  { name: "Java", code: "// Grids\npublic class Grids {\n  int n;\n}", dialect: { name: "Java", line: 2 } },
  {
    name: "JavaScript",
    code: "function f(a) {\n  return a;\n}",
    dialect: { name: "TypeScript or JavaScript", line: 1 },
  },
  { name: "two slips among Python 3", code: 'def f():\n  print "a"\n  print "b"\nprint(1)\nprint(f"")' },
  { name: "xrange with type hints", code: "def f() -> int: return xrange(1), xrange(2)" },
  { name: "an xrange of its own", code: "xrange = range\ndef f(): return xrange(1), xrange(2)" },
  { name: "one function in JavaScript", code: `${SOLUTION}\nfunction f(a) {\n  return a;\n}` },
])("dialect: $name", ({ code, dialect }) => expect(analyse(code).dialect).toEqual(dialect));

test.each([
  { opening: "# -*- coding: latin-1 -*-\n", byte: 0xe9, read: "é" },
  { opening: "#!/usr/bin/python\r\n# vim: set fileencoding=cp1252 :\r\n", byte: 0x80, read: "€" },
  { opening: "# coding=ISO_8859_2\n", byte: 0xb1, read: "ą" },
  { opening: "# coding: no-such\n", byte: 0xe9, read: "\ufffd" },
  { opening: "A = 1\n# coding: latin-1\n", byte: 0xe9, read: "\ufffd" },
])("a byte below $opening", ({ opening, byte, read }) => {
  const bytes = Uint8Array.from([...new TextEncoder().encode(opening), byte]);
  expect(readSource({ name: "grids.py", bytes }, 1, traits).text.at(-1)).toBe(read);
});

test("a character that could not be read counts in code, and not in a comment or a docstring", () => {
  expect(analyse("# \ufffd\ndef f():\n  '\ufffd'\n  return '\ufffd'").unreadable).toEqual([{ line: 4 }]);
});
