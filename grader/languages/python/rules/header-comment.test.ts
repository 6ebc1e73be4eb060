import { expect, test } from "vitest";
import { edited, found, HEADER, linesFound, STARTER } from "../../../test/support/python-analysis.ts";

const CODE = "\nBLANK = -1\n\n# Does a great many things.\ndef f(): return 1";

test.each([
  { name: "none", lines: [1], code: CODE },
  { name: "a placeholder", lines: [1], code: edited("30012345", "YOUR STUDENT NUMBER HERE", HEADER) + CODE },
  { name: "no number", lines: [1], code: "# Ada Ng\n# Assignment 3: grids\n" + CODE },
  {
    name: "only lines for the computer",
    lines: [1],
    code: "#!/usr/bin/env python3\n# -*- coding: cp1252 -*-\n" + CODE,
  },
  { name: "the starter's layout", lines: [], code: HEADER + CODE },
  { name: "a docstring", lines: [], code: '"""Grids.\n\nAda Ng, 30012345\n"""\n' + CODE },
  { name: "a docstring and comments", lines: [], code: "'''Grids'''\n# Ada Ng\n# 30012345\n" + CODE },
  { name: "below the imports", lines: [], code: "import math\n\n" + HEADER + CODE },
  { name: "a box", lines: [], code: "##########\n# Ada    #\n# 300123 #\n# Grids  #\n##########\n" + CODE },
  { name: "just above the first function", lines: [], code: HEADER + "def f(): return 1" },
  { name: "nothing written yet", lines: [], code: "import math\n" + STARTER },
])("$name", ({ code, lines }) => expect(linesFound("header-comment", code)).toEqual(lines));

test("a starter's opening note may stay, but is not the student's header", () => {
  const [note, blank] = ["# Work only between the two rows of stars.\n", "# Name: first and last\n"];
  const starter = `${note}${blank}\ndef wipe(grid): pass`;
  const complaint = (top) => found("header-comment", `${top}\ndef wipe(grid): grid.clear()`, { starter })[0]?.message;
  expect(complaint(note + HEADER)).toBeUndefined();
  expect(complaint(note)).toMatch(/^Start the file with/);
  expect(complaint(note + blank + HEADER)).toMatch(/still says `first and last`/);
});
