// Kits of assignments that are not like Minesweeper.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { inKit, kitZip, npm, unzip } from "../support/kit.ts";
import { longTest } from "../support/long.ts";
import { projectFile, scratch } from "../support/run.ts";
import { unfolded } from "../support/text.ts";

const greet = (body) => `// Says hello.\nexport function greet(name: string): void {\n${body}\n}\n`;

const COURSE = {
  "starter/hello/HANDOUT.md": "Write greet.",
  "starter/hello/Greeting.ts": greet(""),
  "starter/hello/.env": "staff only",
  "starter/hello/node_modules/left/index.js": "",
  "reference/hello/Greeting.ts": greet("console.log(`Hello, ${name}!`);"),
  "fixtures/hello/assignment.yaml": `
format: 1
title: <Hello> & "goodbye"
file: Greeting.ts
parts:
  greet:
    points: 12
    checks:
      names:
        title: greets by name
        cases:
          - { given: { name: Ada }, prints: "Hello, Ada!" }
          - { given: { name: Secret }, prints: "Hello, Secret!", hidden: true }
`,
};

longTest("a course's own assignment with no game and no package.json", async () => {
  const kit = await unzip(await kitZip(["hello", "--course", scratch(COURSE)]));
  expect(readdirSync(kit).filter((name) => /play|game|\.env|node_modules/.test(name))).toEqual([]);

  writeFileSync(join(kit, "Greeting.ts"), greet("console.log(`hello, ${name}!`);"));
  const { status, stdout } = await npm(kit, ["test"]);
  expect(status).toBe(1);
  expect(unfolded(stdout)).toContain('greet("Ada"); Yours printed the wrong text.');
  expect(stdout).toContain("In line 1, the capital letters differ.");
  expect(await inKit(kit, ["play"])).toMatchObject({ status: 2, stderr: expect.stringMatching(/no game/) });
});

longTest("a class is shown a script to paste, and its terminal program runs", async () => {
  const kit = await unzip(await kitZip(["mslogic"]));
  const reference = projectFile("reference", "mslogic", "mslogic.ts");
  writeFileSync(join(kit, "mslogic.ts"), reference.replace(/\b1000\b/, "100"));
  expect(unfolded((await inKit(kit, ["check"])).stdout)).toMatch(/new MSLogic\(.*The last line gave/);

  writeFileSync(join(kit, "mslogic.ts"), reference);
  const played = await npm(kit, ["run", "--silent", "text"], { input: "" });
  expect(played).toMatchObject({ status: 0, stderr: "" });
  expect(played.stdout).toMatch(/time/i);
});

longTest("try runs a program on what is typed, with its arguments and files, in a copy of the folder", async () => {
  const course = scratch({
    "starter/echo/HANDOUT.md": "Write the program.",
    "starter/echo/main.ts": "",
    "starter/echo/words.ts": "export function loud(text: string): string {\n}\n",
    "starter/echo/data.txt": "kept",
    "reference/echo/main.ts": "console.log(process.argv[2]);",
    "reference/echo/words.ts": "export function loud(text: string): string {\nreturn text;\n}\n",
    "fixtures/echo/assignment.yaml": `
format: 1
title: Echo
files: [main.ts, words.ts]
parts:
  echo:
    program: true
    points: 12
    checks:
      words: { title: echoes, cases: [{ args: [a] }, { args: [b] }] }
`,
  });
  const kit = await unzip(await kitZip(["echo", "--course", course]));
  const tried = (code, words = "export const loud = (text: string) => text.toUpperCase();") => {
    writeFileSync(join(kit, "main.ts"), `import { loud } from "./words";\n${code}`);
    writeFileSync(join(kit, "words.ts"), words);
    return inKit(kit, ["try", "data.txt"], { input: "hi\n" });
  };
  const { status, stdout, stderr } = await tried(`import fs from "fs";
    import { createInterface } from "readline/promises";
    const word = await createInterface(process.stdin, process.stdout).question(fs.readFileSync(process.argv[2]) + "? ");
    process.on("exit", () => fs.writeFileSync("data.txt", loud(word)));
    process.exit(3);`);
  expect([status, stdout, readFileSync(join(kit, "data.txt"), "utf8")]).toEqual([3, "kept? ", "kept"]);
  expect(stderr).toContain("It wrote data.txt:\n    HI");

  expect(await tried("setInterval(loud, 1);", "\nexport const loud = (text) => text.trim();")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("It stopped at line 2 of words.ts"),
  });
});
