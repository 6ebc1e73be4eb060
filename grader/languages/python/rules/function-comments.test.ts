import { expect, test } from "vitest";
import { HEADER, linesFound } from "../../../test/support/python-analysis.ts";

const GIVEN = "# Wipes the grid.\n# grid: a list of rows\n# Returns nothing.\ndef wipe(grid): ";
const TODO = "# TODO: replace this line with a comment that says what wipe does.";

test.each([
  { name: "no comment", lines: [1], code: "def f(): return 1" },
  { name: "a required method with none", lines: [2], code: "class Timer:\n  def elapsed(self): return 1" },
  { name: "the placeholder", lines: [2], code: `${TODO}\ndef wipe(grid): go()` },
  { name: "the placeholder and a docstring", lines: [2], code: `${TODO}\ndef wipe(grid):\n  'Wipes.'\n  go()` },
  {
    name: "the placeholder in a docstring",
    lines: [2],
    code: 'class Timer:\n  def __init__(self, now):\n    """TODO: say here what the constructor does."""\n    go()',
  },
  {
    name: "only the body's TODO",
    lines: [1],
    code: "def cellAt(g, r, c):\n  # TODO: write this function.\n  return 1",
  },
  { name: "a row of dashes", lines: [2], code: "# -----\ndef f(): return 1" },
  { name: "the line before's comment", lines: [2], code: "A = 1  # one\ndef f(): return 1" },
  {
    name: "the end of the function above",
    lines: [6],
    code: "# Goes.\ndef g():\n  go()\n  # done\n\ndef f(): return 1",
  },
  { name: "the module's docstring", lines: [3], code: "'''Grids.'''\n\ndef f(): return 1" },
  { name: "a comment deep in the body", lines: [1], code: "def f():\n  go()\n  # Done.\n  go()" },
  { name: "a comment above", lines: [], code: "# Goes.\ndef f(): return 1" },
  { name: "a gap below the comment", lines: [], code: "A = 1\n# Goes.\n\n\ndef f(): return 1" },
  { name: "a docstring", lines: [], code: 'def f():\n  """\n  Goes.\n  """\n  return 1' },
  { name: "a string above", lines: [], code: "A = 1\n'''\nGoes.\n'''\ndef f(): return 1" },
  {
    name: "a string above, after a function",
    lines: [],
    code: "def g(): return 1  # One.\n\n'''Goes.'''\n\ndef f(): return 1",
  },
  { name: "first in the body", lines: [], code: "def f():\n  # Goes.\n  go()" },
  { name: "first in the body, at the margin", lines: [], code: "def f():\n# Goes.\n  go()" },
  { name: "beside the colon", lines: [], code: "def f():  # Goes.\n  go()" },
  { name: "after a one-liner", lines: [], code: "f = lambda: 1  # Goes." },
  { name: "above a decorator", lines: [], code: "# Goes.\n@cache\ndef f(): return 1" },
  { name: "below a decorator", lines: [], code: "@cache\n# Goes.\ndef f(): return 1" },
  { name: "another language", lines: [], code: "# 清空网格\ndef wipe(grid): go()" },
  {
    name: "the starter's own description",
    lines: [],
    code: 'class Timer:\n  def elapsed(self):\n    """Returns the time since the start, in this unit."""\n    return 1',
  },
  {
    name: "the starter's long comment",
    lines: [],
    code: `${GIVEN}go()`,
    settings: { starter: `${HEADER}A = 1\n${GIVEN}pass` },
  },
  { name: "above the alias", lines: [], code: "def mine(grid): go()\n# Wipes.\nwipe = mine" },
  { name: "a stub", lines: [], code: `${TODO}\ndef wipe(grid): pass` },
  { name: "a helper method", lines: [], code: "class Timer:\n  def tick(self): go()" },
  { name: "a definition that a later one replaces", lines: [], code: "def f(): return 1\n# Goes.\ndef f(): return 2" },
  {
    name: "a function of an earlier starter's",
    lines: [],
    code: "def draw(): return 1",
    settings: { earlierStarters: ["def draw(): return 1"] },
  },
])("$name", ({ code, lines, settings }) => expect(linesFound("function-comments", code, settings)).toEqual(lines));
