import { expect, test } from "vitest";
import { compile } from "./compile.ts";

/** Each line that ends in `//` is the program's own. */
test.each([
  ["a call of main", "function main() { console.log(f()); }\nexport function f() {}\nmain(); //"],
  [
    "a prompt, and all that follows from it",
    `import { createInterface } from "node:readline/promises";
    const RATE = Math.sqrt(2);
    const rl = createInterface({ input: process.stdin }); //
    const answer = await rl.question("?"); //
    const size = Number(answer); //
    rl.close(); //`,
  ],
  ["reading all the input", 'import fs from "fs";\nconst lines = fs.readFileSync(0, "utf8").split("\\n"); //'],
  ["not a table that a loop fills", "const T = [];\nfor (const n of [1]) T.push(n);\nexport const f = () => T;"],
  [
    "not a table that a talkative helper fills",
    'let t;\nfunction fill() { console.log("wait"); t = [1]; }\nfill();\nexport const f = () => t;',
  ],
  [
    "not data that a function needs",
    'import fs from "fs";\nconst W = fs.readFileSync("w");\nexport const f = () => W;',
  ],
  ["not a call that hands something to another file", 'import { add, run } from "./a";\nadd("b", 1);\nrun(); //'],
  ["not an addition to a class", "export class A {}\nA.prototype.size = 1;\nArray.prototype.sum = () => 0;"],
  [
    "a dialogue that changes what functions read",
    'let n = 0;\nexport const f = () => n;\nprocess.stdin.on("data", () => n++); //',
  ],
])("%s", (_, code) => {
  const marked = code.split("\n").flatMap((line, index) => (line.endsWith("//") ? index + 1 : []));
  expect(compile(code).program.flatMap(({ programOnly, from }) => (programOnly ? from : []))).toEqual(marked);
});
