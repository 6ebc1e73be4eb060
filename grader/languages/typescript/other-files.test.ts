import { describe, expect, test } from "vitest";
import { analyseFiles } from "./analyse.ts";

function analysed(sources, settings = {}) {
  const otherFiles = ["a.ts", "b.ts"].map((file) => ({ file, starter: "", earlierStarters: [] }));
  const brief = {
    file: "main.ts",
    starter: "",
    earlierStarters: [],
    required: [],
    mustCall: {},
    rules: [],
    otherFiles,
  };
  return analyseFiles(sources, { ...brief, allowCallbacks: true, ...settings });
}

const A = "export function g() {}\nexport default function h() {}\nexport class C { constructor() {} m() {} }";

test.each([
  ['import { g as own } from "./a";', "own()", ["g"]],
  ['import own from "./a";', "own()", ["h"]],
  ['import * as a from "./a";', "a.g()", ["g"]],
  ['import { k } from "./b";', "k()", ["h"]],
  ['import { g } from "./b";', "g()", ["g"]],
  ['import { C } from "./a";', "new C().m()", ["C", "C.constructor", "C.m"]],
  ['import { g } from "./a";', "[1].map((g) => g)", []],
])("after %s, %s reaches %j", (imports, code, calls) => {
  const b = 'export { default as k } from "./a";\nexport * from "./a";\nexport * from "./b";';
  const { declared } = analysed({ "main.ts": `${imports}\nfunction f() { ${code}; }`, "a.ts": A, "b.ts": b });
  expect(declared.get("f").calls.toSorted()).toEqual(calls);
});

test("a program is stopped by a file that it imports, and by no other", () => {
  const whyNot = (others) =>
    analysed({ "main.ts": 'import { g } from "./a";\nawait g();', ...others }, { program: true }).notRunnable;
  expect(whyNot({ "a.ts": A, "b.ts": "function (" })).toBeUndefined();
  expect(whyNot({ "a.ts": `${A}\nfunction (` })).toMatch(/a\.ts.*4/);
  expect(whyNot({})).toMatch(/a\.ts/);
});

describe("type errors", () => {
  const linesIn = (main, others = {}) =>
    analysed({ "main.ts": main, ...others }, { program: true, rules: ["type-errors"] }).findings.map(
      ({ line }) => line,
    );

  test("ordinary use of Node has none", () => {
    const main = `import * as readline from "node:readline/promises";
      import { createInterface } from "readline";
      import fs, { readFileSync } from "fs";
      import { writeFile } from "node:fs/promises";
      import path from "node:path";
      import { stdin as input, stdout as output } from "node:process";
      const rl: readline.Interface = readline.createInterface({ input, output });
      for await (const line of createInterface({ input: process.stdin })) console.log(line.trim());
      process.stdin.on("data", (chunk) => chunk.toString().split("\\n").map((line) => line.length));
      const text: string = readFileSync(path.join(import.meta.dirname, process.argv[2]), "utf8");
      await writeFile(new URL("out", import.meta.url), Buffer.from(await rl.question(text)));
      const timer: NodeJS.Timeout = setTimeout(() => fs.existsSync(new TextDecoder().decode()), 1);
      try { structuredClone(performance.now()); } catch (error) { (error as NodeJS.ErrnoException).code; }
      if (import.meta.main) process.exit(crypto.randomUUID().length);`;
    expect(linesIn(main)).toEqual([]);
  });

  test("wrong use of Node has one", () => {
    expect(linesIn('import { readFileSync } from "node:fs";\nreadFileSync("a").split(",");')).toEqual([2]);
  });

  test.each([
    ["is missing", {}],
    ["does not export it", { "a.ts": "const list = [1];" }],
    ["has it broken", { "a.ts": "export const list = [1;" }],
  ])("none follows from a file that %s", (_, others) => {
    expect(linesIn('import { list as own } from "./a";\nown.map((n) => n);\nconst n: string = 1;', others)).toEqual([
      3,
    ]);
  });
});
