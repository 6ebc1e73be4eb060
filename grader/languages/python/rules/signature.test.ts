import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/python-analysis.ts";

test.each([
  { name: "an optional parameter dropped", lines: [2], code: "class Timer:\n  def elapsed(self): return 1" },
  { name: "other names, and no type hints", lines: [], code: "def cellAt(a, b, c): return 1" },
  { name: "other type hints", lines: [], code: "def cellAt(grid: list, row: str, col: float) -> bool: return 1" },
  { name: "an extra optional parameter", lines: [], code: "def wipe(grid, seen=None): go()" },
  { name: "any number", lines: [], code: "def wipe(*args): go()" },
  { name: "too few, which loses the points", lines: [], code: "def cellAt(grid): return 1" },
])("$name", ({ code, lines }) => expect(linesFound("signature", code)).toEqual(lines));
