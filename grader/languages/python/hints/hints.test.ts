import { expect, test } from "vitest";
import { analyse } from "../../../test/support/python-analysis.ts";

/** The hints for a cellAt with this body, which starts on line 2. */
function hintsFor(body, below = "") {
  const { hints, broken } = analyse(`def cellAt(grid, row, col):\n${body.replace(/^/gm, "  ")}\n${below}`);
  expect(broken).toEqual([]);
  return hints.get("cellAt");
}
const AT = "def at(g, r): return g[r]";

test.each([
  { name: "multiplied rows", body: "return [[0] * col] * row", says: /same list/ },
  { name: "a multiplied row", body: "a = [0] * col\nreturn row * [a]", line: 3, says: /same list/ },
  { name: "one row, appended", body: "a = []\nfor r in grid:\n  grid.append(a)", line: 4, says: /same list, a/ },
  { name: "one row in a comprehension", body: "a = [0]\nreturn [a for r in grid]", line: 3, says: /same list, a/ },
  {
    name: "an index less 1",
    body: "return grid[row - 1] == grid[row]",
    says: /`row - 1` can be below 0/,
    only: "wrong",
  },
  {
    name: "only the far edge tested",
    body: "if row < len(grid): return grid[row - 1]\nreturn grid[row]",
    says: /below 0/,
    only: "wrong",
  },
  {
    name: "a range",
    body: "for r in range(row - 1, row + 2): print(grid[r], end='')\nreturn 1",
    says: /below 0/,
    only: "wrong",
  },
  { name: "offsets", body: "return sum(grid[row + d] for d in (-1, 1))", says: /`row \+ d`/, only: "wrong" },
  { name: "an index passed on", body: "return at(grid, row - 1), row + 1", below: AT, says: /below 0/, only: "wrong" },
  { name: "is with a joined string", body: 'return grid[row] is col + "*"', says: /write ==/ },
  { name: "or with a lone value", body: 'return grid[row] == "C " or "M "', says: /^"M " stands alone/ },
  { name: "print for return", body: "print(grid[row])", says: /write `return`/, only: "none" },
  {
    name: "print on one path",
    body: "if row: return 1\nelse: print(2)",
    line: 3,
    says: /write `return`/,
    only: "none",
  },
  { name: "no return False", body: "if row: return True", says: /return False/, only: "none-for-false" },
  { name: "a bare return", body: "if row: return\nreturn True", says: /nothing after it/, only: "none-for-false" },
  { name: "is", body: "return grid[row] is 'C*'", says: /write ==/ },
  { name: "is not", body: "return row is not BIG", below: "BIG = 1000", says: /write !=/ },
  { name: "randint to a size", body: "return random.randint(0, row)", says: /`randrange\(row\)`/ },
  { name: "randint to a length", body: "return grid[randint(0, len(grid))]", says: /both of its bounds/ },
  { name: "a hidden built-in", body: "len = len(grid)\nreturn len", says: /hides Python's own len/, only: "threw" },
  {
    name: "one hidden at the top",
    body: "return sum(grid)",
    below: "sum = 0",
    line: 3,
    says: /own sum/,
    only: "threw",
  },
  { name: "a hidden helper", body: "at = at(grid, row)\nreturn at", below: AT, says: /the function at/, only: "threw" },
  { name: "== for =", body: "grid[row] == 0\nreturn 1", says: /write one =/ },
  { name: "a helper's mistake", body: "return go()", below: "def go(): return [[]] * 2", line: 3, says: /same list/ },
  { name: "a global", body: "seen.add(row)\nreturn 1", below: "seen = set()", line: 4, says: /line 2 does to it/ },
  {
    name: "the stub below it",
    body: "return 1",
    below: "def cellAt(g, r, c): return 0",
    line: 3,
    says: /on line 1, and again/,
  },
  {
    name: "another name",
    body: "return 0",
    below: "def cell_at(g, r, c): return 1",
    line: 3,
    says: /cell_at takes the same/,
  },
])("$name", ({ body, below, line = 2, says, only }) => {
  expect(hintsFor(body, below)).toEqual([{ line, message: expect.stringMatching(says), only }]);
});

test.each([
  { name: "a multiplied number", body: "return [[0] * col for r in range(row)], [col] * row" },
  { name: "a new row each time", body: "for r in grid:\n  a = []\n  grid.append(a)" },
  { name: "a row that is made again", body: "a = []\nfor r in grid:\n  grid.append(a)\n  a = []" },
  { name: "a copy of a row", body: "a = []\nfor r in grid: grid.append(a[:])" },
  { name: "the last element", body: "return grid[-1], grid[len(grid) - 1]" },
  { name: "a tested index", body: "return row > 0 and grid[row - 1] == grid[row]" },
  { name: "a named edge", body: "top = 0\nreturn row - 1 >= top and grid[row - 1] == grid[row]" },
  { name: "a range that counts down", body: "return [grid[r] == grid[row] for r in range(row - 1, -1, -1)]" },
  { name: "a number that counts from 1", body: "return grid[row - 1]" },
  { name: "a tested sum", body: "return [grid[row + d] for d in (-1, 1) if 0 <= row + d < len(grid)]" },
  { name: "a tested variable", body: "return [grid[r] for r in range(row - 1, row + 2) if r in range(len(grid))]" },
  { name: "a clamped range", body: "return [grid[r] for r in range(max(0, row - 1), row + 2)]" },
  {
    name: "a test in a helper",
    body: "return ok(row - 1) and grid[row - 1] == grid[row]",
    below: "def ok(r): return r >= 0",
  },
  {
    name: "a helper that tests",
    body: "return at(grid, row - 1), row + 1",
    below: "def at(g, r): return r >= 0 and g[r]",
  },
  { name: "a count from 1", body: "return [grid[r - 1] == grid[r] for r in range(1, row)]" },
  { name: "a choice between values", body: 'return row == 1 and "one" or "other"' },
  { name: "a print on the way", body: "print(row)\nreturn 1" },
  { name: "a return on every path", body: "if row: return True\nelse: return False" },
  { name: "is where it works", body: "return row is None or col is 0 or grid is True or grid[0] is '*' or row is col" },
  { name: "randint one short", body: "return randint(0, row - 1), randint(1, row), randint(0, 5)" },
  { name: "randint for a place to insert", body: "grid.insert(randint(0, len(grid)), 1)" },
  { name: "a built-in's name that is not called", body: "sum = 0\nreturn sum" },
  { name: "another required function's mistake", body: "return wipe(grid)", below: "def wipe(g): return [[]] * 2" },
])("no hint for $name", ({ body, below }) => expect(hintsFor(body, below)).toEqual([]));
