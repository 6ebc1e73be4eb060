import { expect, test } from "vitest";
import { found, linesFound } from "../../test/analysis.ts";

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
  { name: "fields", lines: [], code: "class C { n = 0; up() { this.n++; } }" },
])("$name", ({ code, lines }) => expect(linesFound("no-globals", code)).toEqual(lines));

test("the message names the line that makes the change", () => {
  expect(found("no-globals", "const seen = [];\nfunction f() {\n  seen.push(1);\n}")[0].message).toMatch(/^Line 3 /);
});
