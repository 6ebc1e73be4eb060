// A student's way from the stubs to a finished file, with nothing but the kit.
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { dozenHere } from "../support/in-process.ts";
import { inKit, kitZip, npm, unzip, watching } from "../support/kit.ts";
import { longTest } from "../support/long.ts";
import { serve } from "../support/play.ts";
import { projectFile, run, scratch } from "../support/run.ts";
import { unfolded } from "../support/text.ts";

const STARTER = projectFile("starter", "minesweeper", "minesweeper.ts");
const REFERENCE = projectFile("reference", "minesweeper", "minesweeper.ts");
const HEADER = /^(\/\/.*\n)+/;
const declaration = (name) => new RegExp(`^(//.*\\n)+(export )?function ${name}\\([^]*?^}\\n`, "m");

let kit;
beforeAll(async () => (kit = await unzip(await kitZip(["minesweeper"]))));
const save = (source) => writeFileSync(join(kit, "minesweeper.ts"), source);

longTest("each step shows what passes and the next thing to do", async () => {
  let source = STARTER;
  const write = (name) => source.replace(declaration(name), () => REFERENCE.match(declaration(name))[0]);
  const step = async (edited, status, ...sentences) => {
    save((source = edited));
    const { stdout, ...rest } = await dozenHere(["check"], { cwd: kit });
    expect(rest).toEqual({ status, stderr: "" });
    for (const sentence of sentences) expect(unfolded(stdout)).toContain(sentence);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
    expect(stdout).not.toMatch(/out of 12|\d\/\d/);
  };

  await step(source, 1, "0 of 6 parts pass", "TODO createBoard not started", "Read about createBoard in the handout");
  await step(write("createBoard"), 1, "WAIT createBoard blocked: fix isMine first", "Read about isMine");
  await step(write("isMine"), 1, "PASS createBoard passed PASS isMine passed", "Read about numMines");
  await step(write("numMines"), 1, "FAIL numMines", "neighbours", "is not defined");
  const helper = REFERENCE.match(declaration("neighbours"))[0];
  await step(
    `${source}\n${helper.replace("r >= 0", "r > 0")}`,
    1,
    "numMines(board, ",
    "It should return",
    "Look at numMines",
  );
  await step(write("isVisible"), 1, "PASS isVisible", "Look at numMines");
  await step(write("reveal"), 1, "WAIT reveal blocked: fix numMines first");
  await step(source.replace("r > 0", "r >= 0"), 1, "5 of 6 parts pass", "Read about hasWon");
  await step(write("hasWon"), 1, "All the visible checks pass.", "header-comment");
  await step(source.replace(HEADER, REFERENCE.match(HEADER)[0]), 0, "Nothing to fix.", "hidden cases");
});

test("npm test works with no install, for one part and as JSON", async () => {
  save(REFERENCE.replace("return count;", "return count + 1;"));
  const part = await npm(kit, ["test", "nummines"]);
  expect(part.status).toBe(1);
  expect(part.stdout.match(/numMines fails the check/g).length).toBeGreaterThan(1);

  const result = JSON.parse((await npm(kit, ["test", "--silent", "--", "--json"])).stdout);
  expect(result).toMatchObject({ format: 1, base: null, style: null, total: null, letter: null });
  expect(JSON.parse((await dozenHere(["check", "--json"], { cwd: kit })).stdout)).toEqual(result);
});

test.skipIf(process.platform === "win32")("the Mac's launcher works from any folder", async () => {
  save(REFERENCE);
  const { stdout } = await run(join(kit, "test-on-mac.command"), [], { cwd: scratch() });
  expect(stdout).toContain("Nothing to fix.");
});

longTest("watch checks again at every save, also one made by renaming", async () => {
  save(STARTER);
  const nextScreen = watching(["dozen/start.cjs", "check", "--watch"], kit);
  expect(await nextScreen()).toContain("0 of 6 parts");
  for (const [source, expected] of [
    [REFERENCE, "Nothing to fix."],
    [REFERENCE.replace("return count;", "while (true) {}"), "ran far longer"],
  ]) {
    writeFileSync(join(kit, "saving.tmp"), source);
    renameSync(join(kit, "saving.tmp"), join(kit, "minesweeper.ts"));
    expect(await nextScreen()).toContain(expected);
  }
  save(REFERENCE);
  expect(await nextScreen()).toContain("Nothing to fix.");
});

test("try runs a pasted case, and says where it went wrong", async () => {
  save(`${REFERENCE}const board = [["C ", "C*"]];\nconsole.log(numMines(board, 0, 0));\n`);
  expect(await inKit(kit, ["try"])).toMatchObject({ status: 0, stdout: "1\n" });
  save("const rows: number[][] = [];\n\nconsole.log(rows[1][0]);");
  expect(unfolded((await inKit(kit, ["try"])).stderr)).toMatch(
    /stopped at line 3 with an error.*past the end of an array/,
  );
});

longBrowserTest("the kit's game runs on the student's file, and shows the checks", async (page) => {
  save(REFERENCE);
  const { url, stop } = await serve(process.execPath, ["dozen/start.cjs", "play", "--port", "0", "--level", "medium"], {
    cwd: kit,
  });
  await page.goto(url);
  await page.getByText("All the visible checks pass.").first().waitFor();
  expect(await page.getByRole("gridcell").count()).toBe(10 * 20);
  stop();
});

browserTest("START-HERE.html says so when it is opened from inside the zip", async (page) => {
  await page.goto(pathToFileURL(join(kit, "START-HERE.html")).href);
  expect(await page.getByRole("heading", { name: "Hand in minesweeper.ts" }).isVisible()).toBe(true);
  expect(await page.getByRole("alert").count()).toBe(0);
  // Windows copies only the file that was double-clicked out of a zip.
  const alone = scratch({ "START-HERE.html": await page.content() });
  await page.goto(pathToFileURL(join(alone, "START-HERE.html")).href);
  expect(await page.getByRole("alert").innerText()).toMatch(/still inside its zip/);
});
