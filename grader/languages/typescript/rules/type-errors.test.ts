import { expect, test } from "vitest";
import { found, linesFound } from "../../../test/support/analysis.ts";

const settings = { required: [], starter: "" };

test.each([
  { name: "a wrong type", lines: [2], code: 'let a = 1;\na = "1";' },
  { name: "no annotation", lines: [1], code: "function f(a) {}" },
  { name: "what may be undefined", lines: [1], code: "const [a] = [[1]].pop();" },
  { name: "the browser's and Node's names", lines: [1, 2], code: "document.title;\nprocess.exit();" },
  { name: "a library that a reference asks for", lines: [2], code: '/// <reference lib="dom" />\nalert(1);' },
  { name: "a method newer than ES2023", lines: [1], code: "Object.groupBy([], () => 1);" },
  {
    name: "unused things",
    lines: [],
    code: 'import fs from "node:fs";\nimport "./x.ts";\nfunction f(a: 1) { const b = 1; }',
  },
  {
    name: "a reference to a file",
    lines: [],
    code: '/// <reference path="/etc/hostname" />\n/// <reference types="node" />\nconst a = 1;',
  },
  {
    name: "what the sandbox offers",
    lines: [],
    code: "console.table(structuredClone([performance.now()]));\ncrypto.getRandomValues(new Uint32Array(1))[0] + 1;",
  },
  {
    name: "ES2023",
    lines: [],
    code: "[...new Set([1])].toSorted().findLast((a) => a > 0);\n'a'.at(-1)?.replaceAll('a', '');",
  },
  { name: "@ts-nocheck", lines: [2], code: '// @ts-nocheck\nconst a: number = "1";' },
  { name: "@ts-ignore", lines: [2], code: '/* @ts-ignore */\nconst a: number = "1";' },
  { name: "@ts-expect-error", lines: [2], code: '// @ts-expect-error\nconst a: number = "1";' },
  {
    name: "such comments that hide nothing",
    lines: [],
    code: "// @ts-nocheck\n// @ts-ignore\nconst a = 1;\n// @ts-expect-error\nconst b = 1;",
  },
  { name: "an unchecked index", lines: [], code: "const a: number = [[1]][0][0];" },
  { name: "names that a script could not declare", lines: [], code: "const name = 1, console = 2, Map = 3;" },
  {
    name: "enums and parameter properties",
    lines: [],
    code: "const enum E { A }\nclass C { constructor(private e = E.A) {} }",
  },
])("$name", ({ code, lines }) => expect(linesFound("type-errors", code, settings)).toEqual(lines));

test("a plain sentence follows the compiler's own", () => {
  expect(found("type-errors", "const a = 1;\na = 2;", settings)[0].message).toMatch(/^Cannot assign to 'a'.* `let`/);
});

test("only an error that a comment hides is said to be hidden", () => {
  const findings = found("type-errors", "// @ts-ignore\nnope;\nnope;", settings);
  expect(findings.map(({ message }) => message.includes("hides this from your editor"))).toEqual([true, false]);
});

test("a starter may turn the checker off", () => {
  expect(linesFound("type-errors", "// @ts-nocheck\nnope;", { ...settings, starter: "// @ts-nocheck\n" })).toEqual([]);
});

test("what one file adds to the built-in types is gone for the next", () => {
  const use = "const a: number = [1].mine;";
  const addition = "declare global { interface Array<T> { mine: number } }\n";
  expect(linesFound("type-errors", addition + use, settings)).toEqual([]);
  expect(linesFound("type-errors", use, settings)).toEqual([1]);
});

test("of many errors few are listed, and no function is left out", () => {
  const lines = linesFound(
    "type-errors",
    `function f() {\n${"nope;\n".repeat(500)}}\nfunction g() { nope; }`,
    settings,
  );
  expect(lines).toHaveLength(20);
  expect(lines).toContain(503);
});

test.each([
  ["a + 1;", "Write `return` before the answer."],
  ["if (a) return 1;", "Add one for that case."],
])("a function whose body is %s is told of its return", (body, mend) => {
  expect(found("type-errors", `function f(a: number): number { ${body} }`, settings)[0].message).toContain(mend);
});
