// Kits of assignments that are not like Minesweeper.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inKit, kitZip, npm, unzip } from "../support/kit.ts";
import { LONG } from "../support/long.ts";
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

test("a course's own assignment with no game and no package.json", async () => {
  const kit = await unzip(await kitZip(["hello", "--course", scratch(COURSE)]));
  expect(readdirSync(kit).filter((name) => /play|game|\.env|node_modules/.test(name))).toEqual([]);

  writeFileSync(join(kit, "Greeting.ts"), greet("console.log(`hello, ${name}!`);"));
  const { status, stdout } = await npm(kit, ["test"]);
  expect(status).toBe(1);
  expect(unfolded(stdout)).toContain('greet("Ada"); Yours printed the wrong text.');
  expect(stdout).toContain("In line 1, the capital letters differ.");
  expect(await inKit(kit, ["play"])).toMatchObject({ status: 2, stderr: expect.stringMatching(/no game/) });
});

test.runIf(LONG)("a class is shown a script to paste, and its terminal program runs", async () => {
  const kit = await unzip(await kitZip(["mslogic"]));
  const reference = projectFile("reference", "mslogic", "mslogic.ts");
  writeFileSync(join(kit, "mslogic.ts"), reference.replace(/\b1000\b/, "100"));
  expect(unfolded((await inKit(kit, ["check"])).stdout)).toMatch(/new MSLogic\(.*The last line gave/);

  writeFileSync(join(kit, "mslogic.ts"), reference);
  const played = await npm(kit, ["run", "--silent", "text"], { input: "" });
  expect(played).toMatchObject({ status: 0, stderr: "" });
  expect(played.stdout).toMatch(/time/i);
});
