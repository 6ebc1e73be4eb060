// The kit's Vitest tests, run by this project's own Vitest so that nothing has to be installed.
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { beforeAll, describe, expect } from "vitest";
import { inKit, kitZip, unzip } from "../support/kit.ts";
import { longTest, sweep } from "../support/long.ts";
import { projectFile, ROOT, run } from "../support/run.ts";

const sourcesIn = (...folder) =>
  readdirSync(join(ROOT, ...folder), { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => relative(ROOT, join(ROOT, ...folder, path)));

async function installedKit(assignment) {
  const kit = await unzip(await kitZip([assignment]));
  symlinkSync(join(ROOT, "node_modules"), join(kit, "node_modules"), "junction");
  return kit;
}

async function vitestIn(kit) {
  const args = ["node_modules/vitest/vitest.mjs", "run", "--reporter=json", "--outputFile=report.json", "--no-cache"];
  await run(process.execPath, args, { cwd: kit });
  return JSON.parse(readFileSync(join(kit, "report.json"), "utf8")).testResults[0].assertionResults;
}

async function expectAgreement(kit) {
  const [tests, { stdout }] = await Promise.all([vitestIn(kit), inKit(kit, ["check", "--json"])]);
  const { parts, status } = JSON.parse(stdout);
  if (status !== "graded") return expect(tests.filter((each) => each.status === "passed")).toEqual([]);
  const verdicts = parts.flatMap(({ id, checks }) =>
    checks.map(({ title, verdict }) => [`${id} ${title}`, verdict === "passed"]),
  );
  expect(tests.map((each) => [each.fullName, each.status === "passed"])).toEqual(verdicts);
}

describe("in the kit of minesweeper", () => {
  let kit;
  beforeAll(async () => (kit = await installedKit("minesweeper")));
  const reference = projectFile("reference", "minesweeper", "minesweeper.ts");

  sweep(sourcesIn("samples", "minesweeper").sort(), 6)("Vitest agrees with npm test on %s", async (path) => {
    writeFileSync(join(kit, "minesweeper.ts"), readFileSync(join(ROOT, path)));
    await expectAgreement(kit);
  });

  longTest("an error's stack leads to the student's own line, so the file itself is what runs", async () => {
    const source = reference.replace("return count;", 'throw new Error("here");');
    writeFileSync(join(kit, "minesweeper.ts"), source);
    const line = source.split("\n").findIndex((text) => text.includes('"here"')) + 1;
    const failed = (await vitestIn(kit)).find((each) => each.status === "failed");
    expect(failed.failureMessages[0]).toMatch(new RegExp(`numMines\\(board, [^]*minesweeper.ts:${line}:`));
  });

  longTest("the kit's tsconfig.json accepts the reference, and what students may call", async () => {
    writeFileSync(join(kit, "minesweeper.ts"), `${reference}\nconsole.log(structuredClone([1]).toSorted());`);
    expect(await run(process.execPath, ["node_modules/typescript/bin/tsc"], { cwd: kit })).toMatchObject({ status: 0 });
  });
});

const ASSIGNMENTS = readdirSync(join(ROOT, "starter"));

longTest.each(ASSIGNMENTS)("Vitest agrees on the starter and the reference of %s", async (name) => {
  const kit = await installedKit(name);
  await expectAgreement(kit);
  writeFileSync(join(kit, `${name}.ts`), projectFile("reference", name, `${name}.ts`));
  await expectAgreement(kit);
});
