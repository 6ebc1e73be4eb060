import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BRIEF, edited, SOLUTION, STARTER } from "../../../../test/support/analysis.ts";
import { analyse } from "../../analyse.ts";
import { randomTest } from "../../../../test/support/long.ts";

const READ = "return grid[row][col];";
const WIPE = "// Blanks every cell";
const SET = "this.began = this.now();";

const LAYOUTS = {
  "as written": (code) => code,
  "with no indentation": (code) => code.replace(/^ +/gm, ""),
  "all indented, with Windows line ends": (code) => code.replace(/^(?![<=>]{7})/gm, "\t").replaceAll("\n", "\r\n"),
  "with no semicolons": (code) => code.replace(/;$/gm, ""),
};

const MISTAKES = [
  { name: "a missing }", costs: ["cellAt"], says: /never closed/, code: edited("BLANK;\n  }", "BLANK;") },
  { name: "a missing last }", costs: ["cellAt"], says: /never closed/, code: edited(`${READ}\n}`, READ) },
  { name: "a } too many inside", costs: ["cellAt"], says: /too many/, code: edited(READ, `}\n  ${READ}`) },
  { name: "a } too many after", costs: [], says: /too many/, code: edited(READ, `${READ}\n}`) },
  {
    name: "a missing {",
    costs: ["cellAt"],
    says: /too many/,
    code: edited("col: number): number {", "col: number): number"),
  },
  { name: "a missing )", costs: ["cellAt"], says: /bracket/, code: edited("grid.length) {", "grid.length {") },
  { name: "an unclosed string", costs: ["cellAt"], says: /quote/, code: edited(READ, 'return "a;') },
  { name: "an unclosed template", costs: ["cellAt"], says: /` is opened/, code: edited(READ, "return `a;") },
  { name: "an unclosed comment", costs: ["cellAt"], says: /comment/, code: edited(READ, `/* so\n  ${READ}`) },
  { name: "an unclosed comment between functions", costs: [], says: /comment/, code: edited(WIPE, `/* so\n${WIPE}`) },
  { name: "curly quotes", costs: ["cellAt"], says: /curly/, code: edited(READ, "return “a”.length;") },
  { name: "a second let", costs: ["cellAt"], says: /only once/, code: edited(READ, "let a = 1;\n  let a = 2;") },
  { name: "a parameter declared again", costs: ["cellAt"], says: /only once/, code: edited(READ, "const row = 1;") },
  {
    name: "break in forEach",
    costs: ["cellAt"],
    says: /for loop/,
    code: edited(READ, "grid.forEach(() => { break; });"),
  },
  { name: "= after ||", costs: ["cellAt"], says: /===/, code: edited("row >= grid.length", "col < 0 || row = 0") },
  { name: "= after &&", costs: ["cellAt"], says: /===/, code: edited(READ, "return col < 0 &&\n    row = 0;") },
  { name: "= for ===", costs: ["cellAt"], says: /===/, code: edited("row >= grid.length", "height(grid) = 0") },
  {
    name: "a ; before the body",
    costs: ["cellAt"],
    says: /cuts/,
    code: edited("number): number {", "number): number; {"),
  },
  { name: "a comment with #", costs: [], says: /starts with/, code: edited("// Blanks", "# Blanks") },
  {
    name: "a broken #method",
    costs: [],
    says: /value/,
    code: edited("began = 0;", "began = 0;\n  #tick() { +; }", edited(SET, "this.#tick();")),
  },
  { name: "a misspelt keyword", costs: ["wipe"], says: /./, code: edited("function wipe", "funtion wipe") },
  { name: "a top-level await", costs: [], says: /await/, code: edited(WIPE, `await height([]);\n${WIPE}`) },
  { name: "a top-level return", costs: [], says: /inside a function/, code: edited(WIPE, `return;\n${WIPE}`) },
  {
    name: "prose",
    costs: [],
    says: /start it with \/\//,
    code: edited(WIPE, `Here's my function, it doesn't work\n${WIPE}`),
  },
  { name: "a code fence", costs: [], says: /./, code: "```ts\n" + SOLUTION + "```\n", pieces: 2 },
  {
    name: "merge markers",
    costs: ["cellAt"],
    says: /Git/,
    code: edited(`  ${READ}`, `<<<<<<< HEAD\n  ${READ}\n=======\n  return 1;\n>>>>>>> mine`),
  },
  {
    name: "a broken helper",
    costs: [],
    says: /value is missing/,
    code: edited("return grid.length;", "return grid.length +;"),
  },
  { name: "a broken type", costs: [], says: /./, code: edited("number[][];", "number[][;") },
  { name: "a broken constant", costs: [], says: /value is missing/, code: edited("BLANK = -1;", "BLANK = *;") },
  {
    name: "a used import",
    costs: [],
    says: /stand alone/,
    code: edited("export const BLANK = -1;", 'import { BLANK } from "./a.ts";'),
  },
  {
    name: "deep nesting",
    costs: ["cellAt"],
    says: /too deeply/,
    code: edited(READ, `return ${"(".repeat(400)}1${")".repeat(400)};`),
  },
  {
    name: "nesting past the stack",
    costs: ["cellAt"],
    says: /too deeply/,
    code: edited(READ, `return ${"[".repeat(50_000)};`),
  },
  { name: "a method's missing }", costs: ["Timer.start"], says: /./, code: edited(`${SET}\n    }`, SET) },
  { name: "a method's missing {", costs: ["Timer.start"], says: /./, code: edited("start(): void {", "start(): void") },
  {
    name: "a } too many in a method",
    costs: ["Timer.start"],
    says: /./,
    code: edited("if (this.began === 0) {", "}\n    if (this.began === 0) {"),
  },
  { name: "a } too many after a method", costs: [], says: /too many/, code: edited(SET, `${SET}\n    }`) },
  { name: "a second let in a method", costs: ["Timer.start"], says: /only once/, code: edited(SET, "let a; let a;") },
  {
    name: "function before a method",
    costs: ["Timer.start"],
    says: /without `function`/,
    code: edited("start()", "function start()"),
  },
  { name: "a broken field", costs: [], says: /value is missing/, code: edited("began = 0;", "began = *;") },
];

describe.each(Object.entries(LAYOUTS))("%s", (_, layOut) => {
  test.each(MISTAKES)("$name costs only its own piece", ({ code, costs, says, pieces = 1 }) => {
    const { broken, unusable, findings, declared, program } = analyse(layOut(code), BRIEF);
    expect([...unusable.keys()]).toEqual(costs);
    expect(broken.map(({ message }) => message)).toEqual(Array(pieces).fill(expect.stringMatching(says)));
    expect(findings).toEqual([]);
    expect([...declared.keys()]).toEqual(expect.arrayContaining([...BRIEF.required, "height"]));
    const kept = ["cellAt", "wipe", "Timer"].filter((name) => !costs.includes(name));
    expect(program.flatMap(({ names }) => names)).toEqual(expect.arrayContaining(kept));
  });
});

test("a missing } is reported at the { that the indentation leaves open", () => {
  expect(analyse(edited("BLANK;\n  }", "BLANK;"), BRIEF).broken).toMatchObject([{ from: 9, line: 10, to: 13 }]);
});

test("a } added at the end to quiet the editor does not nest the functions between", () => {
  expect([...analyse(`${edited("BLANK;\n  }", "BLANK;")}}\n`, BRIEF).unusable.keys()]).toEqual(["cellAt"]);
});

test("a class that is never closed keeps all its methods", () => {
  const { broken, unusable } = analyse(SOLUTION.replace(/}\n$/, ""), BRIEF);
  expect(broken).toMatchObject([{ message: expect.stringMatching(/class is never closed/) }]);
  expect(unusable.size).toBe(0);
});

