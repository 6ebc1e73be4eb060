import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/python-analysis.ts";

const MUST = { mustCall: { cellAt: ["wipe"] } };

test.each([
  {
    name: "never called",
    lines: [1],
    code: "def cellAt(g, r, c): return 1\ndef wipe(grid): grid.clear()\n",
    settings: MUST,
  },
  {
    name: "a local of its name",
    lines: [1],
    code: "def cellAt(wipe, r, c): return wipe()\ndef wipe(grid): grid.clear()\n",
    settings: MUST,
  },
  { name: "called", lines: [], code: "def cellAt(g, r, c): wipe(g)\ndef wipe(grid): grid.clear()\n", settings: MUST },
  {
    name: "through a helper",
    lines: [],
    code: "def cellAt(g, r, c): go(g)\ndef go(g): wipe(g)\ndef wipe(grid): grid.clear()\n",
    settings: MUST,
  },
  {
    name: "through a table",
    lines: [],
    code: "def cellAt(g, r, c): STEPS[0](g)\nSTEPS = [lambda g: wipe(g)]\ndef wipe(grid): grid.clear()\n",
    settings: MUST,
  },
  {
    name: "as a callback",
    lines: [],
    code: "def cellAt(g, r, c): return list(map(wipe, g))\ndef wipe(grid): grid.clear()\n",
    settings: MUST,
  },
  {
    name: "in an f-string",
    lines: [],
    code: "def cellAt(g, r, c): return f'{wipe(g)}'\ndef wipe(grid): grid.clear()\n",
    settings: MUST,
  },
  { name: "a stub", lines: [], code: "def cellAt(g, r, c): return 0\ndef wipe(grid): grid.clear()\n", settings: MUST },
])("$name", ({ code, lines, settings }) => expect(linesFound("must-call", code, settings)).toEqual(lines));
