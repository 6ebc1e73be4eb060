import { describe, expect, test } from "vitest";
import { TRACE_LIMITS } from "../../core/model/recorder.ts";
import { traced } from "../support/tracing.ts";

const ts = (code, call) => traced({ "main.ts": code }, call);
const py = (code, call) => traced({ "main.py": code }, call);

describe("TypeScript", () => {
  test("lines, conditions, calls, errors and the globals that change", async () => {
    const code = `let odd = 0;
const LIMIT = 1;
class Box { n = 0; add(k: number) {
  this.n += k; } }
export function f(xs: number[]) {
  for (let i = 0; i < LIMIT; i++) {
    if (xs[i] > 5) odd--;
    else if (xs[i] > 0) odd++;
  }
  xs.forEach((x) => new Box().add(x));
  try {
    g(null);
  } catch {
    return odd;
  }
}
function g(o: any) {
  return o.x;
}`;
    expect((await ts(code, { given: { xs: [1] } })).lines()).toEqual([
      "call 5 f | xs=[1] | odd=0",
      "line 6 | xs=[1] | odd=0",
      "line 7 true | xs=[1] i=0 | odd=0",
      "line 8 false | xs=[1] i=0 | odd=0",
      "line 8 true | xs=[1] i=0 | odd=0",
      "line 6 | xs=[1] i=0 | odd=1",
      "line 10 false | xs=[1] | odd=1",
      "  call 10 <callback of forEach> | x=1 | odd=1",
      "    call 3 Box.add | k=1 this=Box { n: 0 } | odd=1",
      "    line 4 | k=1 this=Box { n: 0 } | odd=1",
      "    return 4 undefined | k=1 this=Box { n: 1 } | odd=1",
      "  return 10 undefined | x=1 | odd=1",
      "line 12 | xs=[1] | odd=1",
      "  call 17 g | o=null | odd=1",
      "  line 18 | o=null | odd=1",
      `  throw 18 "TypeError: cannot read property 'x' of null" | o=null | odd=1`,
      `throw 12 "TypeError: cannot read property 'x' of null" | xs=[1] | odd=1`,
      "line 14 | xs=[1] | odd=1",
      "return 14 1 | xs=[1] | odd=1",
      "end 14 | xs=[1] | odd=1",
    ]);
  });

  test("a program of two files that awaits what is typed", async () => {
    const files = {
      "main.ts": `import { ask } from "./ask.ts";\nlet who = await ask();\nwho += "!";`,
      "ask.ts": `import { createInterface } from "node:readline/promises";
export async function ask() {
  const rl = createInterface({ input: process.stdin, output: process.stdout });
  return await rl.question("Name? ");
}`,
    };
    const { lines, trace } = await traced(files, { program: true, stdin: ["Al"] });
    expect(lines()).toEqual([
      "line 2",
      "  call ask.ts 2 ask",
      "  line ask.ts 3",
      "  line ask.ts 4 | rl=<a readline interface>",
      "  pause ask.ts 4 | rl=<a readline interface>",
      "pause 2",
      "resume ask.ts 4 | rl=<a readline interface>",
      'return ask.ts 4 "Al" | rl=<a readline interface>',
      "resume 2",
      'line 3 |  | who="Al"',
      'end 3 |  | who="Al!"',
    ]);
    expect([0, 4, 6].map((at) => trace.steps[at].heard[0])).toEqual([0, 1, 2]);
  });

  test.each([
    ["a getter", "{ get a() { return ++seen; } }", "{ a: <a getter> }"],
    [
      "a proxy",
      "new Proxy({}, { ownKeys() { seen++; return []; }, getPrototypeOf() { seen++; return null; } })",
      "<a proxy>",
    ],
    ["a proxy of an array", "[new Proxy([1], { get() { return ++seen; } })]", "[<a proxy>]"],
    ["toJSON and toString", "new (class A { toJSON() { seen++; } toString() { seen++; } })()", "A {}"],
    ["an error with a getter", "new (class E extends Error { get message() { seen++; return 'm'; } })()", "<Error>"],
    [
      "a set with its own ways",
      "new (class S extends Set { forEach() { seen++; } get size() { return ++seen; } })([1])",
      "new Set([1])",
    ],
    ["an iterator", "new Map([[1, [2]]]).keys()", "{}"],
    ["a map", "new Map([[1, [-0]]])", "new Map([[1, [-0]]])"],
    ["a circle", "((a: any[]) => (a.push(a), a))([])", "[<itself>]"],
    ["a stray key", "Object.assign([1, , 2], { [-1]: 3 })", "[1, <empty>, 2, -1: 3]"],
    ["a typed array", "new Uint8Array(2)", "[0, 0]"],
    ["a date and a pattern", "[new Date(0), /a/]", "[<1970-01-01T00:00:00.000Z>, </a/>]"],
  ])("%s is shown with none of its code run", async (_, made, shown) => {
    const found = await ts(`let seen = 0;\nexport function f() {\n  const x: any = ${made};\n  return seen;\n}`);
    expect(found.lines().at(-2)).toBe(`return 4 0 | x=${shown}`);
  });

  test.each([
    [
      "labels",
      "let n = 0; a: for (let i = 0; i < 3; i++) b: for (;;) { n++; if (i) continue a; break b; } return n;",
      "3",
    ],
    ["a switch", "switch (1 as number) { case 0: let y = 1; case 1: y2(); default: return 2; } function y2() {}", "2"],
    ["do and while", "let n = 0; do n++; while (n < 2); while (n++, n < 5); return n;", "5"],
    ["finally", "try { return 1; } finally { return 2; }", "2"],
    ["a bare return", "for (const k in { a: 1 }) if (k) return; return 1;", "undefined"],
    ["an object from an arrow", "return [1].map((a) => ({ a })).map(({ a }, i = 0, ...rest) => a + i)[0];", "1"],
    ["arrows in arrows", "const add = (a: number) => (b: number) => a + b; return add(1)(2);", "3"],
    ["names", "const g = () => 0, h = function () {}; return g.name + h.name;", '"gh"'],
    [
      "a variable before it exists",
      "const g = () => { if (!g) return late; return 1; }; const a = g(), late = 2; return a;",
      "1",
    ],
    [
      "this before super",
      "class A { a = 1 } class B extends A { constructor(public b = 2) { super(); } static { } } return new B();",
      "B { a: 1, b: 2 }",
    ],
    ["generators", "function* g() { yield; yield* [1]; return yield 2; } return [...g()];", "[undefined, 1, 2]"],
    [
      "for await",
      "async function* g() { yield 1; } let n = 0; for await (const x of g()) n += await x; return n;",
      "1",
    ],
    ["a rejection", "try { await Promise.reject(4); } catch (e) { return e; }", "4"],
    ["a name declared twice", "function g() { function h() {} var h: any = 1; return h; } return g();", "1"],
    ["an enum and a template", "enum E { A } return `${[E.A].map((a) => a)}\n`;", '"0\\n"'],
    [
      "replaced built-ins",
      "Map.prototype.get = JSON.stringify = Array.prototype[Symbol.iterator] = null as any; const a = [{}]; return 1;",
      "1",
    ],
  ])("%s", async (_, body, answer) => {
    const { lines, diverged, failure } = await ts(`export async function f() {\n${body}\n}`);
    expect({ diverged, failure }).toEqual({});
    expect(
      lines()
        .at(-2)
        .split(" | ")[0]
        .replace(/^return \d+ (true |false )?/, ""),
    ).toBe(answer);
  });

  test("code that calls the tracer itself cannot make the trace large", async () => {
    const { trace } = await ts(
      "export function f() {\n  const long = 'x'.repeat(1e5);\n  for (let i = 0; i < 50; i++) (globalThis as any).$dozenTrace?.enters(long, long, 0, 1, []);\n}",
    );
    expect(trace.calls).toHaveLength(51);
    expect(JSON.stringify(trace).length).toBeLessThan(1e5);
  });

  test("code that reads its own text is said to end differently", async () => {
    const found = await ts("export function f() {\n  console.log(String(f).length);\n}");
    expect(found.diverged).toBe(true);
  });
});

