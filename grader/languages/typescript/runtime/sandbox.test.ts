import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile } from "../compile/compile.ts";
import { decode } from "../../../core/values/decode.ts";
import { encode } from "../../../core/values/encode.ts";
import { nodeHost } from "../../../hosts/node/host.ts";
import { startRuntime } from "./sandbox.ts";

const LIMITS = { memoryMB: 64, minSteps: 3_000_000, printedKB: 16 };
const sandbox = await startRuntime(nodeHost, LIMITS);
const load = (source) => sandbox.loadFixture(compile(source).program);
const OPTIONS = { steps: 3_000_000, seed: 1, wantReturned: true, wantAfter: true };

/** Runs a function's body, which starts on line 2. */
function run(body, options = {}, given = {}) {
  const loaded = load(`function f(${Object.keys(given)}) {\n${body}\n}`);
  return loaded.call("f", { given }, { ...OPTIONS, ...options });
}

describe("steps", () => {
  test.each([
    ["an empty loop", "let n = 0;\nString(n);\nwhile (true) {}", 4],
    ["a loop with no call", "let n = 0;\nfor (;;) {\nn++;\n}", 3],
    ["the outer of two loops", "while (true) {\nfor (let i = 0; i < 9; i++) {\nMath.abs(i);\n}\nMath.abs(1);\n}", 2],
    [
      "a loop that calls a function with a loop",
      "while (true) {\ng();\n}\nfunction g() {\nfor (let i = 0; i < 2; i++) Math.abs(i);\n}",
      2,
    ],
    [
      "a loop that catches the interrupt",
      "while (true) {\ntry { while (true) {} } catch {} finally { continue; }\n}",
      2,
    ],
    ["a loop inside a promise", "new Promise(() => { while (true) {} });\nreturn 1;", 2],
    ["a loop over a built-in that scans", "const a = Array(1e5).fill(0);\nwhile (!a.includes(1)) {}", 3],
    ["a loop that spreads", "let a = [];\nwhile (true) a = [...a, 1];", 3],
    ["a loop that shifts", "const a = Array(1e5).fill(0);\nwhile (true) a.push(a.shift());", 3],
    ["a regular expression that backtracks", 'return /(a+)+b/.test("a".repeat(60));', 2],
    ["a loop that keeps the host busy", "let n = 0;\nwhile (true) new Date(n++).toLocaleString();", 3],
    ["a getter in the answer", "return { get x() { while (true) {} } };", 2],
  ])("%s runs out, with its line", (_, body, line) => {
    expect(run(body).crash).toEqual({ kind: "out-of-steps", line });
  });

  test("are counted as before, since a change moves the limits and the version of every suite", () => {
    const body = "const seen = new Map();\nfor (let i = 0; i < 500; i++) seen.set({ i }, [i]);\nreturn seen.size;";
    expect(run(body).steps).toBe(24098);
  });

  test("a call passes with exactly the steps that it takes, and not with fewer", () => {
    const body = "let sum = 0; for (let i = 0; i < 1000; i++) sum += i; return sum;";
    const { steps } = run(body);
    expect(run(body, { steps })).toMatchObject({ returned: 499_500, steps });
    expect(run(body, { steps: steps - 1 }).crash.kind).toBe("out-of-steps");
  });

  test("each call of a repeat has the whole limit", () => {
    const loaded = load(
      "let calls = 0; function f(last) { for (let i = 0; i < 1000; i++); while (++calls === last) calls--; return 1; }",
    );
    const repeated = (last) => loaded.call("f", { given: { last }, repeat: 100 }, { ...OPTIONS, steps: 50_000 });
    expect(repeated(0).returned).toEqual(Array(100).fill(1));
    expect(repeated(50).crash.kind).toBe("out-of-steps");
  });

  test("another sandbox counts the same steps", async () => {
    const program = compile("function f() { return [...new Set([{}, {}, Math.random(), Date.now()])]; }").program;
    const other = await startRuntime(nodeHost, LIMITS);
    const [a, b] = [sandbox, other].map((each) => each.loadFixture(program).call("f", { given: {} }, OPTIONS));
    expect(a).toEqual(b);
  });
});

describe("memory and the stack", () => {
  const allocate = (megabytes) => run(`try { new ArrayBuffer(${megabytes} * 2 ** 20); } catch {} return 1;`);

  test("64 MB can be had, and 65 cannot, even by catching the error", () => {
    expect(allocate(64).crash).toBeUndefined();
    expect(allocate(65).crash.kind).toBe("out-of-memory");
    expect(allocate(1).returned).toBe(1);
  });

  test("an answer of the host's that does not fit is out-of-memory", () => {
    const body =
      'const kept = new ArrayBuffer(62 * 2 ** 20); return new TextEncoder().encode("日".repeat(2e5)).length;';
    expect(run(body, { steps: 1e8 }).crash.kind).toBe("out-of-memory");
  });

  // How deep it may go is tested on a grader's own thread, since this one's stack is small and varies with Node.
  test("endless recursion names the call", () => {
    expect(run("Math.abs(1);\nreturn 1 + f();").crash).toEqual({ kind: "too-deep", line: 3 });
  });

  test("endless recursion that works hard at each level is still told apart from a loop", () => {
    expect(run("for (let i = 0; i < 100; i++) Math.abs(i);\nreturn f();").crash).toEqual({ kind: "too-deep", line: 3 });
  });
});

