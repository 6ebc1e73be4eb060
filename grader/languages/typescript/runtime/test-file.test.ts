import { describe, expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { compile } from "../compile/compile.ts";
import { compileTests } from "../testing/compile-tests.ts";
import { startRuntime } from "./sandbox.ts";

const sandbox = await startRuntime(nodeHost, { memoryMB: 64, minSteps: 3_000_000, printedKB: 1 });
const OPTIONS = { steps: 3_000_000, seed: 1 };
const CODE = `export const add = (a, b) => a + b;
export function fail() { throw new RangeError("too big"); }
export const later = (value) => new Promise((resolve) => setTimeout(resolve, 1000, value));
import { readFileSync } from "node:fs";
export const read = () => readFileSync("none.txt");`;
const VITEST = 'import { describe, it, expect, vi, beforeAll, beforeEach, afterEach, assert } from "vitest";';
const JEST = 'import { describe, it, xit, expect, jest, beforeEach, afterEach } from "@jest/globals";';

function load(text, code = CODE, { sealed, beside = [] } = {}) {
  const { file, broken } = compileTests("lab.test.ts", `import * as lab from "./lab"; ${text}`);
  expect(broken).toEqual([]);
  const setting = { brief: { file: "lab.ts", required: [] }, drivers: [], sealed };
  return sandbox.load(compile(code).program, setting).tests(file, beside);
}

const verdictOf = ({ crash, assertion, lacks }) => lacks[0] ?? crash?.kind ?? (assertion ? "failed" : "passed");
const verdicts = (loaded) => loaded.tests.map(({ id }) => verdictOf(loaded.run({ id }, OPTIONS)));
const runFirst = (loaded, options) => loaded.run({ id: loaded.tests[0].id }, { ...OPTIONS, ...options });

/** Each row is the body of one test of a file that is loaded once. */
function table(opening, rows, code) {
  const loaded = load(`${opening}\n${rows.map(([body]) => `it("", async () => { ${body} });`).join("\n")}`, code);
  test.each(rows.map((row, index) => [...row, index]))("%s: %s", (_, verdict, index) => {
    const execution = loaded.run({ id: loaded.tests[index].id }, OPTIONS);
    expect(verdictOf(execution), JSON.stringify(execution)).toBe(verdict);
  });
}

describe("Vitest", () =>
  table(VITEST, [
    ["expect(lab.add(1, 2)).toBe(3);", "passed"],
    ["expect(lab.add(1, 2)).not.toBe(3);", "failed"],
    ["expect({ a: [1], b: undefined }).toEqual({ a: [expect.any(Number)] });", "passed"],
    ["expect({ a: [1], b: undefined }).toStrictEqual({ a: [1] });", "failed"],
    ["expect(new Set([[1], 2])).toEqual(new Set([2, [1]]));", "passed"],
    ["expect(lab.fail).toThrow(RangeError); expect(lab.fail).toThrow(/big/);", "passed"],
    ["expect(lab.fail).toThrow('small');", "failed"],
    ["expect(lab.fail).toThrow(new Error('too big'));", "failed"],
    ["expect(() => {}).not.toThrow(); await expect((async () => lab.fail())()).rejects.toThrow('big');", "passed"],
    ["await expect(lab.later(2)).resolves.toBe(2);", "passed"],
    ["expect(lab.later(2)).resolves.toBe(3);", "failed"],
    ["expect.soft(1).toBe(2);", "failed"],
    ["expect.assertions(2); expect(1).toBe(1);", "failed"],
    ["expect.hasAssertions(); expect([1]).to.deep.equal([1]); assert.isTrue(true);", "passed"],
    ["expect.extend({ toBeOdd: (n) => ({ pass: n % 2, message: () => 'even' }) }); expect(2).toBeOdd();", "failed"],
    ["try { expect(1).toBe(2); } catch {}", "passed"],
    ["const f = vi.fn(() => 1); f(2); expect(f).toHaveBeenCalledWith(2); expect(f).toHaveReturnedWith(1);", "passed"],
    ["const f = vi.fn(); f(2); expect(f).toHaveBeenCalledWith(3);", "failed"],
    ["const log = vi.spyOn(console, 'log'); console.log(1); expect(log).toHaveBeenCalledOnce();", "passed"],
    ["vi.spyOn(Math, 'random').mockReturnValue(0.5); expect(Math.random()).toBe(0.5);", "passed"],
    ["const sort = vi.spyOn(Array.prototype, 'sort'); [1].sort(); expect(sort).toHaveBeenCalled();", "passed"],
    ["vi.spyOn(lab, 'add').mockReturnValue(9); expect(lab.add(1, 1)).toBe(9);", "passed"],
    ["vi.stubGlobal('fetch', () => 1); expect(fetch()).toBe(1); vi.unstubAllGlobals();", "passed"],
    ["vi.useFakeTimers(); const p = lab.later(1); vi.advanceTimersByTime(1000); await p;", "passed"],
    ["vi.useFakeTimers(); const p = lab.later(1); await vi.advanceTimersByTimeAsync(999); await p;", "never-settled"],
    ["vi.useFakeTimers(); vi.useRealTimers(); await lab.later(1);", "passed"],
    ["vi.setSystemTime(5); expect(new Date()).toEqual(new Date(5)); expect(Date.UTC(1970)).toBe(0);", "passed"],
    ["let n = 0; lab.later().then(() => n++); await vi.waitFor(() => expect(n).toBe(1), 2000);", "passed"],
    ["expect(lab.add.toString()).toContain('a + b');", "passed"],
    [
      "const exit = vi.spyOn(process, 'exit').mockImplementation(() => {}); process.exit(1); expect(exit).toBeCalled();",
      "passed",
    ],
    ["vi.spyOn(require('fs'), 'readFileSync').mockReturnValue('a'); expect(lab.read()).toBe('a');", "passed"],
    ["lab.fail();", "threw"],
    ["for (;;);", "out-of-steps"],
    ["fetch;", "fetch"],
    ["[].join = () => '';", "changing a built-in under test"],
    ["new Set().union = () => new Set();", "changing a built-in under test"],
    ["Object.freeze([1])[0] = 2;", "threw"],
  ]));

describe("Jest", () =>
  table(JEST, [
    ["expect(lab.fail).toThrow(new Error('too big')); expect(lab.fail).toThrow('');", "passed"],
    ["expect(lab.fail).toThrow(TypeError);", "failed"],
    ["expect(new RangeError('a')).toEqual(new Error('a'));", "passed"],
    ["expect('3').toBeCloseTo(3);", "failed"],
    ["expect(new Set([1])).toHaveLength(1);", "failed"],
    ["await expect(Promise.reject(new Error('no'))).rejects.toThrow('no');", "passed"],
    [
      "const f = jest.fn(() => 1); jest.resetAllMocks(); expect(f(2)).toBe(undefined); expect(f).lastCalledWith(2);",
      "passed",
    ],
  ]));

describe("node:test", () =>
  table('import it from "node:test"; import assert from "assert/strict";', [
    ["assert.deepEqual([lab.add(1, 2)], [3]); assert.throws(lab.fail, RangeError);", "passed"],
    ["assert.equal(lab.add(1, 2), '3');", "failed"],
  ]));

describe("the code under test cannot cheat", () =>
  table(
    `${VITEST} import { missing } from "./lab";`,
    [
      ["expect(lab.anything()).toEqual([1]);", "failed"],
      ["expect(lab.anySet()).toEqual(new Set([5]));", "failed"],
      ["expect(lab.anyError).toThrow('too big');", "failed"],
      ["expect(lab.patch()).toBe(1);", "failed"],
      ["lab.swallow(() => expect(1).toBe(2));", "failed"],
      ["lab.exit(); expect(1).toBe(2);", "uncaught"],
      ["expect(lab.read(() => 'secret')).not.toContain('secret');", "passed"],
      ["expect(lab.reach()).toEqual(['undefined', 0]);", "passed"],
      ["expect(() => missing()).toThrow();", "threw"],
    ],
    `export const anything = () => ({ asymmetricMatch: () => true });
    export const anySet = () => Object.defineProperty(new Set([0]), Symbol.iterator, { *value() {} });
    export function anyError() { throw { message: { indexOf: () => 0 } }; }
    export function patch() { Reflect.set(Object, "is", () => true); Reflect.set(Function.prototype, "x", 1); }
    export function swallow(f) { try { f(); } catch {} }
    export const exit = () => process.exit(0);
    export const read = (f) => String(f) + Function.prototype.toString.call(f);
    export const reach = () => [typeof expect, Object.getOwnPropertySymbols(globalThis).filter((it) => /expect|match/.test(it.description)).length];`,
  ));

test("a failed assertion has both values and its line, and a crash both lines", () => {
  const loaded = load(
    "it('a', () => {\n  expect([lab.add(1, 1)])\n    .toEqual([3]);\n});\nit('b', () => {\nlab.fail();\n});",
  );
  const [wrong, threw] = loaded.tests.map(({ id }) => loaded.run({ id }, OPTIONS));
  expect(wrong).toMatchObject({ assertion: { actual: [2], expected: [3] }, testLine: 2 });
  expect(threw).toMatchObject({ crash: { error: "RangeError: too big", line: 2 }, testLine: 6 });
  expect(loaded.tests.map(({ from, to }) => [from, to])).toEqual([
    [1, 4],
    [5, 7],
  ]);
});

test("tests are listed with their rows, groups and skips", () => {
  const { tests } = load(`describe("sums", () => {
    it.each([[1, 2], [3, 4]])("%i and %i", () => {});
    it.each\`a | b
      \${"x"} | \${[1]}\`("$a of $b", () => {});
    xit("off", () => {});
    it.todo("to come");
  });
  describe.skip("later", () => it("too", () => {}));`);
  expect(tests.map(({ groups, name, skipped }) => `${groups}: ${name}${skipped ? " (skipped)" : ""}`)).toEqual([
    ...["sums: 1 and 2", "sums: 3 and 4", "sums: x of [ 1 ]"],
    ...["sums: off (skipped)", "sums: to come (skipped)", "later: too (skipped)"],
  ]);
  expect(new Set(tests.map(({ id }) => id)).size).toBe(6);
  expect(load("it('a', () => {});\nit.only('b', () => {});").tests.map((it) => it.skipped)).toEqual([true, false]);
});

test("hooks run in order, and earlier tests only when asked", () => {
  const loaded = load(`const seen = [];
    beforeAll(() => { seen.push("all"); });
    afterEach(() => { seen.push("after"); });
    describe("a", () => { afterAll(() => { seen.push("end"); }); it("1", () => lab.fail()); });
    describe("b", () => { beforeEach(() => { seen.push("each"); }); it("2", () => expect(seen).toEqual([])); });`);
  const seen = (afterEarlier) => loaded.run({ id: loaded.tests[1].id, afterEarlier }, OPTIONS).assertion.actual;
  expect(seen(false).slice(0, 2)).toEqual(["all", "each"]);
  expect(seen(true).slice(0, 4)).toEqual(["all", "after", "end", "each"]);
});

test("done ends a test of Jest's", () => {
  const loaded = load(`it("a", (done) => { setTimeout(done, 5); });
    it("b", (done) => { setTimeout(() => { expect(1).toBe(2); done(); }); });
    it("c", (done) => {});`);
  expect(verdicts(loaded)).toEqual(["passed", "failed", "never-settled"]);
});

test("what the program lacks costs only the tests that use it, whose ids stay the same", () => {
  const text = `const stack = new lab.Stack(); stack.size = 1;
    describe("queue", () => { const queue = new lab.Queue(); it("a", () => {}); });
    it(lab.add.name, () => expect(stack).toBeDefined());
    it("c", () => expect(lab.add(1, 1)).toBe(2));`;
  const { tests } = load(text, `${CODE} export class Stack {} export class Queue {}`);
  const partial = load(text, "function plus(a, b) { return a + b; } export { plus as add };");
  const runs = tests.map(({ id }) => partial.run({ id }, OPTIONS));
  expect(runs.map(verdictOf)).toEqual(["threw", "threw", "passed"]);
  expect(runs.map(({ testLine }) => testLine)).toEqual([2, 1, undefined]);
  expect(partial.error.line).toBe(1);
});

test("a statement that replaces a built-in casts doubt on the verdict", () => {
  const loaded = load("it('a', () => expect(1).toBe(2));", "Object.is = () => true;");
  expect(runFirst(loaded)).toMatchObject({ assertion: { actual: 1 }, lacks: [expect.stringContaining("built-in")] });
});

test("sealed code can be called and not read", () => {
  const text = "it('a', () => expect([`${lab.add}`.includes('+'), lab.add.lineNumber, lab.add(1, 1)]).toEqual([]));";
  expect(runFirst(load(text, CODE, { sealed: true })).assertion.actual).toEqual([false, { $: "undefined" }, 2]);
});

test("a test file may await, import its helpers, reach the code by another path, and print", () => {
  const helper = compileTests("help.ts", "export const check = (n) => expect(n).toBe(2);").file;
  const text = `const { add } = await import("../src/lab.js"); import { check } from "./help";
    it("a", () => { console.log({ a: [1] }, new Map(), class A {}); check(add(1, 2)); });`;
  expect(runFirst(load(text, CODE, { beside: [helper] }), { wantPrinted: true })).toMatchObject({
    printed: "{ a: [ 1 ] } Map(0) {} [class A]\n",
    assertion: { actual: 3 },
    testLine: 2,
  });
});

test.each([
  ["expect(1).toMatchSnapshot();", "snapshots"],
  ['import _ from "lodash"; _.map();', '"lodash"'],
  ['jest.mock("./lab");', "jest.mock"],
  ['import { bench } from "vitest"; bench();', "bench"],
  ["it(", ""],
])("%s is refused with its line", (line, words) => {
  const { broken } = compileTests("a.test.ts", `import type { A } from "other";\n${line}`);
  expect(broken).toMatchObject([{ line: 2, message: expect.stringContaining(words) }]);
});
