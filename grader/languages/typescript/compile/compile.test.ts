import { expect, test } from "vitest";
import { compile } from "./compile.ts";
import { salvage } from "./salvage/salvage.ts";

function valueOfResult(source) {
  const { program, broken } = compile(source);
  expect(broken).toEqual([]);
  return new Function(`"use strict";${program.map(({ code }) => code).join("\n")}\nreturn result;`)();
}

test.each([
  {
    name: "enums",
    value: [1, "B", 5],
    code: "enum E { A, B }\nconst enum F { C = 5 }\nconst result = [E.B, E[1], F.C];",
  },
  { name: "namespaces", value: 2, code: "export namespace N { export const a = 2; }\nconst result = N.a;" },
  {
    name: "parameter properties",
    value: 3,
    code: "class C { constructor(public a: number) {} }\nconst result = new C(3).a;",
  },
  {
    name: "overloads",
    value: 4,
    code: "export function f(a: 1): 4;\nexport function f() { return 4; }\nconst result = f(1);",
  },
  { name: "a default export", value: 5, code: "export default function f() { return 5; }\nconst result = f();" },
  { name: "a renamed export", value: 6, code: "export { mine as result, mine as default };\nconst mine = 6;" },
  {
    name: "declarations and unused imports",
    value: 7,
    code: 'import a from "a";\ndeclare const b: 1;\nconst result = 7;',
  },
  { name: "a type error", value: "8", code: 'const result: number = "8";' },
  { name: "a leading zero", value: 9, code: "const result = 09;" },
  { name: "a template of awkward lines", value: "\n;\n$cut;\n", code: "const result = `\n;\n$cut;\n`;\nconst a = 1;" },
  { name: "no semicolons", value: 1, code: "let result = 0\ntype A = 1\n;[1].forEach((a) => result += a)" },
])("compiles $name", ({ code, value }) => expect(valueOfResult(code)).toEqual(value));

test("each line of a piece knows the line that it came from", () => {
  const source =
    "type A = 1;\r\n// Adds.\r\nexport const add = (\r\n  a: number,\r\n) => {\r\n\r\n  // Go.\r\n  return a +\r\n    1;\r\n};";
  expect(compile(source).program).toMatchObject([
    {
      names: ["add"],
      code: "const add = (a) => {\n    return a +\n        1;\n};",
      lines: [3, 8, 9, 10],
      from: 3,
      to: 10,
    },
  ]);
});

test("compiling runs none of the code", () => {
  const { broken } = compile("globalThis.wasRun = true;\nfunction wasDeclared() {}\nlet twice, twice;");
  expect(broken.map(({ line }) => line)).toEqual([3]);
  expect([globalThis.wasRun, globalThis.wasDeclared]).toEqual([undefined, undefined]);
});

test("a type in a comment is not parsed, however deep it is", () => {
  expect(compile(`/** @type {${"(".repeat(20_000)}} */\nfunction play() {}`).broken).toEqual([]);
});

test.each([
  {
    name: "moved down, after other code",
    first: "export function f(a: number) {\n  if (a) return 1;\n  else return `\n\n${a}`;\n}",
    then: "const b = 1\n\n\n$first\nf(b)",
  },
  { name: "once a name in it is imported", first: "const c = g();", then: 'import { g } from "./g.ts";\n$first' },
  {
    name: "once its constant has changed",
    first: "const N = 1;\nenum E { A = N }",
    then: "const N = 2;\nenum E { A = N }",
  },
  { name: "once it merges", first: "namespace M { export const a = 1; }", then: "function M() {}\n$first" },
  { name: "twice over", first: "count++;", then: "let count = 0;\n$first\n$first" },
])("a statement that was compiled before gives what it would afresh: $name", ({ first, then }) => {
  compile(first);
  const source = then.replaceAll("$first", () => first);
  expect(compile(source).program).toEqual(salvage(source, []).program);
});
