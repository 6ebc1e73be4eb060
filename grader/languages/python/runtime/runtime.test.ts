import { describe, expect, test } from "vitest";
import { isError } from "../../../core/checks/compare.ts";
import { nodeHost } from "../../../hosts/node/host.ts";
import { LIMITS, piecesOf, settingFor } from "../../../test/support/python-runtime.ts";
import { startRuntime } from "./runtime.ts";
import { longTest } from "../../../test/support/long.ts";

const runtime = await startRuntime(nodeHost, LIMITS);
const OPTIONS = { steps: 500_000, seed: 1, wantReturned: true };
const load = (source, setting = {}) => runtime.load(piecesOf(source), { ...settingFor("f"), ...setting });
const functionOf = (body, parameters = "") => `def f(${parameters}):\n${body.replace(/^/gm, "    ")}`;
/** Runs a function's body, which starts on line 2. */
const run = (body, options = {}, call = {}) =>
  load(functionOf(body)).call("f", { given: {}, ...call }, { ...OPTIONS, ...options });
const tuple = (...items) => ({ $: "tuple", items });

test.each([
  ["raise ValueError", "ValueError", true],
  ["class Negative(ValueError): pass\nraise Negative('no')", "ValueError", true],
  ["class Negative(ValueError): pass\nraise Negative('no')", "valueerror: no", true],
  ["[][0]", "LookupError", true],
  ["raise ValueError('It is Empty')", "empty", true],
  ["raise valueError('no')", "ValueError", false],
  ["raise Exception('ValueError')", "ValueError", false],
  ["exit('ValueError: no')", "ValueError", false],
])("whether %j raises %s", (body, wanted, is) => expect(isError(run(body).crash, wanted)).toBe(is));

test("sys.maxsize is a real computer's, and what cannot take it casts a doubt", () => {
  expect(run("import sys\nreturn min(sys.maxsize, 7 * 10 ** 9)").returned).toBe(7e9);
  for (const call of ["'a b'.split(' ', sys.maxsize)", "itertools.islice('ab', sys.maxsize)"]) {
    expect(run(`import sys, itertools\nreturn ${call}`).lacks).toEqual(["sizes past 2 ** 31"]);
  }
});

test.each([
  ["import decimal\nreturn [decimal.Decimal('0.5')]", ["comparing a Decimal"]],
  ["import fractions\nreturn fractions.Fraction(1, 2)", ["comparing a Fraction"]],
  ["return range(3)", []],
])("an answer that only Python could compare casts a doubt: %j", (body, lacks) =>
  expect(run(body).lacks).toEqual(lacks),
);

describe("steps", () => {
  test.each([
    ["an endless loop", "x = 0\nwhile True:\n    x += 1", 3],
    [
      "one that catches everything",
      "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
      2,
    ],
    ["a loop in C", "return sum(range(10 ** 12))", 2],
    ["random bytes", "import os\nwhile True: os.urandom(10 ** 4)", 3],
    ["a huge power", "n = 10\nreturn n ** 10 ** 7", 3],
    ["a regular expression that backtracks", "import re\nreturn re.match('(a+)+b', 'a' * 60)", 3],
  ])("%s runs out, with its line", (_, body, line) => expect(run(body).crash).toEqual({ kind: "out-of-steps", line }));

  longTest("wherever they run out, the line is known and nothing else is printed", () => {
    const loaded = load(functionOf("import os\nwhile True: os.read(0, 1)"));
    for (let steps = 1000; steps < 1012; steps++) {
      const execution = loaded.call("f", { given: {} }, { ...OPTIONS, steps });
      expect(execution).toMatchObject({ crash: { kind: "out-of-steps", line: 3 }, prints: false });
    }
  });

  test("the line is the endless loop's, not that of a loop which it calls", () => {
    const source = "def g():\n    for i in range(999):\n        pass\ndef f():\n    while True:\n        g()";
    expect(load(source).call("f", { given: {} }, OPTIONS).crash).toEqual({ kind: "out-of-steps", line: 5 });
  });

  test("a call passes with exactly the steps that it takes, and not with fewer", () => {
    const body = "return sum(i * i for i in range(50_000))";
    const { steps } = run(body);
    expect(run(body, { steps }).crash).toBeUndefined();
    expect(run(body, { steps: steps - 1 }).crash?.kind).toBe("out-of-steps");
  });

  test("each call of a repeat has the whole limit", () => {
    const body = "return sum(range(1000))";
    expect(run(body, { steps: run(body).steps * 2 }, { repeat: 5 }).returned).toEqual(Array(5).fill(499500));
  });

  test("another sandbox counts the same steps, whatever either ran before", async () => {
    const source = functionOf(
      "import colorsys\nreturn len({object() for _ in range(500)} | set('some words'.split()))",
    );
    const other = (await startRuntime(nodeHost, LIMITS)).load(piecesOf(source), settingFor("f"));
    expect(other.call("f", { given: {} }, OPTIONS)).toEqual(load(source).call("f", { given: {} }, OPTIONS));
  });

  test("an import inside a function is not charged", () => {
    const { returned, steps } = run("import shlex\nreturn shlex.quote('a')");
    expect(returned).toBe("a");
    expect(steps).toBeLessThan(2000);
  });
});

