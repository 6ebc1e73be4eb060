import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { browserTest } from "../support/browser.ts";
import { projectFile, ROOT, run, scratch } from "../support/run.ts";
import { openFile, resultIn } from "../support/workspace.ts";

/** npm names its own script here, which runs the same way on every system. */
const NPM = process.env.npm_execpath;
const FULL_MARKS = /^ada,.*,graded,12,0,12,A,/m;

async function succeed(program, args, cwd) {
  const { status, stdout, stderr } = await run(program, args, { cwd });
  expect(status, `${args.join(" ")}\n${stderr}`).toBe(0);
  return stdout;
}
const npm = (args, cwd) => succeed(process.execPath, [NPM, ...args], cwd);

/** Gives the folder that has it. */
async function install(source) {
  const home = scratch({ "package.json": "{}" });
  await npm(["install", "--prefer-offline", source], home);
  return home;
}

const dozen = (home, args, cwd = home) => npm(["exec", "--prefix", home, "--no", "--", "dozen", ...args], cwd);

async function expectGradeAndKit(home) {
  const folder = scratch({ "class/ada.ts": projectFile("reference", "minesweeper", "minesweeper.ts") });
  await dozen(home, ["grade", "minesweeper", "class", "--out", "graded"], folder);
  expect(readFileSync(join(folder, "graded", "grades.csv"), "utf8")).toMatch(FULL_MARKS);
  await dozen(home, ["kit", "minesweeper", "--out", "kit.zip"], folder);
  expect(readFileSync(join(folder, "kit.zip"), "latin1")).toContain("START-HERE.html");
}

// Installing needs the package registry and a few minutes.
describe.runIf(process.env.CI === "true")("installed outside the checkout", () => {
  const [clone, packed] = [scratch(), scratch()];
  let files, home;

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
    home = await install(join(packed, pack.filename));
  });

  test("the package holds no tests and no benchmark", () => {
    expect(files).toContain("dist/dozen.js");
    // The example of an assignment with test files is no test of Dozen's.
    const own = files.filter((path) => !path.startsWith("dist/template/"));
    expect(own.filter((path) => /^(grader|reports|samples)\/|\.test\.[jt]s$|bench/.test(path))).toEqual([]);
  });

  test("from the tarball, a shipped assignment is graded and handed out", () => expectGradeAndKit(home));

  for (const [language, file] of Object.entries({ typescript: "quiz.ts", python: "quiz.py" })) {
    browserTest(
      `from the tarball, a new assignment in ${language} is sound, and its workspace checks`,
      async (page) => {
        const course = scratch();
        await dozen(home, ["new", "quiz", "--language", language], course);
        expect(await dozen(home, ["verify"], course)).toContain("quiz is sound");

        const solution = readFileSync(join(course, "reference", "quiz", file), "utf8");
        const folder = scratch({ [`ada/${file}`]: solution });
        await dozen(home, ["grade", "quiz", folder, "--out", "graded"], course);
        expect(readFileSync(join(course, "graded", "grades.csv"), "utf8")).toMatch(FULL_MARKS);

        await dozen(home, ["kit", "quiz", "--web", "--out", "quiz.html"], course);
        await openFile(page, join(course, "quiz.html"));
        const { parts } = await resultIn(page, { [file]: solution });
        expect(new Set(parts.flatMap(({ checks }) => checks.map(({ verdict }) => verdict)))).toEqual(
          new Set(["passed"]),
        );
      },
    );
  }

  test("from a git URL, the same files are built, and they run", async () => {
    const fromGit = await install(`git+${pathToFileURL(clone)}`);
    const buildId = (folder) => readFileSync(join(folder, "node_modules", "dozen", "dist", "build-id.txt"), "utf8");
    expect(buildId(fromGit)).toBe(buildId(home));
    await expectGradeAndKit(fromGit);
    await dozen(fromGit, ["new", "quiz"]);
    expect(await dozen(fromGit, ["verify"])).toContain("quiz is sound");
  });
});