describe("Python", () => {
  test("lines, conditions, calls, errors and the globals that change", async () => {
    const code = `odd = 0
LIMIT = 1
class Box:
    def __init__(self):
        self.n = 0
def f(xs):
    global odd
    for i in range(LIMIT):
        if xs[i] > 5:
            odd -= 1
        elif xs[i] > 0:
            odd += 1
    try:
        g(Box())
    except AttributeError:
        return odd
def g(o):
    return o.x`;
    const error = `"AttributeError: 'Box' object has no attribute 'x'"`;
    expect((await py(code, { given: { xs: [1] } })).lines()).toEqual([
      "call 6 f | xs=[1] | odd=0",
      "line 8 | xs=[1] | odd=0",
      "line 9 | xs=[1] i=0 | odd=0",
      "line 11 false | xs=[1] i=0 | odd=0",
      "line 12 true | xs=[1] i=0 | odd=0",
      "line 8 | xs=[1] i=0 | odd=1",
      "line 13 | xs=[1] i=0 | odd=1",
      "line 14 | xs=[1] i=0 | odd=1",
      "  call 4 Box.__init__ | self=Box() | odd=1",
      "  line 5 | self=Box() | odd=1",
      "  return 5 None | self=Box(n=0) | odd=1",
      "  call 17 g | o=Box(n=0) | odd=1",
      "  line 18 | o=Box(n=0) | odd=1",
      `  throw 18 ${error} | o=Box(n=0) | odd=1`,
      `throw 14 ${error} | xs=[1] i=0 | odd=1`,
      "line 15 | xs=[1] i=0 | odd=1",
      "line 16 | xs=[1] i=0 | odd=1",
      "return 16 1 | xs=[1] i=0 | odd=1",
      "end 16 | xs=[1] i=0 | odd=1",
    ]);
  });

  test("a program of two files, with a generator and what is typed", async () => {
    const files = {
      "main.py": 'from ask import names\nfor who in names():\n    who += "!"',
      "ask.py": 'def names():\n    yield input("Name? ")',
    };
    expect((await traced(files, { program: true, stdin: ["Al"] })).lines()).toEqual([
      "line 1",
      "line 2",
      "  call ask.py 1 names",
      "  line ask.py 2",
      '  pause ask.py 2 "Al"',
      'line 3 |  | who="Al"',
      'line 2 |  | who="Al!"',
      "  resume ask.py 2",
      "  return ask.py 2 None",
      'end 2 |  | who="Al!"',
    ]);
  });

  test.each([
    ["an object that watches", "Nosy()", "Nosy()"],
    ["a list that watches", "type('L', (list, Nosy), {'__iter__': note, '__len__': note})([1])", "[1]"],
    ["an error that watches", "type('E', (Exception,), {'__str__': note})('why')", "<E: why>"],
    ["a deque", "collections.deque([(1, 2.0)])", "deque([(1, 2.0)])"],
    ["a dict", "collections.defaultdict(note, {2: {3}, '1': range(2)})", '{2: {3}, "1": <range(0, 2)>}'],
    ["an iterator", "map(note, [1])", "<a map>"],
    ["a member of an enum", "enum.Enum('Colour', 'RED').RED", "<Colour.RED>"],
    ["a huge number", "10 ** 5000", "<a very large int>"],
  ])("%s is shown with none of its code run", async (_, made, shown) => {
    const found = await py(`import collections, enum
seen = []
def note(*args):
    seen.append(1)
class Nosy:
    __repr__ = __str__ = __eq__ = __getattribute__ = __bool__ = note
    size = property(note)
def f():
    x = ${made}
    return len(seen)`);
    expect(found.lines().at(-2)).toBe(`return 10 0 | x=${shown}`);
  });
});

