import { join } from "node:path";
import { expect, test } from "vitest";
import { resultSchema } from "../../core/model/result.ts";
import { dozenHere } from "../support/in-process.ts";
import { npm } from "../support/kit.ts";
import { longTest } from "../support/long.ts";
import { dozen, projectFile, ROOT, scratch } from "../support/run.ts";
import { unfolded } from "../support/text.ts";

const REFERENCE = projectFile("reference", "minesweeper", "minesweeper.ts");
const check = (source, args = [], env = {}, command = dozenHere) =>
  command(["check", "minesweeper", "mine.ts", ...args], { cwd: scratch({ "mine.ts": source }), env });
const counting = (statements) => REFERENCE.replace("return count;", statements);

longTest("a right file exits 0, even if it prints as it works", async () => {
  const { status, stdout } = await check(counting('console.log("chatter"); return count;'), [], {}, dozen);
  expect(status).toBe(0);
  expect(stdout).toContain("Total: 12 out of 12 (A).");
  expect(stdout).not.toContain("chatter");
});

test("--json prints a result and nothing else", async () => {
  const { status, stdout } = await check(counting("return count + 1;"), ["--json"]);
  expect(status).toBe(1);
  expect(resultSchema.parse(JSON.parse(stdout))).toMatchObject({ status: "graded", base: 9 });
});

test("a string for a number is named, beside what that case printed", async () => {
  const { stdout } = await check(counting("console.log('at', row, col); return `${count}` as never;"));
  expect(unfolded(stdout)).toMatch(/The result is the string "(\d)", but should be the number \1\./);
  expect(stdout).toMatch(/your code printed:\n {4}\| at \d \d\n\n/);
});

test("a square that lacks its space is drawn, marked and named", async () => {
  const { stdout } = await check(REFERENCE.replace('board[r][c] = "V "', 'board[r][c] = "V"'));
  expect(stdout).toContain('["V"]');
  expect(unfolded(stdout)).toContain('is "V", but should be "V ": yours lacks a space at the end.');
});

longTest("endless printing shows its first lines, and says that the rest was cut", async () => {
  const { stdout } = await check(counting('for (let i = 0; ; i++) console.log("turn", i, "\\x1b[2J");'));
  expect(stdout).toContain("| turn 0 \\u001b[2J\n");
  expect(stdout).toMatch(/cut\./);
  expect(stdout.split("\n").length).toBeLessThan(80);
});

test("a hidden case counts, and stays unseen whatever the code throws or prints", async () => {
  const leak = 'if (board.length * board[0].length > 200) { console.log("LEAK", board); throw new Error("LEAK"); }';
  const { stdout } = await check(counting(`${leak} return count;`), ["numMines"]);
  expect(stdout).toContain("It fails on a hidden case.");
  expect(stdout).not.toContain("LEAK");
});

test("one part, named, decides the exit status", async () => {
  const source = REFERENCE.replace("return true;", "return false;");
  expect((await check(source, ["isMine"])).status).toBe(0);
  expect((await check(source, ["hasWon"])).status).toBe(1);
});

test("an empty file is something to fix, and a file that is not there stops the command", async () => {
  expect(await check("")).toMatchObject({ status: 1, stdout: expect.stringContaining("mine.ts is empty") });
  const absent = await dozenHere(["check", "minesweeper", "nowhere.ts"]);
  expect(absent).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/^nowhere.ts does not exist/) });
  expect(await dozenHere(["check"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("<assignment> <file>"),
  });
});

test.each([
  [{ FORCE_COLOR: undefined, NO_COLOR: undefined }, false],
  [{ FORCE_COLOR: "1", NO_COLOR: undefined }, true],
  [{ FORCE_COLOR: "1", NO_COLOR: "1" }, false],
])("into a pipe with %o, colour is %s", async (env, coloured) => {
  expect((await check("", [], env)).stdout.includes("\x1b[")).toBe(coloured);
});

longTest("npm test in a starter gives the same feedback, and takes a part's name", async () => {
  const starter = join(ROOT, "starter", "minesweeper");
  const direct = await dozen(["check", "minesweeper", join(starter, "minesweeper.ts")]);
  expect(await npm(starter, ["test", "--silent"])).toMatchObject({ status: 1, stdout: direct.stdout });
  expect((await npm(starter, ["test", "--silent", "numMines"])).stdout).toContain("numMines: not started");
});
