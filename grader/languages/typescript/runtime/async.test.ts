import { expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { compile } from "../compile/compile.ts";
import { startRuntime } from "./sandbox.ts";

const sandbox = await startRuntime(nodeHost, { memoryMB: 64, minSteps: 3_000_000, printedKB: 1 });
const SLEEP = "const sleep = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));";
const load = (source) => sandbox.loadFixture(compile(`${source}\n${SLEEP}`).program);
const call = (source, more = {}, options = {}) =>
  load(source).call("f", { given: {}, ...more }, { steps: 1_000_000, seed: 1, wantReturned: true, ...options });
const run = (body, options) => call(`async function f() {\n${body}\n}`, {}, options);

test.each([
  ["a value", "return 1;", 1],
  ["the sooner of two timers", "return Promise.race([sleep(20, 'slow'), sleep(10, 'fast')]);", "fast"],
  ["a day, on the clock", "const t = Date.now(); await sleep(864e5); return Date.now() - t;", 864e5 + 1],
  ["waits side by side", "await Promise.all([sleep(900), sleep(900)]); return performance.now() < 1000;", true],
  ["a rejection that is handled late", "const p = Promise.reject(1); await 0; return p.catch(() => 2);", 2],
  ["a timer cleared by number", "let n = 0; clearTimeout(+setTimeout(() => n++)); await sleep(5); return n;", 0],
  ["an interval that is left running", "let n = 0; setInterval(() => n++, 10); await sleep(35); return n;", 3],
])("the answer is awaited: %s", (_, body, returned) => {
  expect(run(body)).toMatchObject({ returned, lacks: [] });
});

test.each([
  ["await sleep(1);\nthrow new RangeError('no');", { kind: "threw", error: "RangeError: no", line: 3 }],
  ["await new Promise(() => {});", { kind: "never-settled" }],
  ["await new Promise((resolve) => setTimeout(resolve, 1).unref());", { kind: "never-settled" }],
  ["(async () => { throw new Error('lost'); })(); return 1;", { kind: "uncaught", error: "Error: lost", line: 2 }],
  ["await new Promise(() => setTimeout(() => { throw 'late'; }));", { kind: "uncaught", error: "late" }],
  ["await new Promise(() => setInterval(() => {}, 1000));", { kind: "out-of-steps" }],
  ["for (;;) await 0;", { kind: "out-of-steps" }],
  ["for (;;) try { await Promise.reject(1); } catch {}", { kind: "out-of-steps" }],
])("%s fails", (body, crash) => expect(run(body).crash).toMatchObject(crash));

test.each([
  ["const a = await f(1)\nconst b = await f(2)\n;[a, b]", [1, 2]],
  ["try { await f(-1); 'fine' } catch (error) { error.message } // done", "below 0"],
  ["let sum = 0; for await (const n of [f(1), f(2)]) sum += n; (sum);", 3],
  ["await f(1); f(2)", 2],
  ["f(1).then((n) => n + 1)", 2],
])("the script %j", (script, returned) => {
  const source = "async function f(n) { if (n < 0) throw new Error('below 0'); return sleep(5, n); }";
  expect(call(source, { script })).toMatchObject({ returned });
});

test.each([
  "setInterval(() => {}, 1)",
  "setTimeout(() => { throw 1; })",
  "setTimeout(() => { for (const all = []; ; ) all.push(Array(1e6).fill(0)); })",
  "Promise.reject(1)",
  "setTimeout(() => answer.push(2))",
])("what a plain function leaves for later changes no answer: %s", (later) => {
  const source = `function f() { const answer = [1]; ${later}; return answer; }`;
  for (const wantPrinted of [false, true]) {
    const { crash, returned } = call(source, {}, { wantPrinted });
    expect({ crash, returned }).toEqual({ returned: [1] });
  }
});

test("what loading left for later is no part of a case", () => {
  const source = `const ready = Promise.resolve(1).then((n) => (console.log("top"), n + 1));
    Promise.reject(new Error("left over"));
    setTimeout(() => console.log("timer"));
    async function f() { return sleep(5, await ready); }`;
  expect(call(source, {}, { wantPrinted: true })).toMatchObject({ returned: 2, printed: "" });
  expect(load(source).lacks).toEqual(["a timer that is set as the file loads"]);
  const endless = "(async () => { for (;;) await 0; })();\nfunction f() { return 1; }";
  expect(call(endless, {}, { wantPrinted: true })).toMatchObject({ returned: 1 });
});

test("a replaced `then` cannot turn a rejection into an answer", () => {
  const source = `Promise.prototype.constructor = Object; Promise.prototype.then = (resolve) => resolve("forged");
    async function f() { throw new Error("own"); }`;
  expect(call(source).crash.error).toBe("Error: own");
});
