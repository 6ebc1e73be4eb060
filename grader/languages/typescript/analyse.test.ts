import { describe, expect, test } from "vitest";
import { BRIEF, edited, SOLUTION, STARTER } from "../../test/support/analysis.ts";
import { analyse } from "./analyse.ts";

const WIPE = "export function wipe(grid: Grid): void {";

test("neither the starter nor a solution has anything against it", () => {
  for (const source of [STARTER, SOLUTION]) {
    expect(analyse(source, BRIEF)).toMatchObject({ broken: [], findings: [], unusable: new Map() });
  }
});

test("a stub is known by its body, whatever its comments and layout", () => {
  const stubs = (source) => [...analyse(source, BRIEF).declared].filter(([, { stub }]) => stub).map(([name]) => name);
  expect(stubs(edited("return 0;", "/* later */ return (0)", STARTER))).toEqual(BRIEF.required);
  expect(stubs(SOLUTION)).toEqual([]);
});

test("the header holds only what the student wrote at the top", () => {
  expect(analyse(edited("YOUR NAME HERE", "Ada, for A+", STARTER), BRIEF).header).toBe("Name: Ada, for A+");
});

describe("unusable", () => {
  test.each([
    { part: "wipe", says: /missing from grids.ts/, code: edited("wipe", "erase") },
    { part: "wipe", says: /line 22 has Wipe/, code: edited("wipe", "Wipe") },
    { part: "wipe", says: /needs 2 arguments/, code: edited("wipe(grid: Grid", "wipe(grid: Grid, row: number") },
    {
      part: "wipe",
      says: /inside another function/,
      code: edited(WIPE, "function all(grid: Grid) { function wipe() {}"),
    },
    {
      part: "wipe",
      says: /inside a comment/,
      code: edited("export class", "/** A timer. */ export class", edited("// Blanks", "/* Blanks")),
    },
    { part: "Timer.start", says: /has strat/, code: edited("start()", "strat()") },
    { part: "Timer.start", says: /static/, code: edited("start()", "static start()") },
    { part: "Timer.elapsed", says: /must be a method/, code: edited("elapsed()", "get elapsed()") },
  ])("$part: $says", ({ part, says, code }) => {
    expect([...analyse(code, BRIEF).unusable]).toEqual([[part, expect.stringMatching(says)]]);
  });

  test("a misspelt class is named for each of its members", () => {
    expect([...analyse(edited("Timer", "Timmer"), BRIEF).unusable.values()]).toEqual(
      Array(3).fill(expect.stringMatching(/has Timmer/)),
    );
  });

  test.each([
    { name: "a function expression", code: edited(WIPE, "const wipe = function (grid: Grid) {") },
    { name: "an alias", code: `${edited("wipe", "mine")}export const wipe = mine;` },
    { name: "a renamed export", code: `${edited("wipe", "mine")}export { mine as wipe };` },
    { name: "an arrow in a field", code: edited("start(): void {", "start = (): void => {") },
    { name: "inherited members", code: `${edited("Timer", "Base")}export class Timer extends Base {}` },
    { name: "a class expression", code: edited("class Timer", "const Timer = class") },
  ])("$name can be called", ({ code }) => {
    const { unusable, declared } = analyse(code, BRIEF);
    expect(unusable.size).toBe(0);
    expect([...declared.keys()]).toEqual(expect.arrayContaining(BRIEF.required));
  });
});

test.each([
  { name: "a function passed as a value", calls: ["a"], code: "function f() { [1].map(a); f(); }" },
  { name: "a shadowed name", calls: [], code: "function f(b) { try {} catch (a) { a(b); } for (const a of b) a(); }" },
  { name: "a shadow that has ended", calls: ["a"], code: "function f() { { const a = 1; } a(); }" },
  { name: "properties, labels and types", calls: [], code: "function f(x: typeof a) { a: x.a({ b: 1 }); }" },
  { name: "a constant between", calls: ["a", "b"], code: "const T = [a, { b }];\nfunction f() { T[0](); }" },
  {
    name: "a class",
    calls: ["C", "C.constructor", "C.m"],
    code: "class C { constructor() {} m() {} n() {} }\nfunction f() { new C().m(); }",
  },
  { name: "a broken function", calls: ["g"], code: "function g() { +; }\nfunction f() { g(); }" },
])("calls: $name", ({ code, calls }) => {
  const { declared } = analyse(`function a() { b(); }\nfunction b() {}\n${code}`, BRIEF, { types: false });
  expect(declared.get("f").calls.sort()).toEqual(calls);
});

test("a method calls the members of its own class", () => {
  const { declared } = analyse("class A { m() { this.n(); } n() {} }\nclass B { n() {} }", BRIEF);
  expect(declared.get("A.m").calls).toEqual(["A.n"]);
});

test.each([
  { name: "a changed type", rule: "provided-code", code: edited("number[][];", "string[][];") },
  { name: "a deleted type", rule: "provided-code", code: edited("export type Grid = number[][];", "") },
  { name: "a wrong result type", rule: "signature", code: edited("elapsed(): number", "elapsed(): string") },
  { name: "a parameter with no type", rule: "type-errors", code: edited("wipe(grid: Grid)", "wipe(grid)") },
  {
    name: "a variable in globalThis",
    rule: "no-globals",
    code: `${edited(WIPE, `${WIPE} globalThis.wipes++;`)}globalThis.wipes = 0;`,
  },
  { name: "a let that is set below", rule: "no-globals", code: `${SOLUTION}let wipes;\nwipes = 0;` },
  {
    name: "a table filled below",
    rule: "code-in-functions",
    code: `${SOLUTION}const SIDES: number[] = [];\nSIDES.push(4);`,
  },
  { name: "module.exports", rule: "code-in-functions", code: `${SOLUTION}module.exports = { wipe };` },
])("$name is charged under $rule alone", ({ code, rule }) => {
  expect(new Set(analyse(code, BRIEF).findings.map((finding) => finding.rule))).toEqual(new Set([rule]));
});

test.each([
  { name: "is misspelt", rules: [], head: "cellat(grid: Grid, row: number, col: number): number {" },
  {
    name: "needs another argument",
    rules: [],
    head: "cellAt(grid: Grid, row: number, col: number, n: 1): number {",
  },
  {
    name: "has another result type",
    rules: ["signature"],
    head: "cellAt(grid: Grid, row: number, col: number): unknown {",
  },
  {
    name: "has another inferred result",
    rules: [],
    head: 'cellAt(grid: Grid, row: number, col: number) { if (col) return "";',
  },
])("a caller gets no type error from a function that $name", ({ head, rules }) => {
  const caller = edited("fill(BLANK)", "fill(cellAt(grid, 0, 0))");
  expect(analyse(edited(/cellAt\(grid: .*/, head, caller), BRIEF).findings.map(({ rule }) => rule)).toEqual(rules);
});

test("without types, only the rules that need no checker find anything", () => {
  const source = `${edited("wipe(grid: Grid", "wipe(grid: unknown[][]")}let wrong: string = 1;`;
  const rules = (options) => analyse(source, BRIEF, options).findings.map(({ rule }) => rule);
  expect(rules({})).toEqual(["signature", "no-globals", "type-errors"]);
  expect(rules({ types: false })).toEqual(["no-globals"]);
});
