import { expect, test } from "vitest";
import { python, SOLUTION } from "../../../test/support/python-analysis.ts";

const bodies = (code) => python.mutants(`def f(a, b):\n  ${code}`).map(({ source }) => source.split("\n  ")[1]);

test.each([
  { code: "return a < b", mutants: ["return a <= b", "return a >= b"] },
  { code: "return (a) // b", mutants: ["return (a) / b", "return (a) % b"] },
  { code: "return not a", mutants: ["return a"] },
  { code: "return a not in b", mutants: ["return a in b"] },
  { code: "return a or b", mutants: ["return a and b", "return False or b", "return a or False"] },
  { code: "return range(a)", mutants: ["return range(1, a)", "return range(a - 1)"] },
  { code: "return a[b:]", mutants: ["return a[b + 1:]"] },
  { code: "return a[::-1]", mutants: ["return a[::-2]"] },
  { code: "return a[b][c]", mutants: ["return a[c][b]"] },
  { code: "return max(a)", mutants: ["return min(a)"] },
  { code: "a[b] = True", mutants: ["pass", "a[b] = False"] },
  { code: "raise ValueError('No.')", mutants: ["pass"] },
  { code: "'A docstring.'", mutants: [] },
  { code: "return [a] * b", mutants: [] },
])("$code", ({ code, mutants }) => expect(bodies(code)).toEqual(mutants));

test("every mutant compiles, and its lines are numbered as before", () => {
  const source = `${SOLUTION}\ndef g(a):\n  a.go(1,\n    f"{a + 1} left")\n  if (a and  # why\n    a.b(\n2)): return a - -1, a ** 0\n  return a`;
  const mutants = python.mutants(source);
  expect(mutants.map(({ within }) => within)).toEqual(expect.arrayContaining(["BLANK", "Timer.elapsed", "g"]));
  for (const mutant of mutants) {
    expect(python.compile(mutant.source).broken, mutant.change).toEqual([]);
    expect(mutant.source.split("\n")).toHaveLength(source.split("\n").length);
  }
});

test("a program's own statements are changed, but not its main guard", () => {
  const made = python.mutants("import sys\nif __name__ == '__main__':\n  n = len(sys.argv) > 1");
  expect(made.map(({ within, line }) => [within, line])).toEqual(Array(4).fill(["the program", 3]));
});

test("no mutant is made of a declaration that is not wanted", () => {
  const made = python.mutants("def add(a): return a + 1\ndef draw(a): return a - 1", (name) => name === "add");
  expect(new Set(made.map(({ within }) => within))).toEqual(new Set(["add"]));
});
