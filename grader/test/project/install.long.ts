import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { projectFile, ROOT, run, scratch } from "../support/run.ts";

/** npm names its own script here, which runs the same way on every system. */
const NPM = process.env.npm_execpath;

async function succeed(program, args, cwd) {
  const { status, stdout, stderr } = await run(program, args, { cwd });
  expect(status, `${args.join(" ")}\n${stderr}`).toBe(0);
  return stdout;
}
const npm = (args, cwd) => succeed(process.execPath, [NPM, ...args], cwd);

// Installing needs the package registry and a few minutes.
describe.runIf(process.env.CI === "true")("installed outside the checkout", () => {
  const [clone, packed] = [scratch(), scratch()];
  let files;

  // A copy, since packing builds dist/ afresh while other tests are using it.
  beforeAll(async () => {
    const listed = await succeed("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], ROOT);
    for (const path of listed.split("\0").filter((each) => each && existsSync(join(ROOT, each)))) {
      cpSync(join(ROOT, path), join(clone, path));
    }
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
    for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Test"]]) await succeed("git", args, clone);
    await npm(["ci", "--prefer-offline"], clone);
    const [pack] = Object.values(
      JSON.parse(await npm(["pack", "--json", "--silent", "--pack-destination", packed], clone)),
    );
    files = pack.files.map(({ path }) => path);
  });

  test("the package holds no tests and no benchmark", () => {
    expect(files).toContain("dist/dozen.js");
    // The example of an assignment with test files is no test of Dozen's.
    const own = files.filter((path) => !path.startsWith("dist/template/"));
    expect(own.filter((path) => /^(grader|reports|samples)\/|\.test\.[jt]s$|bench/.test(path))).toEqual([]);
  });

  test.each([
    ["a tarball", () => join(packed, readdirSync(packed)[0])],
    ["a git URL", () => `git+${pathToFileURL(clone)}`],
  ])("from %s, grade, kit, new and verify work", async (_, source) => {
    const home = scratch({
      "package.json": "{}",
      "class/ada.ts": projectFile("reference", "minesweeper", "minesweeper.ts"),
    });
    await npm(["install", "--prefer-offline", source()], home);
    const dozen = (...args) => npm(["exec", "--no", "--", "dozen", ...args], home);

    await dozen("grade", "minesweeper", "class", "--out", "graded");
    expect(readFileSync(join(home, "graded", "grades.csv"), "utf8")).toMatch(/^ada,.*,graded,12,0,12,A,/m);
    await dozen("kit", "minesweeper", "--out", "kit.zip");
    expect(readFileSync(join(home, "kit.zip"), "latin1")).toContain("START-HERE.html");
    await dozen("new", "quiz");
    expect(await dozen("verify")).toContain("quiz is sound");
  });
});