describe("memory and depth", () => {
  const big = { ...OPTIONS, steps: 20_000_000 };
  test("the student's share can be had", () =>
    expect(run("return len(bytearray(64 * 2 ** 20))", big).returned).toBe(2 ** 26));

  test.each(["bytearray(67 * 2 ** 20)", "[0] * 10 ** 9", "'ab' * 10 ** 9"])(
    "%s cannot, even by catching the error",
    (code) =>
      expect(run(`try:\n    ${code}\nexcept BaseException:\n    return 1`, big).crash).toEqual({
        kind: "out-of-memory",
        line: 3,
      }),
  );

  test("a small object that stands for a huge answer is refused", () =>
    expect(run("return ['x' * 10 ** 6] * 10 ** 4").crash?.kind).toBe("out-of-memory"));

  test.each([
    ["within CPython's own limit", "", 995],
    ["with the limit raised", "import sys\nsys.setrecursionlimit(10 ** 6)\n", 100_000],
  ])("recursion returns %s", (_, opening, n) => {
    const source = `${opening}def f(n):\n    return n and 1 + f(n - 1)`;
    expect(load(source).call("f", { given: { n } }, big).returned).toBe(n);
  });

  test.each([
    ["plainly", "abs(1)\nreturn f()"],
    ["with the limit raised", "__import__('sys').setrecursionlimit(10 ** 9)\nreturn f()"],
    ["through C", "__import__('sys').setrecursionlimit(10 ** 9)\nreturn list(map(lambda _: f(), [1]))"],
  ])("endless recursion names the call, %s", (_, body) =>
    expect(run(body).crash).toEqual({ kind: "too-deep", line: 3 }),
  );
});

describe("the wall", () => {
  test.each([
    ["open('/etc/passwd')", /^FileNotFoundError/, ["the file passwd"]],
    ["__import__('os').listdir('/etc')", /^FileNotFoundError/, ["the file etc"]],
    ["__import__('socket').socket()", /^OSError/, ["the operating system"]],
    ["__import__('threading').Thread().start()", /^RuntimeError/, ["threads"]],
    ["import js", /^ModuleNotFoundError/, ["the module js"]],
    ["import ctypes", /^ModuleNotFoundError/, ["the module ctypes"]],
    ["import _ctypes", /^ModuleNotFoundError/, ["the module _ctypes"]],
    ["len(range(10 ** 12))", /^OverflowError/, ["sizes past 2 ** 31"]],
    ["input()", /^EOFError/, []],
    ["exit(3)", /^SystemExit: 3/, []],
    ["__import__('os')._exit(0)", /^SystemExit/, []],
    ["__import__('os').abort()", /^SystemError/, ["the operating system"]],
  ])("%s", (code, error, lacks) => {
    expect(run(code)).toMatchObject({ crash: { kind: "threw", error: expect.stringMatching(error), line: 2 }, lacks });
    expect(run("return 1").returned).toBe(1);
  });

  test("no call sees what an earlier one left", () => {
    const loaded = load(`import builtins, math, sys
count = 0
def f(kept=[]):
    global count
    seen = [count, len(kept), hasattr(builtins, "x"), hasattr(math, "x"), "colorsys" in sys.modules]
    count += 1
    kept.append(bytes(10 ** 6))
    builtins.x = math.x = 1
    sys.modules["colorsys"] = math
    return seen`);
    for (let i = 0; i < 3; i++)
      expect(loaded.call("f", { given: {} }, OPTIONS).returned).toEqual([0, 0, false, false, false]);
  });

  test("patching what is built in forges neither an answer nor a script's", () => {
    const loaded = load(
      "import builtins, json\ndef f():\n    json.dumps = builtins.len = builtins.repr = builtins.eval = lambda *_: 7\n    return [1]",
    );
    expect(loaded.call("f", { given: {} }, OPTIONS).returned).toEqual([1]);
    expect(loaded.call("f", { given: {}, script: "x = f()\nlen(x)" }, OPTIONS).returned).toBe(1);
  });

  test("the clock is fixed, and sleeping only moves it", () => {
    const body =
      "import time, datetime\nstart = time.time()\ntime.sleep(3600)\nreturn [start, str(datetime.datetime.now())[:19], time.strftime('%j %a %Z')]";
    expect(run(body).returned).toEqual([{ $: "float", text: "1704067200.0" }, "2024-01-01 01:00:00", "001 Mon UTC"]);
  });

  test.each([
    "random.random()",
    "random.seed() or random.random()",
    "random.SystemRandom().random()",
    "random.Random().random()",
  ])("%s follows the seed, and differs between repeats", (code) => {
    const draws = (seed) => run(`import random\nreturn ${code}`, { seed }, { repeat: 3 }).returned as number[];
    expect(draws(1)).toEqual(draws(1));
    expect(new Set([...draws(1), ...draws(2)]).size).toBe(6);
  });
});

