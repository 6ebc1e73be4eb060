import { expect, test } from "vitest";
import { python, SOLUTION, STARTER } from "../../../test/support/python-analysis.ts";

const codeOf = (program) => program.map(({ code }) => code).join("\n");

test("callables are the public constants, functions, classes and methods", () => {
  const listed = python.callables(`${STARTER}\ndef _own(): pass\nclear = wipe`).map(({ name, kind, parameters }) => {
    return `${kind} ${name}(${parameters.map((each) => each.name + (each.optional ? "?" : ""))})`;
  });
  expect(listed).toEqual([
    "constant BLANK()",
    ...["function cellAt(grid,row,col)", "function wipe(grid)", "class Timer(now)", "member Timer.constructor(now)"],
    ...["member Timer.elapsed(unit?)", "function clear(grid)"],
  ]);
});

test("a fixture's program has no comment or docstring, and its main() is only for a program", () => {
  const { program } = python.compile('"""Top."""\ndef main():\n  """Secret\n  plan."""\n  return 1  # why\nmain()');
  expect(program).toMatchObject([
    { code: 'def main():\n  ""\n  return 1', lines: [2, 3, 5] },
    { code: "main()", programOnly: true },
  ]);
});

test("an overlay replaces functions and methods, and adds imports, constants and helpers", () => {
  const patch =
    "# Wrong.\nimport math\nK = 2\ndef height(grid): return K\nclass Timer:\n\tdef elapsed(self):\n\t\treturn go()\ndef go(): return 3";
  const text = python.overlay(SOLUTION, patch);
  const { program, broken } = python.compile(text);
  expect(broken).toEqual([]);
  expect(program.flatMap(({ names }) => names)).toEqual([
    "math",
    "BLANK",
    "cellAt",
    "K",
    "height",
    "LAST",
    "wipe",
    "Timer",
    "go",
  ]);
  expect(text).toMatch(
    /^# Name: Ada Ng[^]*def height\(grid\): return K[^]*self.began = now\(\)\s+def elapsed\(self\):\s+return go\(\)/,
  );
  expect(text).not.toMatch(/len\(grid\)|unit/);
});

test("a constant takes the place of a function or a method", () => {
  expect(python.constantPatch("wipe", undefined)).toBe("def wipe(*_, **__): return None");
  const method = codeOf(
    python.compile(python.overlay(SOLUTION, python.constantPatch("Timer.elapsed", { $: "tuple", items: [true] })))
      .program,
  );
  expect(method).toMatch(/self.began = now\(\)\n {4}def elapsed\(\*_, \*\*__\): return \(True,\)$/);
});

test.each([
  { text: "# One\n# two.\n\n# Not this.\nA = 1", says: "One\ntwo." },
  { text: '"""One."""\n# Not this.', says: "One." },
  { text: "A = 1  # Not this.", says: "" },
])("the opening comment of $text", ({ text, says }) => expect(python.openingComment(text)).toBe(says));
