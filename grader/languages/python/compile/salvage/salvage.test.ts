import { describe, expect, test } from "vitest";
import { analyse, edited, python, SOLUTION } from "../../../../test/support/python-analysis.ts";

const ALL = ["BLANK", "cellAt", "height", "LAST", "wipe", "Timer"];
const namesIn = ({ program }) => program.flatMap(({ names }) => names);
const lineOf = (code, passage) => code.slice(0, code.indexOf(passage)).split("\n").length;

describe("a mistake costs its own function, and is charged nothing more", () => {
  test.each([
    { name: "a missing colon", from: "height(grid):", to: "height(grid)", lost: "cellAt", says: /end with a colon/ },
    { name: "a def with no colon", from: "def wipe(grid):", to: "def wipe(grid)", lost: "wipe", says: /colon/ },
    { name: "no def", from: "def wipe(grid):", to: "wipe(grid):", lost: "wipe", says: /the word `def`/ },
    { name: "an open bracket", from: "return len(grid)", to: "return len(grid", lost: "height", says: /never closed/ },
    { name: "an open bracket in a def", from: "wipe(grid):", to: "wipe(grid:", lost: "wipe", says: /never closed/ },
    { name: "a bracket too many", from: "len(row)", to: "len(row))", lost: "wipe", says: /partner/ },
    { name: "an open quote", from: '"wiped")', to: '"wiped)', lost: "wipe", says: /not closed/ },
    { name: "an open f-string", from: '"wiped")', to: 'f"{grid)', lost: "wipe", says: /match/ },
    { name: "an open docstring", from: 'rows in the grid."""', to: "rows.", lost: "height", says: /three quotes/ },
    { name: "a backslash at the end", from: '"wiped")', to: '"wiped") + \\', lost: "wipe", says: /syntax/ },
    { name: "a line too deep", from: "    print(", to: "          print(", lost: "wipe", says: /further than/ },
    { name: "a line between levels", from: "    print(", to: "      print(", lost: "wipe", says: /line up/ },
    { name: "a tab among spaces", from: "    print(", to: "\tprint(", lost: "wipe", says: /tabs/ },
    { name: "a def one space in", from: "def height", to: " def height", lost: "height", says: /spaces before/ },
    { name: "a def as far in as its body", from: "def height", to: "    def height", lost: "height", says: /spaces/ },
    { name: "a def in, below a constant", from: "def wipe", to: "  def wipe", lost: "wipe", says: /spaces before/ },
    {
      name: "a return at the margin",
      from: "    return grid[",
      to: "return grid[",
      lost: "cellAt",
      says: /outside cellAt/,
    },
    {
      name: "a first line at the margin",
      from: "    for row in",
      to: "for row in",
      lost: "wipe",
      says: /outside wipe/,
    },
    { name: "= for ==", from: "row >= height", to: "row = height", lost: "cellAt", says: /write ==/ },
    { name: "&&", from: "row >= height", to: "col && height", lost: "cellAt", says: /`and`/ },
    { name: "curly quotes", from: '"wiped"', to: "“wiped”", lost: "wipe", says: /curly/ },
    { name: "one print statement", from: 'print("wiped")', to: 'print "wiped"', lost: "wipe", says: /brackets/ },
    { name: "a break with no loop", from: 'print("wiped")', to: "break", lost: "wipe", says: /inside a loop/ },
    { name: "a parameter twice", from: "wipe(grid)", to: "wipe(grid, grid)", lost: "wipe", says: /name of its own/ },
    { name: "a broken constant", from: "LAST = 0", to: "LAST = [0,", lost: "LAST", says: /never closed/ },
  ])("$name", ({ from, to, lost, says }) => {
    const analysis = analyse(edited(from, to));
    const broken = { names: [lost], line: lineOf(SOLUTION, from), message: expect.stringMatching(says) };
    expect(analysis.broken).toMatchObject([broken]);
    expect(namesIn(analysis)).toEqual(ALL.filter((name) => name !== lost));
    expect(analysis).toMatchObject({ findings: [], dialect: undefined });
  });

  test.each([
    { name: "a missing colon", from: "(self, now):", to: "(self, now)" },
    { name: "an open bracket", from: "= now()", to: "= now(" },
    { name: "an open docstring", from: 'clock, now."""', to: "clock." },
    { name: "a line too deep", from: "self.began =", to: "  self.began =" },
    { name: "a line at the margin", from: "        self.now =", to: "self.now =" },
    { name: "a def at the margin", from: "    def __init__", to: "def __init__" },
  ])("$name in a method", ({ from, to }) => {
    const analysis = analyse(edited(from, to));
    expect(analysis.broken).toMatchObject([{ names: ["Timer.constructor"], line: lineOf(SOLUTION, from) }]);
    expect([...analysis.unusable.keys()]).toEqual(["Timer.constructor"]);
    expect(analysis.program.at(-1).code).toMatch(/^class Timer:\n {4}def elapsed/);
    expect(analysis.findings).toEqual([]);
  });

  test("two open docstrings do not close each other", () => {
    const code =
      'def a():\n  """One\n  return 1\ndef b():\n  return 2\ndef c():\n  """Three\n  return 3\ndef d():\n  """4"""';
    expect(python.compile(code).broken).toMatchObject([
      { names: ["a"], line: 2 },
      { names: ["c"], line: 7 },
    ]);
    expect(namesIn(python.compile(code))).toEqual(["b", "d"]);
  });

  test("a string with a def in it stays a string in a broken file", () => {
    const analysis = analyse(
      edited("LAST = 0", "'''\ndef old():\n    pass\n'''\nLAST = 0", edited("len(row)", "len(row")),
    );
    expect(analysis.broken).toMatchObject([{ names: ["wipe"] }]);
    expect(namesIn(analysis)).toEqual(ALL.filter((name) => name !== "wipe"));
  });
});

