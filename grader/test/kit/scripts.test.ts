// A kit whose scripts use a driver and provided code, and to which an update adds a function.
import { renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { browserTest } from "../support/browser.ts";
import { grading } from "../support/grading.ts";
import { dozenHere } from "../support/in-process.ts";
import { inKit, kitZip, unzip, watching } from "../support/kit.ts";
import { longTest } from "../support/long.ts";
import { ROOT, run, scratch } from "../support/run.ts";
import { lineWith, unfolded } from "../support/text.ts";

const BOX = "export class Box {\n  constructor(public size: number) {}\n}\n";
const PACK = "// Makes a box.\nexport function pack(size: number): Box {\n  return new Box(size);\n}\n";
const sizeOf = (body) => `// Gives a size.\nexport function sizeOf(box: Box): number {\n  ${body}\n}\n`;
const STUB = sizeOf("return 0;");
const RIGHT = sizeOf("return box instanceof Box ? box.size : -1;");

const COURSE = {
  "starter/boxes/HANDOUT.md": "# Boxes é\n\n| write |\n| - |\n| `sizeOf<T>` |\n",
  "starter/boxes/boxes.ts": `// The header.\n\n${BOX}${PACK}${STUB}`,
  "reference/boxes/boxes.ts": BOX + PACK + RIGHT,
  "fixtures/boxes/drivers.ts": `
declare function pack(size: number): unknown;
declare function sizeOf(box: unknown): number;
const measure = (size: number) => sizeOf(pack(size));
export function twice(size: number) { return 2 * measure(size); }`,
  "fixtures/boxes/assignment.yaml": `
format: 1
parts:
  sizeOf:
    points: 12
    checks:
      driven:
        title: measures for a driver
        cases:
          - { given: { size: 1 }, script: "twice(size);", returns: 2 }
          - { given: { size: 2 }, script: "twice(size);", returns: 4 }
      packed:
        title: measures a box
        cases:
          - { given: { size: 1 }, script: "sizeOf(pack(size));", returns: 1 }
          - { given: { size: 2 }, script: "sizeOf(new Box(size));", returns: 2 }
`,
};

let course, kit;
beforeAll(async () => (kit = await unzip(await kitZip(["boxes", "--course", (course = scratch(COURSE))]))));
const save = (source) => writeFileSync(join(kit, "boxes.ts"), source);

test("scripts have the student's provided code, or the starter's where that was deleted", async () => {
  const { grade } = await grading("boxes", course);
  expect([BOX + PACK + RIGHT, BOX + RIGHT].map((source) => grade(source).base)).toEqual([12, 12]);
  expect(grade(BOX + PACK + STUB).base).toBe(0);
});

longTest("the kit's Vitest tests give scripts the same code", async () => {
  symlinkSync(join(ROOT, "node_modules"), join(kit, "node_modules"), "junction");
  save(BOX + RIGHT);
  const args = ["node_modules/vitest/vitest.mjs", "run", "--reporter=json", "--no-cache"];
  const { stdout } = await run(process.execPath, args, { cwd: kit });
  expect(JSON.parse(stdout)).toMatchObject({ numPassedTests: 2, numFailedTests: 0 });
});

longTest("a case that uses a driver runs as it is pasted, beside a helper that has a driver's name", async () => {
  const source = BOX + PACK + sizeOf("return box.size + measure();") + "function measure() { return 10; }\n";
  save(source);
  const [, constants, last] = /^ {4}(const size = .*)\n {4}(.*);$/m.exec((await inKit(kit, ["check"])).stdout);
  save(`${source}${constants}\nconsole.log(${last});`);
  expect(await inKit(kit, ["try"])).toMatchObject({ status: 0, stdout: "22\n" });

  const throwing = `${BOX}${PACK}${sizeOf('throw new Error("no");')}twice(1);`;
  save(throwing);
  expect((await inKit(kit, ["try"])).stderr).toContain(`It stopped at line ${lineWith(throwing, "throw")} `);
});

longTest("after an update, the stub of a function that the student's file lacks is shown", async () => {
  const before = `// Next week: sizeOf.\n${BOX}${PACK}`;
  save(before);
  await unzip(await kitZip(["boxes", "--course", course, "--update"]), kit);
  const { stdout } = await inKit(kit, ["check"]);
  expect(stdout.endsWith(`STARTER.html.\n\n${STUB}`)).toBe(true);
  expect(JSON.parse((await dozenHere(["check", "--json"], { cwd: kit })).stdout).file.text).toBe(before);
  save(before + STUB);
  expect((await dozenHere(["check"], { cwd: kit })).stdout).not.toContain("STARTER.html");
});

longTest("watching says where a renamed file went, and goes on when it is back", async () => {
  save(BOX + PACK + RIGHT);
  const nextScreen = watching(["dozen/start.cjs", "check", "--watch"], kit);
  await nextScreen();
  renameSync(join(kit, "boxes.ts"), join(kit, "boxes (1).ts"));
  expect(unfolded(await nextScreen())).toContain('boxes.ts is missing, but "boxes (1).ts" is here');
  renameSync(join(kit, "boxes (1).ts"), join(kit, "boxes.ts"));
  expect(await nextScreen()).toContain("All the visible checks pass.");
});

browserTest("START-HERE leads to the handout and the starter, as pages", async (page) => {
  await page.goto(pathToFileURL(join(kit, "START-HERE.html")).href);
  await page.getByRole("link", { name: "the handout" }).click();
  await page.getByRole("heading", { name: "Boxes é" }).waitFor();
  expect(await page.getByRole("cell").textContent()).toBe("sizeOf<T>");
  await page.getByRole("link", { name: "Start here" }).click();
  await page.getByRole("link", { name: "the starter" }).click();
  expect(await page.textContent("pre")).toBe(COURSE["starter/boxes/boxes.ts"]);
});
