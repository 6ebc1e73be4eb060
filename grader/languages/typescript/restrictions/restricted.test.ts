import { describe, expect, test } from "vitest";
import { verdictsOf } from "../../../test/support/restrictions.ts";
import { analyseFiles } from "../analyse.ts";

const SHOWN = "function shown(xs) { return xs.sort(); }\n";
const verdict = verdictsOf(analyseFiles, ".ts", `export function f(xs) {}\nexport function g(xs) {}\n${SHOWN}`);
const SORTER = "class Sorter { sort(xs) { return xs; } }\n";

describe("mustNotUse", () => {
  test.each([
    ["sort while", "function f(xs) { /* while xs.sort() */ return ['xs.sort()', `while`]; }"],
    ["sort", "function sort(xs) { return xs; }\nfunction f(xs) { return sort(xs); }"],
    ["sort", "const f = (xs, sort) => sort(xs);"],
    ["max", "function f(xs) { let max = 0; for (const x of xs) if (x > max) max = x; return { max }; }"],
    ["max sort", "function f(xs) { const { max, sort } = xs; return xs.sort ? max : xs.max; }"],
    ["sort", `${SORTER}function f(xs) { return new Sorter().sort(xs); }`],
    ["sort", `${SORTER}const tool = new Sorter();\nfunction f(xs) { return tool["sort"](xs); }`],
    [
      "sort",
      `${SORTER}class Q extends Sorter { go(xs) { return this.sort(super.sort(xs)); } }\nconst f = (xs) => new Q().go(xs);`,
    ],
    ["sort", `${SORTER}const use = (tool: Sorter | null) => tool?.sort([]);\nconst f = () => use(new Sorter());`],
    ["sort", "class S { static sort(xs) { return xs; } }\nconst f = (xs) => S.sort(xs);"],
    [
      "sort",
      "const tools = { sort(xs) { return xs; } };\nconst { sort } = tools;\nconst f = (xs) => tools.sort(sort(xs));",
    ],
    ["while", "const tools = { a() { while (1); }, b: () => 1 };\nconst f = () => tools.b();"],
    ["length", "class Box { length = 0; }\nconst f = () => new Box().length;"],
    ["Math", "const Math = { max: 1 };\nconst f = () => Math.max;"],
    ["Math.max", "const f = (xs) => Math.min(...xs);"],
    ["Map", "function f(xs: Map<string, number>): Map<string, number> { return xs instanceof Map ? xs : xs; }"],
    ["sort", "function unused(xs) { xs.sort(); }\nfunction f(xs) { return xs; }\n[1].sort();"],
    ["sort", "const DEBUG = false;\nfunction f(xs) { if (DEBUG) xs.sort(); return xs; xs.sort(); }"],
    ["sort", `${SHOWN}const f = (xs) => shown(xs);`],
    ["sort", "export function f(xs) {}"],
    ["sort", "const ops = { a: (x) => x };\nconst f = (xs, i) => ops[xs[0]](xs[i](1));"],
    ["break", "function f(x) { switch (x) { case 1: break; } }"],
    ["for", "const f = (xs) => xs.forEach((x) => x);"],
    ["fs", "import fs from 'node:fs';\nconst f = () => 1;"],
  ])("%s is not used by %j", (ban, code) => expect(verdict(code, ban)).toBe("free"));

  test.each([
    ["sort", "const f = (xs) => [...xs]\n  .sort();", [2]],
    ["Array.prototype.sort", "const f = (xs) => xs?.sort();", [1]],
    ["sort", `${SORTER}const f = (xs) => xs.sort();`, [2]],
    ["sort", `${SORTER}const f = (xs: number[]) => new Sorter().sort(xs.sort());`, [2]],
    ["sort", "function sort(xs) { xs.sort(); }\nconst f = (xs) => sort(xs);", [1]],
    ["sort", "const key = 'so' + 'rt';\nconst f = (xs) => (xs as any)[key]();", [2]],
    ["sort", "const { sort: s } = Array.prototype;\nconst f = (xs) => s.call(xs);", [1, 2]],
    ["sort", "const f = (xs) => [].sort.apply(xs);", [1]],
    ["sort", "function f(xs) {\nconst go = xs.sort.bind(xs);\nreturn go(); }", [2]],
    ["Math.max", "const M = globalThis.Math;\nconst f = (xs) => M[`max`](...xs);", [2]],
    ["max", "function f(xs) {\nlet m;\nm = Math.max;\nreturn m(...xs); }", [3, 4]],
    ["length", "function f(xs) { const { length } = xs; }", [1]],
    ["Set", "const f = (xs) => new Set(xs);", [1]],
    ["node:fs", "import { readFileSync as read } from 'fs';\nconst f = () => read('a');", [2]],
    ["fs.readFileSync", "const fs = require('node:fs');\nconst f = () => fs.readFileSync('a');", [2]],
    ["while", "function f(xs) { return h(xs);\nfunction h(ys) { do {} while (ys); } }", [2]],
    ["for", "class Box { get all() { for (const x of []); } }\nconst f = () => new Box().all;", [1]],
    ["for", "function h(xs) { for (const x in xs); }\nconst f = (xs) => xs.map(h);", [1]],
    ["let", "function f() { let x; }", [1]],
    ["shown", `${SHOWN}const f = (xs) => shown(xs);`, [2]],
  ])("%s is used by %j", (ban, code, lines) => expect(verdict(code, ban)).toEqual(lines));

  test.each([
    "const f = (xs) => eval('xs.sort()');",
    "const f = (xs) => xs[['so', 'rt'].join('')]();",
    `${SORTER}const use = (tool) => tool.sort([]);\nconst f = () => use(new Sorter());`,
    "function g(xs) { xs.sort(); }\nconst f = (xs) => g(xs);",
  ])("there is no telling with %j", (code) => expect(verdict(code, "sort")).toBe("unsure"));

  test.each([
    "import { h as k } from './utils.js';\nconst f = (xs) => k(xs);",
    "import * as utils from './utils';\nconst f = (xs) => utils.h(xs);",
    "import k from './utils.ts';\nconst f = (xs) => k(xs);",
    "async function f(xs) { const { h } = await import('./utils.ts');\nh(xs); }",
  ])("a helper in another file is followed: %j", (code) =>
    expect(verdict(code, "sort", { other: "export function h(xs) { xs.sort(); }\nexport default h;" })).toEqual([
      "utils.ts:1",
    ]),
  );

  test("what provided code does is free, and calling it can be forbidden", () => {
    const provided = "export class List { reverse() { while (1); } toArray() {} }";
    const code = "import { List } from './lib/given.ts';\nfunction f(xs: List) { xs.reverse();\nxs.toArray(); }";
    const verdicts = ["while reverse", "toArray", "List.reverse"].map((ban) => verdict(code, ban, { provided }));
    expect(verdicts).toEqual(["free", [3], [2]]);
  });

  test("a program is all that its top level reaches", () => {
    const code = "const unused = () => Math.max();\nconst main = () => Math.min();\nwhile (main());";
    expect(verdict(code, "max min while", { covers: [], program: true })).toEqual([2, 3]);
  });
});

