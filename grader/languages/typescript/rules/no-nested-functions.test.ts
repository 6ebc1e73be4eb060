import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/analysis.ts";

test.each([
  { name: "a declaration", lines: [2], code: "function f() {\nfunction g() {} }" },
  { name: "an arrow in a constant", lines: [2], code: "const f = () => {\nconst g = (() => 1); };" },
  { name: "a function assigned later", lines: [2], code: "function f() { let g;\ng = function () {}; }" },
  { name: "one in a method", lines: [2], code: "class C { m() {\nconst g = () => 1; } }" },
  { name: "callbacks", lines: [], code: "function f(a) { a.map((x) => a.some(function (y) { return x; })); }" },
  { name: "a callback's result in a variable", lines: [], code: "function f() { const a = Array.from([], () => 0); }" },
  { name: "a top-level arrow", lines: [], code: "const f = () => 1;" },
  { name: "methods and arrow fields", lines: [], code: "class C { m() {} n = () => 1; }" },
  { name: "an object's methods", lines: [], code: "function f() { return { m() {}, n: () => 1 }; }" },
  { name: "a field set in the constructor", lines: [], code: "class C { constructor() { this.n = () => 1; } }" },
  { name: "a function that is returned", lines: [], code: "function f() { function g() {}\nreturn g; }" },
  { name: "or in an object", lines: [], code: "function f() { const g = () => 1, h = () => 2; return { g, k: h }; }" },
  { name: "one that the answer only uses", lines: [2], code: "function f(a) {\nconst g = () => 1; return a.map(g); }" },
  { name: "a default value", lines: [], code: "function f(now = () => 0) {}" },
  { name: "a function type", lines: [], code: "function f(h) { const g: () => void = h; }" },
  { name: "a required function, which lost its points", lines: [], code: "function f() { function wipe() {} }" },
])("$name", ({ code, lines }) => expect(linesFound("no-nested-functions", code)).toEqual(lines));

test("a setting forbids callbacks, but only inside functions", () => {
  const code = "const A = [1].map((x) => x);\nfunction f() { A.map((x) => x); }";
  expect(linesFound("no-nested-functions", code, { allowCallbacks: false })).toEqual([2]);
});