test.each([
  { name: "prose", text: "Here's the next part:" },
  { name: "a code fence", text: "```python" },
  { name: "another language's comment", text: "// the rest" },
  { name: "a note that is never closed", text: '"""\nThe rest' },
  { name: "a stray return", text: "return 1" },
  { name: "a call one space in", text: " height([])" },
])("$name between functions costs none", ({ text }) => {
  const analysis = analyse(edited("LAST = 0", `${text}\n\nLAST = 0`));
  expect(analysis.broken).toMatchObject([{ names: [], line: lineOf(SOLUTION, "LAST") }]);
  expect(namesIn(analysis)).toEqual(ALL);
  expect(analysis.findings).toEqual([]);
});

test.each([
  { name: "a def in a string", code: 'A = """\ndef b():\n  # kept  \n\n"""' },
  { name: "decorators", code: "@staticmethod\n@(\nprint)\nasync def A(): pass" },
  { name: "clauses at the margin", code: "try:\n  A = 1\nexcept OSError:\n  pass\nelse:\n  pass\nfinally:\n  pass" },
  { name: "backslashes", code: "A = 1 + \\\n2" },
  { name: "a backslash before a keyword", code: "from math \\\nimport pi as A" },
  { name: "a backslash in a string", code: "A = 'a\\\ndef b(): \\''" },
  { name: "a line of a bracket at the margin", code: "def A():\n  return [\n1,\nB\n]" },
  { name: "a form feed", code: "\fdef A():\n  \f  return 1", piece: "def A():\n  \f  return 1" },
  {
    name: "a comment at the margin",
    code: "def A():\n# it's (\n\n  return '#'  # \\",
    piece: "def A():\n  return '#'",
  },
  { name: "from __future__", code: "from __future__ import annotations as A" },
  { name: "semicolons", code: "A = 'é😀';", piece: "A = 'é😀'" },
  { name: "nested f-strings", code: 'A = f"{f"{"#"}"!r:>{1}} {{ {[\n1][0]:#x} \\N{DIGIT ONE}"' },
  { name: "a raw f-string", code: "A = rf'\\{1}\\''" },
  { name: "soft keywords", code: "match 1:\n  case A: pass" },
  { name: "a long chain", code: `A = 1${" + 1".repeat(400)}` },
  { name: "a number too long to print", code: `A = 0x${"f".repeat(5000)}, 1e999, b'', 1j, ...` },
])("what CPython accepts is kept: $name", ({ code, piece = code }) => {
  const { program, broken } = analyse(`${code}\nZ = 1`);
  expect(broken).toEqual([]);
  expect(program).toMatchObject([{ names: ["A"], code: piece }, { names: ["Z"] }]);
});

test("a byte order mark, CRLF, tabs and repeated statements keep their lines", () => {
  const { program } = analyse(
    "\ufeffA = 1; B = 2\r\n\r\ndef f():\r\n\t# one\r\n\twhile A:\r\n\t\tpass\r\nA = 1; B = 2",
  );
  expect(program.map(({ lines }) => lines)).toEqual([[1], [1], [3, 5, 6], [7], [7]]);
  expect(program[2]).toMatchObject({ from: 3, to: 6, loops: [{ from: 5, to: 6 }] });
});

test.each([
  { name: "brackets", code: `A = ${"(".repeat(5000)}${")".repeat(5000)}` },
  { name: "minus signs", code: `A = ${"-".repeat(20_000)}1` },
  { name: "a sum", code: `A = 1${"+1".repeat(30_000)}` },
  { name: "f-strings", code: `A = ${'f"{'.repeat(3000)}` },
])("$name nested too deeply cost only their statement", ({ code }) => {
  const analysis = analyse(`${code}\n${SOLUTION}`);
  expect(analysis.broken).toMatchObject([{ names: ["A"], line: 1 }]);
  expect(namesIn(analysis)).toEqual(ALL);
});

test("statements past the limit are refused, and the functions above them are kept", () => {
  const analysis = analyse(SOLUTION + "A = 1; ".repeat(3000));
  expect(analysis.broken).toMatchObject([{ message: expect.stringMatching(/more than 3000 statements/) }]);
  expect(namesIn(analysis)).toEqual(ALL);
});
