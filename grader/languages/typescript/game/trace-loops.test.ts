import { expect, test } from "vitest";
import { compile } from "../compile/compile.ts";
import { traceLoops } from "./trace-loops.ts";
import { LOOP_HOOK } from "./loop-hook.ts";

function run(body) {
  const [piece] = compile(`function f() { let n = 0;\n${body}\nreturn n; }`).program;
  const traced = traceLoops(piece);
  expect(traced.code.split("\n")).toHaveLength(piece.code.split("\n").length);
  const lines = new Set();
  const result = new Function(LOOP_HOOK, `"use strict"; ${traced.code}\nreturn f();`)((line) => lines.add(line));
  return { result, lines: [...lines] };
}

test.each([
  { name: "a short loop", result: 5, lines: [], body: "while (n < 5) n++;" },
  { name: "a long loop", result: 5000, lines: [2], body: "while (n < 5000) n++;" },
  { name: "an empty body", result: 5000, lines: [2], body: "for (; n < 5000; n++);" },
  { name: "do", result: 5000, lines: [2], body: "do n++; while (n < 5000)" },
  { name: "for-of", result: 2000, lines: [2], body: "for (const x of Array(2000)) n++" },
  { name: "a loop before else", result: 3, lines: [], body: "if (n === 0) while (n < 3) n++; else n = 9;" },
  {
    name: "a short loop in a long one",
    result: 6000,
    lines: [2],
    body: "for (let i = 0; i < 2000; i++)\nfor (let j = 0; j < 3; j++) n++;",
  },
  {
    name: "a long loop in a short one",
    result: 6000,
    lines: [3],
    body: "for (let i = 0; i < 3; i++)\nfor (let j = 0; j < 2000; j++) n++;",
  },
  {
    name: "labels",
    result: 3,
    lines: [],
    body: "a: b: for (const i of [1, 2, 3]) c: for (;;) { n++; continue a; }",
  },
  { name: "a loop's words in a string", result: 9, lines: [], body: 'n = "for(;;){}".length;' },
])("$name keeps its meaning and reports lines $lines", ({ body, result, lines }) => {
  expect(run(body)).toEqual({ result, lines });
});
