import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { kitZip, unzip } from "../support/kit.ts";
import { longTest } from "../support/long.ts";
import { projectFile, run, scratch } from "../support/run.ts";

const REFERENCE = projectFile("reference", "minesweeper", "minesweeper.ts");

describe.skipIf(process.platform === "win32")("the Gradescope autograder", () => {
  let source;
  beforeAll(async () => (source = await unzip(await kitZip(["minesweeper", "--gradescope"]))));

  /** Lays a folder out as /autograder is, and runs the script as Gradescope does. */
  async function submit(files, changeSuite = () => {}) {
    const root = scratch(Object.fromEntries(Object.entries(files).map(([path, text]) => [`submission/${path}`, text])));
    cpSync(source, join(root, "source"), { recursive: true });
    cpSync(join(source, "run_autograder"), join(root, "run_autograder"));
    mkdirSync(join(root, "results"));
    const manifest = JSON.parse(readFileSync(join(root, "source/dozen/kit.json"), "utf8"));
    changeSuite(manifest.suite);
    writeFileSync(join(root, "source/dozen/kit.json"), JSON.stringify(manifest));
    const { status, stdout } = await run("./run_autograder", [], { cwd: root });
    return { status, stdout, ...JSON.parse(readFileSync(join(root, "results/results.json"), "utf8")) };
  }

  test("needs no set-up where Node is new enough", async () => {
    expect(await run("./setup.sh", [], { cwd: source })).toEqual({ status: 0, stdout: "", stderr: "" });
  });

  longTest("finds the file in a whole kit, and gives it full marks", async () => {
    const results = await submit({
      "kit/Minesweeper.ts": REFERENCE,
      "kit/game/page.ts": "",
      "__MACOSX/minesweeper.ts": "",
    });
    expect(results).toMatchObject({ status: 0, score: 12, output_format: "text" });
    expect(results.tests.map(({ status }) => status)).toEqual(new Array(7).fill("passed"));
  });

  test("shows the kit's feedback at once, and the marks only when they are published", async () => {
    const results = await submit({
      "a1.ts": `${REFERENCE.replace("return count;", "return count + 1;")}\nlet turns = 0;`,
    });
    expect(results.score).toBe(8);
    expect(results.output).toContain("blocked: fix numMines first");
    expect(results.output).not.toContain("out of 12");
    const scores = Object.fromEntries(results.tests.map(({ name, score }) => [name, score]));
    expect(scores).toMatchObject({ numMines: 0, reveal: 3, Style: -1 });
    expect(new Set(results.tests.map(({ visibility }) => visibility))).toEqual(new Set(["after_published"]));
  });

  longTest("tells only staff why to look, and hides no test", async () => {
    const results = await submit({ "minesweeper.ts": `${REFERENCE}\nfunction broken( {` });
    expect(results.stdout).toContain("Worth a look: ");
    expect(results.stdout_visibility).toBe("hidden");
    expect(new Set(results.tests.map(({ visibility }) => visibility))).toEqual(new Set(["after_published"]));
    expect(results.output).not.toContain("a person will look");
  });

  test("never guesses between two files", async () => {
    const results = await submit({ "a.ts": REFERENCE, "b.ts": REFERENCE });
    expect(results).toMatchObject({ score: 0, output: expect.stringContaining("minesweeper.ts") });
  });

  longTest("gives no score at all when the fault is a fixture's", async () => {
    const results = await submit({ "minesweeper.ts": REFERENCE }, (suite) => (suite.judges = []));
    expect(results.status).toBe(2);
    expect(results).not.toHaveProperty("score");
    expect(results).not.toHaveProperty("tests");
  });
});