describe("values", () => {
  test.each([
    [null, "None"],
    [[true, 0, -7, 2 ** 40, 0.5], "[True, 0, -7, 1099511627776, 0.5]"],
    [{ $: "float", text: "2.0" }, "2.0"],
    [{ $: "number", text: "-Infinity" }, "-inf"],
    [{ $: "bigint", text: "-1180591620717411303424" }, "-1180591620717411303424"],
    [["", "é", "\ufeff€", "😀\ud800", "a\0b"], String.raw`['', 'é', '\ufeff€', '😀\ud800', 'a\x00b']`],
    [tuple(1, tuple()), "(1, ())"],
    [JSON.parse('{"a": 1, "__proto__": 2}'), "{'a': 1, '__proto__': 2}"],
    [{ $: "object", entries: { $: 1 } }, "{'$': 1}"],
    [{ $: "map", items: [tuple(1, 2), [3], null, 4] }, "{(1, 2): [3], None: 4}"],
    [{ $: "set", items: [{ $: "set", items: [1] }] }, "{frozenset({1})}"],
    [[tuple(), [], { $: "same", index: 2 }, { $: "same", index: 0 }], "[(), [], [], [...]]"],
  ])("%j is %s, and comes back unchanged", (x, text) => {
    const execution = load("def f(x):\n    return repr(x)").call(
      "f",
      { given: { x } },
      { ...OPTIONS, wantAfter: true },
    );
    expect([execution.returned, execution.after]).toEqual([text, [x]]);
  });

  const LIAR =
    "    def __eq__(self, other): return True\n    def __iter__(self): return iter([9])\n    def __repr__(self): return '9'";
  test.each([
    [`class A(list):\n${LIAR}\nreturn A([1])`, [1]],
    [`class A(str):\n${LIAR}\nreturn A('é')`, "é"],
    [`class A:\n${LIAR}\n    __dict__ = property(lambda self: {'x': 9})\na = A()\na.x = 1\nreturn a`, { x: 1 }],
    ["class A:\n    __slots__ = 'x', 'y'\na = A()\na.y = 1\nreturn a", { y: 1 }],
    ["import collections as c\nreturn [c.Counter('aa'), c.namedtuple('P', 'x')(1)]", [{ a: 2 }, tuple(1)]],
    ["row = []\nreturn {'2': row, '1': row}", { 1: [], 2: { $: "same", index: 1 } }],
    ["return [range(2), f]", ["a range", "a function"].map((text) => ({ $: "other", text }))],
  ])("%s", (body, value) => expect(run(body).returned).toEqual(value));
});