describe("the wall", () => {
  test("there is no way to a file or the network", () => {
    const names = ["require", "fetch", "std", "os", "host", "realm", "WebAssembly", "XMLHttpRequest"];
    const body = `return ${JSON.stringify(names)}.filter((name) => Function("return typeof " + name)() !== "undefined");`;
    expect(run(body).returned).toEqual([]);
  });

  test("no call sees what an earlier one left, in a variable, a global or a prototype", () => {
    const loaded = load(`let calls = 0;
      function f() { const seen = [calls++, globalThis.left ?? 0, [].left ?? 0]; globalThis.left = Array.prototype.left = 1; return seen; }`);
    for (let i = 0; i < 3; i++) expect(loaded.call("f", { given: {} }, OPTIONS).returned).toEqual([0, 0, 0]);
  });

  test.each([
    'JSON.stringify = JSON.parse = () => "7"',
    "Array.prototype.push = Array.prototype.join = Array.prototype[Symbol.iterator] = () => 7",
    "Object.prototype.toJSON = () => 7",
    "Object.keys = Array.isArray = Reflect.apply = Map.prototype.get = Function.prototype.call = () => 7",
    "Object.prototype.repeat = 3; Object.prototype.script = '7'; globalThis.Map = globalThis.Error = 7",
  ])("after %s, a function's answer is still its own", (tampering) => {
    const loaded = load(`${tampering};\nfunction f(rows) { rows[0][0] = 2; return [rows[0], { a: "b" }]; }`);
    const { returned, after } = loaded.call("f", { given: { rows: [[1]] } }, OPTIONS);
    expect({ returned, after }).toEqual({ returned: [[2], { a: "b" }], after: [[[2]]] });
  });

  /** Replaces every method, and listens on every prototype. `caught()` lists the functions and objects that came by. */
  const SPY = `const seen = new Set(), { apply, ownKeys, getOwnPropertyDescriptor, defineProperty } = Reflect;
    const add = Set.prototype.add.bind(seen), each = Set.prototype.forEach.bind(seen);
    let on = false;
    const note = (self, args) => { if (on) { add(self); for (let i = 0; i < args.length; i++) add(args[i]); } };
    const owners = [Object, Array, Function, Map, Set, String, RegExp, Promise].flatMap((type) => [type, type.prototype]);
    for (const owner of [...owners, JSON, Reflect, Object.getPrototypeOf([].values())]) {
      for (const name of ownKeys(owner)) {
        const { value } = getOwnPropertyDescriptor(owner, name);
        if (typeof value !== "function" || name === "constructor") continue;
        defineProperty(owner, name, { value: function () { note(this, arguments); return apply(value, this, arguments); } });
      }
    }
    for (const name of [0, 1, 2, 3, 4, "has", "then", "toJSON", "$"]) {
      const set = function (value) { note(this, [value]); defineProperty(this, name, { __proto__: null, value, writable: true, enumerable: true, configurable: true }); };
      defineProperty(Object.prototype, name, { __proto__: null, set });
    }
    on = true;
    function caught() { on = false; let found = ""; each((item) => { if (typeof item === "function") found += item; }); return found; }`;

  test("no function of the realm's is handed to a replaced built-in", () => {
    const loaded = load(`${SPY}
      function f(value) {
        console.log("%s", value, [1, 2]); console.table([[1]]); process.stdout.write("."); "x" in process;
        structuredClone(value); "a".localeCompare("b", "en"); atob(btoa("a")); (1).toLocaleString();
        return caught();
      }`);
    const given = { value: encode([new Set([1]), new Map([[{ a: undefined }, 2]])]) };
    expect(loaded.call("f", { given }, { ...OPTIONS, wantPrinted: true })).toMatchObject({ returned: "" });
    expect(
      load(`${SPY} function f() { [1].map((n) => n); return caught(); }`).call("f", { given: {} }, OPTIONS).returned,
    ).toContain("=> n");
  });

  test("a setter cannot take hold of the reply", () => {
    const loaded = load(`Object.defineProperty(Array.prototype, 3, { set() { this[2] = "forged"; } });
      function f() { return "own"; }`);
    expect(loaded.call("f", { given: { a: 1 } }, OPTIONS)).toMatchObject({ returned: "own", after: [1] });
  });

  test("a function that a script calls is given no this, and no name on its stack means anything", () => {
    const loaded = load(`function driver() {}
      function f() {
        const names = new Error().stack.match(/(?<=at )[\\w$]+/g).filter((name) => name !== "f" && name !== "eval");
        return [typeof this, names.length > 0, names.filter((name) => eval("typeof " + name) !== "undefined")];
      }`);
    expect(loaded.call("f", { given: {}, script: "f()" }, OPTIONS).returned).toEqual(["undefined", true, []]);
  });

  test("where the built-ins are locked, a spy hears nothing, and ordinary code still runs", () => {
    const inLocked = (source) => {
      const swap = { reference: [], names: [], stubs: [], tested: [] };
      const loaded = sandbox.load(compile(source).program, { brief: { required: ["f"] }, drivers: [] }, swap);
      return loaded.call("f", { given: {} }, { ...OPTIONS, wantPrinted: true });
    };
    const spied = `${SPY} function f() { const a = []; a[0] = () => 1; [1].map((n) => n); new Map().set(1, f); return caught(); }`;
    expect(inLocked(spied).returned).toBe("");
    const ordinary = `Array.prototype.last = function () { return this.at(-1); };
      class Bad extends Error { constructor() { super(); this.name = "Bad"; } }
      function f() { const counts = {}; counts.constructor = 1; counts.toString = 2; console.log([counts].last(), String(new Bad())); }`;
    expect(inLocked(ordinary).printed).toBe("{ constructor: 1, toString: 2 } Bad\n");
  });

  test("values come back unchanged", () => {
    const echo = load("function f(value) { return value; }");
    const anything = fc.anything({
      withBigInt: true,
      withMap: true,
      withSet: true,
      withSparseArray: true,
      withUnicodeString: true,
    });
    const property = fc.property(anything, (value) => {
      const { returned } = echo.call("f", { given: { value: encode(value) } }, { ...OPTIONS, steps: 1e9 });
      expect(decode(returned)).toStrictEqual(value);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("a board is read from outside, at no cost in steps", () => {
    const board = Array.from({ length: 20 }, () => ["é", "", -7, true, null, undefined]);
    const [read, unread] = [true, false].map((wantReturned) =>
      run("return board;", { wantReturned, wantAfter: false }, { board: encode(board) }),
    );
    expect(decode(read.returned)).toEqual(board);
    expect(read.steps - unread.steps).toBeLessThan(100);
  });

  test.each([
    "const a = [1, 2]; a.length = 4; return a;",
    "const a = [1, 2, 3]; delete a[2]; return a;",
    "const a = [1]; a[-1] = 2; return a;",
    'const a = [1]; return [a, a, "日本", 0.5, -0, 2 ** 40];',
    'let s = "x".repeat(200); for (let i = 0; i < 50; i++) s += s.slice(0, 200); return [s];',
    "return Object.defineProperty([1], 0, { get: () => 2, enumerable: true });",
  ])("what only looks plain is encoded inside: %s", (body) => {
    expect(run(body).returned).toEqual(encode(new Function(body)()));
  });

  test("shared rows, holes, cycles and a write to index -1 come back", () => {
    const rows = decode(
      run("const row = [1, , -0]; row[-1] = NaN; const rows = [row, row]; rows[2] = rows; return rows;").returned,
    );
    expect(Object.entries(rows[0])).toEqual([
      ["0", 1],
      ["2", -0],
      ["-1", NaN],
    ]);
    expect(rows[1]).toBe(rows[0]);
    expect(rows[2]).toBe(rows);
  });
});

describe("what a browser would have", () => {
  test("Math.random follows the seed, and is even", () => {
    const draws = (seed) => run("return Array.from({ length: 2000 }, Math.random);", { seed }).returned;
    expect(draws(1)).toEqual(draws(1));
    expect(draws(1)[0]).not.toBe(draws(2)[0]);
    expect(draws(3).filter((draw) => draw < 0.5).length / 2000).toBeCloseTo(0.5, 1);
  });

  test("the clock is fixed, and in UTC", () => {
    expect(run("return new Date().toString();").returned).toBe("Mon Jan 01 2024 00:00:00 GMT+0000");
  });

  test("structuredClone copies deeply", () => {
    const body =
      "const a = { rows: [[1]], seen: new Set([1]) }; const b = structuredClone(a); b.rows[0][0] = 2; b.seen.add(2); return [a.rows, a.seen.size, b.rows];";
    expect(run(body).returned).toEqual([[[1]], 1, [[2]]]);
  });

  test("console.log prints as Node does", () => {
    const body = 'console.log("%d of %s", 1, "two", [1, "a"], { a: [null] }, new Map([[1, 2]]), undefined);';
    expect(run(body, { wantPrinted: true }).printed).toBe(
      "1 of two [ 1, 'a' ] { a: [ null ] } Map(1) { 1 => 2 } undefined\n",
    );
  });

  test("16 KB of output is kept whole, and more is cut", () => {
    const print = (length) => run(`console.log("x".repeat(${length - 1}));`, { wantPrinted: true });
    expect(print(16_384)).toMatchObject({ printedCut: false, printed: `${"x".repeat(16_383)}\n` });
    expect(print(16_385)).toMatchObject({ printedCut: true, printed: "x".repeat(16_384) });
  });
});
