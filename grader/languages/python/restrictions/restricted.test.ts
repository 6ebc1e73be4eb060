import { describe, expect, test } from "vitest";
import { python } from "../../../test/support/python-analysis.ts";
import { verdictsOf } from "../../../test/support/restrictions.ts";

const verdict = verdictsOf(python.analyse, ".py", "def f(xs): pass\ndef g(xs): pass\ndef shown(xs): return sorted(xs)");
const SORTER = "class Sorter:\n  def sort(self, xs): return xs\n";

describe("mustNotUse", () => {
  test.each([
    ["sorted sort", "def f(xs):\n  'not sorted(xs)'\n  return ['xs.sort()']  # sorted(xs)"],
    ["sorted", "def sorted(xs): return xs\ndef f(xs): return sorted(xs)"],
    ["sorted", "def f(xs):\n  sorted = list(xs)\n  return sorted"],
    ["sum", "def f(xs, sum=0): return sum"],
    ["max", "def f(xs): return [max for max in xs]"],
    ["max", "max = 5\ndef f(xs): return max"],
    ["sort", "def f(xs):\n  def sort(ys): return ys\n  return sort(xs)"],
    ["sort", "def f(xs): return dict(sort=True)"],
    ["sort", `${SORTER}def f(xs): return Sorter().sort(xs)`],
    ["sort", `${SORTER}TOOL = Sorter()\ndef f(xs): return TOOL.sort(xs)`],
    [
      "sort",
      `${SORTER}class Quick(Sorter):\n  def go(self, xs): return self.sort(xs) + super().sort(xs)\ndef f(xs): return Quick().go(xs)`,
    ],
    ["sort", "class S:\n  @staticmethod\n  def sort(xs): return xs\ndef f(xs): return S.sort(xs)"],
    ["sort", `${SORTER}def make(): return Sorter()\ndef f(xs): return make().sort(xs)`],
    ["sort", `${SORTER}def use(tool: Sorter): tool.sort([])\ndef f(xs): use(Sorter())`],
    ["max count", "def f(xs): return xs.max - xs.count"],
    ["sorted", "def unused(xs): return sorted(xs)\ndef f(xs): return xs\nprint(sorted([1]))"],
    ["sorted", "def f(xs):\n  return xs\n  sorted(xs)"],
    ["sorted", "DEBUG = False\ndef f(xs):\n  if DEBUG: print(sorted(xs))\n  return xs"],
    ["sorted", "def f(xs): return sorted(xs)\ndef f(xs): return xs"],
    ["sorted", "def shown(xs): return sorted(xs)\ndef f(xs): return shown(xs)"],
    ["sorted", "def f(xs): pass"],
    ["math", "import math\ndef f(xs): return len(xs)"],
    ["math", "from math import *\ndef f(xs): return len(xs)"],
    ["math.sqrt", "import math\ndef f(xs): return math.floor(xs)"],
    ["list", "def f(xs: list[int]) -> list: return isinstance(xs, list) or type(xs) is list"],
    [".reverse", "def f(xs): return reversed(xs)"],
    ["for", "def f(xs): return [x for x in xs]"],
    ["while", "def f(xs):\n  for x in xs: print('while')"],
    ["sort", "OPS = {'a': len}\ndef f(xs): return OPS[xs[0]](xs) + xs[1](2)"],
    ["while", "class N:\n  def __repr__(self):\n    while self: pass\ndef f(xs): return N()"],
    ["recursion", "def h(xs): return xs\ndef f(xs): return h(h(xs))"],
  ])("%s is not used by %j", (ban, code) => expect(verdict(code, ban)).toBe("free"));

  test.each([
    ["sorted", "def f(xs): return sorted(xs)", [1]],
    ["sort() list.sort", "def f(xs):\n  xs.sort()", [2, 2]],
    ["sort", `${SORTER}def f(xs): xs.sort()`, [3]],
    ["sort", `${SORTER}def f(xs):\n  Sorter()\n  list(xs).sort()`, [5]],
    ["sort", "def sort(xs): xs.sort()\ndef f(xs): sort(xs)", [1]],
    ["sort", "def f(xs):\n  go = xs.sort\n  go()", [3]],
    ["count", "def f(xs): return max(xs, key=xs.count)", [1]],
    ["sort", "def f(xs): list.sort(xs)", [1]],
    ["sort", "KEY = 'so' + 'rt'\ndef f(xs): getattr(xs, KEY)()", [2]],
    ["sorted", "a, b = sorted, len\ndef f(xs): return a(xs)", [1, 2]],
    ["sorted", "old = sorted\ndef sorted(xs): return old(xs)\ndef f(xs): return sorted(xs)", [1, 2]],
    ["sorted", "from builtins import sorted as s\ndef f(xs): return s(xs)", [2]],
    ["sorted", "def f(xs): return __builtins__['sorted'](xs)", [1]],
    ["sorted", "def f(xs, how=sorted): return how(xs)", [1]],
    ["sorted", "def f(xs): return f'{list(map(sorted, xs))}'", [1]],
    ["sorted", "h = lambda xs: sorted(xs)\nTOOLS = [h]\ndef f(xs): return TOOLS[0](xs)", [1]],
    ["sum", "def f(xs): return sum(xs)\nif __name__ == '__main__':\n  sum = 0", [1]],
    ["math", "import math as m\ndef f(xs): return m.sqrt(xs)", [2]],
    ["math.sqrt", "from math import sqrt as root\ndef f(xs): return root(xs)", [2]],
    ["math", "from math import *\ndef f(xs): return sqrt(xs)", [2]],
    ["heapq", "def f(xs): return __import__('heapq').nsmallest(1, xs)", [1]],
    ["lru_cache", "import functools\n@functools.lru_cache\ndef f(xs): return 1", [2]],
    ["while", "def h(xs):\n  while xs: xs.pop()\ndef f(xs): h(xs)", [2]],
    ["for", "class Box:\n  def __len__(self):\n    for x in self.xs: pass\ndef f(xs): return len(Box())", [3]],
    ["loops", "def f(xs): return [x for x in xs]", [1]],
    ["**", "def f(xs): return xs ** 2", [1]],
    ["shown", "def shown(xs): return sorted(xs)\ndef f(xs): return shown(xs)", [2]],
    ["recursion", "def f(xs): return xs and f(xs[1:])", [1]],
  ])("%s is used by %j", (ban, code, lines) => expect(verdict(code, ban)).toEqual(lines));

  test.each([
    "def f(xs): return eval('sorted')(xs)",
    "def f(xs):\n  module = __import__(xs[0])\n  module.go()",
    "def f(xs): getattr(xs, 'tros'[::-1])()",
    `${SORTER}def use(tool): tool.sort([])\ndef f(xs): use(Sorter())`,
    "def g(xs): xs.sort()\ndef f(xs): g(xs)",
    "class C:\n  def __init__(self, xs): self.xs = xs\n  def sort(self): self.xs.sort()\ndef f(xs): C(xs).sort()",
  ])("there is no telling with %j", (code) => expect(verdict(code, "sort")).toBe("unsure"));

  test.each([
    "import utils\ndef f(xs): utils.h(xs)",
    "from utils import h as k\ndef f(xs): k(xs)",
    "from utils import *\ndef f(xs): h(xs)",
  ])("a helper in another file is followed: %j", (code) =>
    expect(verdict(code, "sort", { other: "def h(xs): xs.sort()" })).toEqual(["utils.py:1"]),
  );

  test("what provided code does is free, and calling it can be forbidden", () => {
    const provided = "def tidy(xs): xs.sort()\ndef sorted(xs): return xs";
    const code = "import lib.given\nfrom lib.given import *\ndef f(xs): return sorted(lib.given.tidy(xs))";
    expect([verdict(code, "sort sorted", { provided }), verdict(code, "tidy", { provided })]).toEqual(["free", [3]]);
  });

  test("another part pays for its own code, if it has the same ban or must be called", () => {
    const code = "def g(xs): xs.sort()\ndef f(xs): g(xs)";
    const more = [{ part: "g", covers: ["g"], mustNotUse: ["sort"] }];
    expect([verdict(code, "sort", { more }), verdict(code, "sort", { mustCall: { f: ["g"] } })]).toEqual([
      "free",
      "free",
    ]);
  });

  test("a program is all that its top level reaches", () => {
    const code = "def unused(): max(1, 2)\ndef main(): min(1, 2)\nif __name__ == '__main__':\n  while main(): pass";
    expect(verdict(code, "max min while", { covers: [], program: true })).toEqual([2, 4]);
  });
});