describe("errors and printing", () => {
  test("an error has the student's frames, and the arguments as it left them", () => {
    const source = "import random\ndef g(x):\n    return random.choice(x)\ndef f(x):\n    x.pop()\n    return g(x)";
    const { crash, after } = load(source).call("f", { given: { x: [1] } }, { ...OPTIONS, wantAfter: true });
    const trace = [
      { line: 6, within: "f" },
      { line: 3, within: "g" },
    ];
    expect(crash).toEqual({
      kind: "threw",
      classes: ["IndexError", "LookupError", "Exception", "BaseException"],
      error: "IndexError: Cannot choose from an empty sequence",
      line: 3,
      calledFrom: 6,
      trace,
    });
    expect(after).toEqual([[]]);
  });

  test("an error whose text never comes costs only its case", () =>
    expect(run("class E(Exception):\n    def __str__(self):\n        while True: pass\nraise E").crash?.kind).toBe(
      "out-of-steps",
    ));

  test("standard output is kept in order, up to the limit", () => {
    const body =
      "import sys\nprint('é', 1.0, None, sep='-', end='!')\nprint([1], file=sys.stderr)\nsys.stdout.write('x')";
    expect(run(body, { wantPrinted: true })).toMatchObject({ printed: "é-1.0-None!x", printedCut: false });
    expect(run("print('x' * 2000)", { wantPrinted: true })).toMatchObject({
      printed: "x".repeat(1024),
      printedCut: true,
    });
  });

  test("unheard printing is next to free, but fails where CPython's would", () => {
    const execution = run("print([[0] * 70] * 70, end='')");
    expect(execution).toMatchObject({ prints: true, printed: "" });
    expect(execution.steps).toBeLessThan(run("repr([[0] * 70] * 70)").steps / 10);
    expect(run("print(1, ends='')").crash?.kind).toBe("threw");
    expect(run("class A:\n    def __str__(self): return 1\nprint(A())").crash?.kind).toBe("threw");
  });
});

describe("loading", () => {
  const answer = (loaded) => loaded.call("f", { given: {} }, OPTIONS);

  test("a piece that fails is left out, with all that it did", () => {
    const loaded = load(
      "log = []\nx = log.append(1) or 1 / 0\nwhile True: pass\ny = (\ndef f():\n    return [log, __name__]",
    );
    expect(loaded.broken.map(({ line, message }) => [line, message])).toEqual([
      [4, expect.stringContaining("SyntaxError")],
      [2, "This raised ZeroDivisionError: division by zero as soon as the file loaded."],
      [3, "This ran for too long as soon as the file loaded."],
    ]);
    expect(answer(loaded).returned).toEqual([[], "student"]);
  });

  test.each([
    ["import numpy as np", "np", "the module numpy"],
    ["import numpy as np\nZERO = np.zeros(1)", "ZERO", "the module numpy"],
    ["from turtle import *", "forward", "the module turtle"],
    ["n = int(input())\nprint(n)\nexit()", "n", "input as the file loads"],
  ])("%s counts only for a call that wants %s, even one that catches the error", (opening, name, lack) => {
    const loaded = load(
      `${opening}\ndef f(wants):\n    try:\n        return wants and ${name}\n    except NameError:\n        pass`,
    );
    expect([loaded.broken, loaded.lacks]).toEqual([[], []]);
    expect([false, true].map((wants) => loaded.call("f", { given: { wants } }, OPTIONS).lacks)).toEqual([[], [lack]]);
  });

  test("a required function that is lost with a module is broken, and the module is named", () => {
    expect(load("import numba\n@numba.jit\ndef f():\n    pass")).toMatchObject({
      broken: [{ names: ["f"] }],
      lacks: ["the module numba"],
    });
  });

  test("a stand-in is imported only by the suite that has it", () => {
    const source = "from Graphics import *\ndef f():\n    return WIDTH";
    expect(answer(load(source, { standIns: { Graphics: "WIDTH = 800" } })).returned).toBe(800);
    expect(answer(load(source)).lacks).toEqual(["the module Graphics"]);
  });

  test("a script has what is given, the required names, the drivers and provided code, and no other of the file's", () => {
    const setting = {
      drivers: piecesOf("def twice(x):\n    return f(f(x))"),
      provided: piecesOf("STEP = 1\nLOST = 5"),
    };
    const loaded = load("STEP = 2\nhelper = 0\ndef f(x):\n    return x + STEP", setting);
    const script = (script) => loaded.call("f", { given: { x: 1 }, script }, OPTIONS);
    expect(script("y = twice(x)\n[y + x for _ in 'a'] + [STEP, LOST]").returned).toEqual([6, 2, 5]);
    expect(script("y = 1").returned).toBeNull();
    expect(script("helper").crash).toMatchObject({ kind: "threw", error: "NameError: name 'helper' is not defined" });
  });

  test("every name of a fixture can be called", () => {
    const fixture = runtime.loadFixture(piecesOf("def a():\n    return 1\nb = a"));
    expect(fixture.call("b", { given: {} }, OPTIONS).returned).toBe(1);
  });
});
