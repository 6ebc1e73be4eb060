import { expect, test } from "vitest";
import { BRIEF, edited, found, linesFound } from "../../../test/support/analysis.ts";
import { analyse } from "../analyse.ts";

test.each([
  { name: "a let", lines: [1], code: "let turns = 0;" },
  { name: "an exported var", lines: [1], code: "export var turns = 0;" },
  { name: "a push", lines: [1], code: "const seen = [];\nfunction f() { seen.push(1); }" },
  { name: "a write two levels down", lines: [1], code: "const G = [[1]];\nfunction f() { G[0][0]++; }" },
  { name: "a write through a cast", lines: [1], code: "const G = {};\nfunction f() { (G as any).x = 1; }" },
  { name: "a destructuring write", lines: [1], code: "const G = [1, 2];\nfunction f() { [G[0], G[1]] = [2, 1]; }" },
  { name: "an alias", lines: [1], code: "const G = [[1]];\nfunction f() { const row = G[0]; row.pop(); }" },
  { name: "a loop's variable", lines: [1], code: "const G = [[1]];\nfunction f() { for (const r of G) r[0] = 2; }" },
  { name: "a callback", lines: [1], code: "const G = [[1]];\nfunction f() { G.forEach((r) => r.fill(0)); }" },
  { name: "a helper", lines: [1], code: "const G = [1];\nfunction f() { g(1, G); }\nfunction g(n, a) { a.sort(); }" },
  { name: "a map's entry", lines: [1], code: "const G = new Map();\nfunction f() { G.get(1).push(1); }" },
  { name: "a row, or else a new one", lines: [1], code: "const G = [[1]];\nfunction f() { (G.at(0) ?? []).pop(); }" },
  { name: "an object pattern", lines: [1], code: "const G = { n: 0 };\nfunction f(a) { ({ n: G.n } = a); }" },
  { name: "a count from a map", lines: [], code: "const G = new Map();\nfunction f() { let n = G.get(1) ?? 0; n++; }" },
  { name: "a set", lines: [1], code: "const G = new Set();\nfunction f() { G.clear(); }" },
  { name: "Object.assign", lines: [1], code: "const G = {};\nfunction f() { Object.assign(G, { a: 1 }); }" },
  { name: "its own method", lines: [1], code: "const G = { n: 0, up() { this.n++; } };\nfunction f() { G.up(); }" },
  {
    name: "an object of a class",
    lines: [2],
    code: "class C { n = 0; up() { this.n++; } }\nconst G = new C();\nfunction f() { G.up(); }",
  },
  { name: "globalThis", lines: [2], code: "function f() {\n(globalThis as any).turns = 1; }" },
  {
    name: "a table that is read",
    lines: [],
    code: "const G = [[1]];\nfunction f() { for (const [a] of G) g(a, G[0][0], G.length); }",
  },
  { name: "a table as an index", lines: [], code: "const G = [0];\nfunction f(a) { a[G[0]] = 1; a[0] = G[0]; }" },
  { name: "a table as what is pushed", lines: [], code: "const G = [0];\nfunction f(a) { a.push(G); a.fill(G); }" },
  { name: "a sorted copy", lines: [], code: "const G = [1];\nfunction f() { [...G].sort(); G.slice().reverse(); }" },
  { name: "a local of the same name", lines: [], code: "const G = [1];\nfunction f() { const G = []; G.push(1); }" },
  { name: "a parameter of the same name", lines: [], code: "const G = [1];\nfunction f(G) { G.push(1); }" },
  { name: "a var of the same name", lines: [], code: "const G = [1];\nfunction f() { { var G = []; } G.push(1); }" },
  { name: "an element taken and changed", lines: [], code: "const G = [1];\nfunction f() { let n = G[0]; n++; }" },
  {
    name: "an alias that moves on",
    lines: [],
    code: "const G = [1];\nfunction f() { let a = G; a = [...a]; a.push(1); }",
  },
  { name: "a rest copy", lines: [], code: "const G = [1];\nfunction f() { const [, ...rest] = G; rest.pop(); }" },
  {
    name: "a helper that copies",
    lines: [],
    code: "const G = [1];\nfunction f() { g(G); }\nfunction g(a) { a = a.slice(); a.pop(); }",
  },
  {
    name: "a helper that changes another argument",
    lines: [],
    code: "const G = [1];\nfunction f(a) { g(a, G); }\nfunction g(a, b) { a.push(b[0]); }",
  },
  { name: "a recursive reader", lines: [], code: "const G = [1];\nfunction f() { g(G); }\nfunction g(a) { g(a); }" },
  {
    name: "a pure method named add",
    lines: [],
    code: "const G = { add: (a, b) => a + b };\nfunction f() { G.add(1, 2); }",
  },
  { name: "the source of Object.assign", lines: [], code: "const G = {};\nfunction f() { Object.assign({}, G); }" },
  { name: "a table filled as the file loads", lines: [], code: "const G = [];\nG.push(1);" },
  { name: "reading globalThis", lines: [], code: "function f() { return globalThis.Math.random(); }" },
  { name: "enums, types and declare", lines: [], code: "enum E { A }\ntype T = 1;\ndeclare let x: number;" },
  { name: "a function's property", lines: [2], code: "function f() {\n(f as any).calls++; }" },
  {
    name: "another function's property",
    lines: [3],
    code: "function f() {}\nf.seen = [];\nfunction g() { f.seen.push(1); }",
  },
  { name: "an arrow function's property", lines: [2], code: "const f = () => {\nf.calls = 1; };" },
  { name: "a function's property, by an alias", lines: [2], code: "function f() { const me: any = f;\nme.n = 1; }" },
  { name: "Object.assign to a function", lines: [1], code: "function f() { Object.assign(f, { n: 1 }); }" },
  { name: "a static field", lines: [2], code: "class C { static n = 0;\nup() { C.n++; } }" },
  { name: "a private static field", lines: [2], code: "class C { static #n = 0;\nup() { C.#n += 1; } }" },
  {
    name: "a static list",
    lines: [2],
    code: "class C { static readonly all = [];\nconstructor() { C.all.push(this); } }",
  },
  {
    name: "a static method's this",
    lines: [1],
    code: "class C { static n = 0; static up() { this.n++; } }\nfunction f() { C.up(); }",
  },
  { name: "a prototype", lines: [2], code: "class C {}\nfunction f() { C.prototype.n = 1; }" },
  { name: "a namespace's variable", lines: [1], code: "namespace N { let n = 0; export function up() { n++; } }" },
  {
    name: "a namespace's list",
    lines: [2],
    code: "namespace N { export const all = []; }\nfunction f() { N.all.push(1); }",
  },
  { name: "an enum", lines: [2], code: "enum E { A }\nfunction f() { (E as any).n = 1; }" },
  { name: "a built-in", lines: [1], code: "function f() { (Math as any).calls = 1; }" },
  { name: "a closure", lines: [1], code: "const next = (() => { let n = 0; return () => n++; })();" },
  {
    name: "a closure in an object",
    lines: [2],
    code: "function make() { const all = []; return { add(a) { all.push(a); } }; }\nconst G = make();",
  },
  {
    name: "a closure that only reads",
    lines: [],
    code: "const f = ((n) => { n++; return (a) => { a++; return a + n; }; })(1);",
  },
  {
    name: "a table made by a callback",
    lines: [],
    code: "function make() { const t = []; [1].forEach((a) => t.push(a)); return t; }\nconst G = make();",
  },
  {
    name: "a static table that is read",
    lines: [],
    code: "class C { static T = [1]; static { C.T.push(2); } f() { return [...C.T].sort(); } }",
  },
  {
    name: "a static method that makes an object",
    lines: [],
    code: "class C { n = 0; static of() { const c = new this(); c.n = 1; return c; } }\nfunction f() { C.of().n++; new C().n++; }",
  },
  {
    name: "functions that share a changing method's name",
    lines: [],
    code: "namespace N { export function add() {} }\nfunction f() { N.add(); console.clear(); Array.prototype.push.call([], 1); }",
  },
  {
    name: "a function that is passed or called",
    lines: [],
    code: "function f(a) { a.n = 1; return a; }\nfunction g(b) { b.map(f).pop(); f(b).n = 2; f.call(b, b); }",
  },
  { name: "a misspelt variable", lines: [], code: "function f(board) { bord[0] = 1; }" },
  { name: "fields", lines: [], code: "class C { n = 0; up() { this.n++; } }" },
])("$name", ({ code, lines }) => expect(linesFound("no-globals", code)).toEqual(lines));

test("the message names the line that makes the change", () => {
  expect(found("no-globals", "const seen = [];\nfunction f() {\n  seen.push(1);\n}")[0].message).toMatch(/^Line 3 /);
});

test.each(["cellAt.calls = 0;\n", ""])(
  "a count on a function is one mistake, whether or not it has a first value: %j",
  (first) => {
    const counting = edited("  if (row >= grid.length)", "  cellAt.calls++;\n  if (row >= grid.length)");
    expect(analyse(counting + first, BRIEF).findings.map(({ rule }) => rule)).toEqual(["no-globals"]);
  },
);

test("a function that the starter itself declares with let is no variable, unless it is assigned to", () => {
  const brief = { ...BRIEF, starter: "export let f = () => 0;", required: ["f"], mustCall: {}, rules: ["no-globals"] };
  const count = (code) => analyse(code, brief).findings.length;
  expect(count("export let f = () => g();\nlet g = () => 1;")).toBe(0);
  expect(count("export let f = () => { f = () => 2; return 1; };")).toBe(1);
});