describe.each([
  {
    run: ts,
    endless: "export function f() {\n  let n = 0;\n  while (true) n++;\n}",
    deep: "export function f(): number {\n  return f() + 1;\n}",
    large:
      "export function f() {\n  const a = Array(1e5).fill('x'.repeat(400));\n  for (let i = 0; ; i++) a[0] = i;\n}",
    random: "export function f() {\n  const n = Math.random();\n  if (n > 0.9) throw new Error(`${n}`);\n}",
  },
  {
    run: py,
    endless: "def f():\n    n = 0\n    while True:\n        n += 1",
    deep: "def f():\n    return f() + 1",
    large: "def f():\n    a = ['x' * 400] * 10**5\n    for i in range(10**9):\n        a[0] = i",
    random: "import random\ndef f():\n    n = random.random()\n    if n > 0.9:\n        raise ValueError(str(n))",
  },
])("limits and seeds: $run.name", ({ run, endless, deep, large, random }) => {
  test("an endless loop gives its first steps, and how it really ended", async () => {
    const { trace, failure } = await run(endless);
    expect([trace.cut, trace.steps.length, failure.mismatch.kind]).toEqual([
      "steps",
      TRACE_LIMITS.steps,
      "out-of-steps",
    ]);
  });

  test("endless calls are cut at a depth", async () => {
    const { trace, failure } = await run(deep);
    expect([trace.cut, trace.calls.length, failure.mismatch.kind]).toEqual(["depth", TRACE_LIMITS.depth, "too-deep"]);
  });

  test("large values are cut short, and so is a trace of many", async () => {
    const { trace } = await run(large);
    expect(trace.cut).toBe("bytes");
    expect(JSON.stringify(trace.values.findLast(Array.isArray).at(-1))).toContain("99800 more");
    expect(JSON.stringify(trace).length).toBeLessThan(1.1 * TRACE_LIMITS.bytes);
  });

  test("of a call that is repeated, it is the one that fails, with the same random numbers", async () => {
    const { lines, failure, repetition, trace } = await run(random, { repeat: 200 });
    expect(repetition).toBeGreaterThan(1);
    expect(trace.calls).toHaveLength(1);
    expect(lines().at(-1)).toContain(`n=${failure.mismatch.error.split(": ")[1]}`);
  });
});
