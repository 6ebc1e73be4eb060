import { expect, test } from "vitest";
import { compile } from "../compile/compile.ts";
import { mutants } from "./mutants.ts";

const SOURCE = `const LIMIT: 3 | 4 = 3;
function at(grid: string[][], row: number, col: number): boolean {
  return row < LIMIT &&
    grid[row][col] === "x";
}
class C {
  m(grid: string[][], a: number, b: number): void {
    if (at(grid, a, b)) grid.pop();
  }
}`;

test.each([
  [1, "LIMIT", "`3` became `2`"],
  [3, "at", "`<` became `<=`"],
  [3, "at", "`row < LIMIT` was dropped"],
  [4, "at", "`grid[row][col]` became `grid[col][row]`"],
  [4, "at", '`"x"` became `""`'],
  [8, "C.m", "`at(grid, a, b)` was negated"],
  [8, "C.m", "`at(grid, a, b)` became `at(grid, b, a)`"],
  [8, "C.m", "`grid.pop();` was dropped"],
])("line %i, in %s: %s", (line, within, change) => {
  expect(mutants(SOURCE)).toContainEqual({ line, within, change, source: expect.any(String) });
});

test("every mutant compiles to other code, and keeps the lines", () => {
  const all = mutants(SOURCE);
  const compiled = all.map(({ source }) => compile(source));
  expect(compiled.flatMap(({ broken }) => broken)).toEqual([]);
  expect(compiled).not.toContainEqual(compile(SOURCE));
  expect(new Set(all.map(({ source }) => source.split("\n").length))).toEqual(new Set([10]));
});

test("a program's own statements are changed, and the names of its modules are not", () => {
  const all = mutants('import "./a";\nconst fs = require("fs");\nif (fs) console.log(fs);');
  expect(all.map(({ line, within, change }) => [line, within, change])).toEqual([
    [3, "the program", "`fs` was negated"],
    [3, "the program", "`console.log(fs);` was dropped"],
  ]);
});