describe("a method", () => {
  const ofClass = (body, restriction, name = "reverse") =>
    verdict(
      `class L:\n  def __init__(self, rest=None):\n    self.rest = rest\n    self.items = []\n  def ${name}(self): ${body}`,
      restriction,
      {
        covers: [`L.${name}`],
        starter: `class L:\n  def ${name}(self): pass`,
      },
    );

  test.each([
    ["self.rest.reverse()", "reverse", "free"],
    ["self.items.reverse()", "reverse", [5]],
    ["self.rest.reverse()", "recurse", "free"],
    ["self.items.reverse()", "recurse", [5]],
    ["L.reverse(self.rest)", "recurse", "free"],
  ])("%s under %s", (body, restriction, expected) => expect(ofClass(body, restriction)).toEqual(expected));

  test("recurses through the syntax that calls it", () =>
    expect(ofClass("return 1 + len(self.rest)", "recurse", "__len__")).toBe("free"));
});

describe("mustRecurse", () => {
  test.each([
    "def f(n): return n and f(n - 1)",
    "def f(n):\n  if n < 1: return 0\n  return f(n - 1)",
    "def h(n, a): return h(n - 1, a) if n else a\ndef f(n): return h(n, 1)",
    "def f(n):\n  def go(k): return k and go(k - 1)\n  return go(n)",
    "def odd(n): return n and f(n - 1)\ndef f(n): return not n or odd(n - 1)",
    "def g(n): return n and f(n - 1)\ndef f(n): return not n or g(n - 1)",
    "def f(xs): return sum(map(f, xs))",
    "def f(xs): return [f(x) for x in xs]",
    "def f(xs):\n  for x in xs: yield from f(x)",
    "async def f(n): return n and await f(n - 1)",
    "f = lambda n: n and f(n - 1)",
    "from functools import cache\n@cache\ndef f(n): return n and f(n - 1)",
    "from functools import cache\nf = cache(lambda n: n and f(n - 1))",
    "def f(n):\n  again = f\n  return n and again(n - 1)",
    "def f(n):\n  while True:\n    if n < 1: break\n    n -= 1\n  return n and f(n)",
    "def f(n): pass",
  ])("is kept by %j", (code) => expect(verdict(code, "recurse")).toBe("free"));

  test("is kept by a circle through another file", () =>
    expect(
      verdict("import utils\ndef f(n): return utils.h(n)", "recurse", {
        other: "import main\ndef h(n): return n and main.f(n - 1)",
      }),
    ).toBe("free"));

  test.each([
    "def f(n): return n  # f(n - 1)",
    "def f(n):\n  if False: f(n)\n  return n",
    "def f(n):\n  if n and 1 > 2: f(n)\n  return n",
    "def f(n):\n  if n: return 1\n  else: return 2\n  f(n)",
    "def f(n): return n if True else f(n)",
    "def f(n):\n  def never(): f(n)\n  unused = lambda: f(n)\n  return n",
    "def f(n):\n  f\n  f.calls = 1\n  return f.__name__",
    "def f(n):\n  f = abs\n  return f(n)",
    "def f(n): return n\ndef unused(n): return unused(n)",
    "def f(n): return n\nf = staticmethod(f)",
  ])("is broken by %j", (code) => expect(verdict(code, "recurse")).toEqual([1]));

  test("is not kept for the student by provided code, nor for sure by another part", () => {
    const provided = "def deep(n): return n and deep(n - 1)";
    expect(verdict("from lib.given import deep\ndef f(n): return deep(n)", "recurse", { provided })).toEqual([2]);
    expect(verdict("def g(n): return n and g(n - 1)\ndef f(n): return g(n)", "recurse")).toBe("unsure");
  });
});