test.each([
  ["this.rest?.reverse()", "reverse", "free"],
  ["this.items.reverse()", "reverse", [2]],
  ["this.rest?.reverse()", "recurse", "free"],
  ["this.items.reverse()", "recurse", [2]],
])("a method's %s under %s", (body, restriction, expected) => {
  const code = `export class L { items = []; constructor(private rest) {}\nreverse() { ${body}; } }`;
  expect(verdict(code, restriction, { covers: ["L.reverse"], starter: "export class L { reverse() {} }" })).toEqual(
    expected,
  );
});

test("a name that only newer hosts have built in can mean a provided function", () => {
  const code = 'import { union } from "./lib/given";\nconst f = (xs) => union(xs);';
  expect(verdict(code, "union", { provided: "export function union(xs) {}" })).toEqual([2]);
});

describe("mustRecurse", () => {
  test.each([
    "function f(n) { if (n < 1) return 0; return f(n - 1); }",
    "const f = (n) => (n ? f(n - 1) : 0);",
    "const f = function again(n) { return n && again(n - 1); };",
    "const h = (n, a) => (n ? h(n - 1, a) : a);\nconst f = (n) => h(n, 1);",
    "function f(n) { return go(n); function go(k) { return k && go(k - 1); } }",
    "const odd = (n) => n && f(n - 1);\nconst f = (n) => !n || odd(n - 1);",
    "const f = (xs) => xs.flatMap(f);",
    "const f = (xs) => xs.map((x) => f(x));",
    "const f = (n) => n && f.call(null, n - 1);",
    "const memo = (fn) => (n) => fn(n);\nconst f = memo((n) => n && f(n - 1));",
    "const memo = (fn) => fn;\nfunction f(n) { const go = memo((k) => k && go(k - 1)); return go(n); }",
    "const tools = { go(n) { return n && this.go(n - 1); } };\nconst f = (n) => tools.go(n);",
    "function f(n) { switch (n) { case 0: return 0; default: return f(n - 1); } }",
    "export function f(xs) {}",
  ])("is kept by %j", (code) => expect(verdict(code, "recurse")).toBe("free"));

  test.each([
    "function f(n) { return n; /* f(n - 1) */ }",
    "function f(n) { if (false) f(n); while (0) f(n); return n; }",
    "function f(n) { const never = 1 === 2; never && f(n); return n; }",
    "function f(n) { if (n) { return 1; } else return 2; f(n); }",
    "function f(n) { function never() { f(n); } const unused = () => f(n); return n; }",
    "function f(n) { f; void f; return f.name; }",
    "function f(n) { const f = Math.abs; return f(n); }",
    "function f(n) { return n; }\nfunction unused(n) { return unused(n); }",
  ])("is broken by %j", (code) => expect(verdict(code, "recurse")).toEqual([1]));
});
