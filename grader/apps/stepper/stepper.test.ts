import { expect, test } from "vitest";
import { notation as python } from "../../languages/python/render/notation.ts";
import { notation } from "../../languages/typescript/render/notation.ts";
import { traced } from "../../test/support/tracing.ts";
import { describeChange } from "./changes.ts";
import { sentenceAt } from "./sentence.ts";
import { Timeline } from "./timeline.ts";

const CODE = `export function f(board: string[][]) {
  let n = 0;
  if (mark(board, 1)) n++;
  console.log("n is", n);
  try {
    fail();
  } catch {
    return n;
  }
}
function mark(board: string[][], col: number) {
  board[0][col] = "x";
  return true;
}
function fail() {
  throw new RangeError("no");
}`;
const timelineOf = async (code, given) => new Timeline((await traced({ "main.ts": code }, { given })).trace);
const board = [["a", "b"]];

test("each step is told in a sentence", async () => {
  const timeline = await timelineOf(CODE, { board });
  expect(timeline.steps.map((_, at) => sentenceAt(timeline, at, notation))).toEqual([
    "f is called, with board.",
    "Line 2 is next.",
    "Line 2 set n to 0. Line 3 is next.",
    "Line 3 calls mark, with board and col = 1.",
    "Line 12 is next.",
    'Line 12 set board[0][1] to "x". Line 13 is next.',
    "mark returns true.",
    'Line 3 set board[0][1] to "x", and its condition was true. It goes on with line 3.',
    "Line 3 set n to 1. Line 4 is next.",
    'Line 4 printed "n is 1". Line 6 is next.',
    "Line 6 calls fail.",
    "Line 16 is next.",
    "Line 16 threw RangeError: no",
    "The error comes back to line 6: RangeError: no",
    "Because of the error, line 8 is next.",
    "f returns 1.",
    "The run has ended.",
  ]);
});

test("moves go over calls, out of them, and to a variable's changes", async () => {
  const timeline = await timelineOf(CODE, { board });
  expect([timeline.over(2, 1), timeline.over(7, -1), timeline.over(16, 1), timeline.over(0, -1)]).toEqual([
    7, 2, 16, 0,
  ]);
  expect([timeline.out(3), timeline.out(6), timeline.out(10), timeline.out(1)]).toEqual([6, 7, 13, 15]);
  const [drawn, n] = timeline.variables(2, 0);
  expect([timeline.change(2, drawn, 1), timeline.change(5, drawn, 1)]).toEqual([5, undefined]);
  expect([timeline.change(2, n, 1), timeline.change(8, n, -1)]).toEqual([8, 2]);
  expect([
    timeline.atLine(0, undefined, 13),
    timeline.atLine(9, undefined, 2),
    timeline.atLine(0, undefined, 7),
  ]).toEqual([5, 1, undefined]);
  expect([8, 9].map((at) => timeline.dialogue(at))).toEqual([[], [{ kind: "printed", text: "n is 1\n" }]]);
});

test("a list's change is found however deep the call that makes it", async () => {
  const code = "export function f(xs: number[], n: number) {\n  if (n > 0) return f(xs, n - 1);\n  xs[0] = 7;\n}";
  const timeline = await timelineOf(code, { xs: [0], n: 9 });
  const at = timeline.change(0, timeline.variables(0, 0)[0], 1);
  expect([timeline.callAt(at).depth, timeline.isRead(at, 0)]).toEqual([10, false]);
  expect(sentenceAt(timeline, at, notation)).toBe("Line 3 set xs[0] to 7. f returns undefined.");
});

test("a list that a call was given is followed on after that call has returned", async () => {
  const code =
    "export function f(xs: number[]) {\n  g(xs);\n  xs[0] = 2;\n}\nfunction g(xs: number[]) {\n  xs[0] = 1;\n}";
  const timeline = await timelineOf(code, { xs: [0] });
  const inG = timeline.change(0, timeline.variables(0, 0)[0], 1);
  const inF = timeline.change(inG, timeline.variables(inG, 1)[0], 1);
  expect([inG, inF].map((at) => sentenceAt(timeline, at, notation).split(".")[0])).toEqual([
    "Line 6 set xs[0] to 1",
    "Line 3 set xs[0] to 2",
  ]);
});

test.each([
  [[1], [1, 2], ["added 2 to x"]],
  [[1, 2, 3], [2, 3], ["took 1 out of x"]],
  [
    [1, 2],
    [2, 1],
    ["set x[0] to 2", "set x[1] to 1"],
  ],
  [[1, 2, 3], [4, 5, 6], ["set x to [4, 5, 6]"]],
  [Array(30).fill(0), Array(30).fill(1), ["changed x"]],
  [[1], Object.assign([1], { [-1]: 2 }), ["set x[-1] to 2"]],
  [new Set([1]), new Set([1, 2]), ["added 2 to x"]],
  [{ a: { b: 1 } }, { a: { b: 2 }, c: 3 }, ["set x.a.b to 2", "set x.c to 3"]],
  [new Map([["k", 1]]), new Map([["k", 2]]), ['set x["k"] to 2']],
  [{ a: 1 }, {}, ["set x to {}"]],
  [null, Array(30).fill(1), ["set x to an array of 30 items"]],
  ["3", 3, ["set x to 3"]],
])("%o becomes %o", (old, value, deeds) => {
  expect(describeChange({ name: "x", value, before: { value: old }, changed: true }, notation)).toEqual(deeds);
});

test("an error in a comprehension goes straight back to the caller", async () => {
  const { trace } = await traced({ "main.py": "def f():\n    g()\ndef g():\n    return [1 // n for n in [0]]" });
  const timeline = new Timeline(trace);
  expect([-3, -2].map((at) => sentenceAt(timeline, trace.steps.length + at, python).split(":")[0])).toEqual([
    "Line 4 raised ZeroDivisionError",
    "The error comes back to line 2",
  ]);
});

test("Python's own words are used", async () => {
  const code = "class A:\n    pass\nwhile not input('Go? '):\n    a = A()\n    a.n = None";
  const { trace } = await traced({ "main.py": code }, { program: true, stdin: [""] });
  const timeline = new Timeline(trace);
  expect(trace.steps.map((_, at) => sentenceAt(timeline, at, python))).toEqual([
    "Line 3 is next.",
    'Line 3 printed "Go? " and read "", and its condition was True. Line 4 is next.',
    "Line 4 set a to A(). Line 5 is next.",
    "Line 5 set a.n to None. Line 3 is next.",
    "Line 3 raised EOFError: EOF when reading a line",
    "The run has ended.",
  ]);
});