test("an old version in a comment is not brought back", () => {
  const old = "/*\nexport function wipe(grid: Grid): void { old(); }\n*/\n";
  const { program, broken } = analyse(edited(`${READ}\n}\n`, `${READ}\n${old}`), BRIEF);
  expect(broken).toHaveLength(1);
  expect(program.map(({ code }) => code).join()).not.toContain("old()");
});

test("a broken function's placeholder is not charged to the next function", () => {
  const code = edited(/\/\/ Returns the value.*/, STARTER.match(/.*what cellAt does.*/)[0], edited(READ, "return +;"));
  expect(analyse(code, BRIEF).findings).toEqual([]);
});

test.each([
  { name: "the stub after it", extra: "export function wipe(grid: Grid): void {}", keeps: "fill" },
  {
    name: "a later version",
    extra: "// Empties the grid.\nexport const wipe = (grid: Grid) => { grid.pop(); };",
    keeps: "pop",
  },
])("of a function and $name, one is kept", ({ extra, keeps }) => {
  const { program, broken, unusable, findings } = analyse(SOLUTION + extra, BRIEF);
  expect(program.filter(({ names }) => names.includes("wipe"))).toMatchObject([
    { code: expect.stringContaining(keeps) },
  ]);
  expect(broken).toMatchObject([{ message: expect.stringMatching(/declared twice/) }]);
  expect([unusable.size, findings]).toEqual([0, []]);
});

test("a solution pasted below the whole starter is the one that is graded", () => {
  const { declared, unusable } = analyse(STARTER + SOLUTION, BRIEF);
  expect([...declared.values()].filter(({ stub }) => stub)).toEqual([]);
  expect(unusable.size).toBe(0);
});

test("thousands of errors leave the sound functions alone", () => {
  const junk = Array.from({ length: 3000 }, (_, index) => `function f${index}() { return +;\n`).join("");
  const { broken, unusable } = analyse(junk + SOLUTION, BRIEF);
  expect([broken.length, unusable.size]).toEqual([50, 0]);
});

randomTest("whatever is typed into a file, what is kept is JavaScript", { short: 40, long: 200 }, (numRuns) => {
  const typed = fc.constantFrom(
    ..."{}()[]`\"'/*;,<>=@#\\\n",
    "/*",
    "*/",
    "${",
    " class ",
    " export ",
    " function ",
    " let ",
  );
  const typos = fc.array(fc.tuple(fc.nat(SOLUTION.length), fc.nat(8), typed), { maxLength: 4 });
  const staysSound = (edits) => {
    const source = edits.reduce((code, [at, cut, text]) => code.slice(0, at) + text + code.slice(at + cut), SOLUTION);
    const { program } = analyse(source, BRIEF, { types: false });
    expect(() => new Function(`"use strict";${program.map(({ code }) => code).join("\n")}`)).not.toThrow();
  };
  fc.assert(fc.property(typos, staysSound), { seed: 1, numRuns });
});
