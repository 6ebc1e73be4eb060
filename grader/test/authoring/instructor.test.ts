import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SHAPES } from "../../authoring/scaffold/shapes.ts";
import { LANGUAGE_IDS } from "../../languages/language-id.ts";
import { quizCourse } from "../support/grading.ts";
import { dozenHere } from "../support/in-process.ts";
import { npm } from "../support/kit.ts";
import { longTest } from "../support/long.ts";
import { dozen, ROOT, scratch } from "../support/run.ts";

describe("dozen new", () => {
  test("starts a course whose assignment passes verify at once", async () => {
    const cwd = scratch();
    expect(await dozen(["new", "quiz"], { cwd })).toMatchObject({ status: 0 });
    expect(existsSync(join(cwd, "fixtures", "assignment.schema.json"))).toBe(true);
    expect(await dozen(["verify"], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("quiz is sound"),
    });
  });

  const examples = SHAPES.slice(1).flatMap((shape) => LANGUAGE_IDS.map((language) => [shape, language]));
  longTest.each(examples)("--shape %s in %s is sound, and earns 12 solved and 0 as given", async (shape, language) => {
    const cwd = scratch();
    const here = (...args) => dozenHere(args, { cwd });
    await here("new", "lab-1", "--shape", shape, "--language", language);
    expect((await here("verify")).stdout).toContain("lab-1 is sound");
    const totalOf = async (folder) =>
      JSON.parse((await here("check", "lab-1", join(folder, "lab-1"), "--json")).stdout).total;
    expect([await totalOf("reference"), await totalOf("starter")]).toEqual([12, 0]);
  });

  test.each([
    ["ts", 'import { f } from "./quiz";', "quiz.ts"],
    ["ts", 'import { f } from "./quiz.ts";', "lab-1.ts"],
    ["py", "from quiz import f", "quiz.py"],
    ["py", "import os, quiz as q", "quiz.py"],
    ["py", "# from the quiz", "lab-1.py"],
  ])("--from, where a .%s test has %j, has students edit %s", async (ending, line, name) => {
    const cwd = scratch({
      [`starter/quiz/quiz.${ending}`]: "",
      [`reference/quiz/quiz.${ending}`]: "",
      [`fixtures/quiz/tests.${ending}`]: line,
      "fixtures/quiz/assignment.yaml": "parts: {}",
    });
    await dozenHere(["new", "lab-1", "--from", "quiz"], { cwd });
    expect(readdirSync(join(cwd, "starter", "lab-1"))).toEqual([name]);
    const yaml = readFileSync(join(cwd, "fixtures", "lab-1", "assignment.yaml"), "utf8");
    expect(yaml.includes(name)).toBe(name.startsWith("quiz"));
  });

  longTest("--from copies a shipped assignment, game and all, under the new name", async () => {
    const course = join(scratch(), "my course");
    await dozen(["new", "sweep", "--from", "minesweeper", "--course", course]);
    const read = (...path) => readFileSync(join(course, ...path), "utf8");
    expect(read("starter", "sweep", "game", "rules.ts")).toContain('"../sweep.ts"');
    expect(JSON.parse(read("starter", "sweep", "package.json")).scripts.test).toBe(
      "dozen --course ../.. check sweep sweep.ts",
    );
    const checked = await dozen(["check", "sweep", join("reference", "sweep", "sweep.ts"), "--json"], { cwd: course });
    expect(JSON.parse(checked.stdout)).toMatchObject({ assignment: "sweep", total: 12 });
  });

  test.each([
    [["new", "Quiz"], "exists already"],
    [["new", "../up"], "cannot name a folder"],
    [["new", "other", "--from", "minesweper"], "Did you mean minesweeper?"],
    [["new", "other", "--from", "quiz", "--shape", "tests"], "cannot be used with"],
    [["new", "other", "--course", ROOT], "inside Dozen's own package"],
  ])("%j is refused, and nothing is written", async (args, message) => {
    const cwd = quizCourse();
    expect(await dozenHere(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(readdirSync(join(cwd, "starter"))).toEqual(["quiz"]);
  });
});

longTest("a shipped starter can be solved in place, and npm test there still knows the stubs", async () => {
  const copy = scratch();
  for (const path of [
    "package.json",
    "dist",
    ...["starter", "reference", "fixtures"].map((top) => `${top}/minesweeper`),
  ]) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  const cwd = join(copy, "starter", "minesweeper");
  cpSync(join(copy, "reference", "minesweeper", "minesweeper.ts"), join(cwd, "minesweeper.ts"));
  const { status, stdout } = await npm(cwd, ["test", "--silent", "--", "--json"]);
  expect({ status, total: JSON.parse(stdout).total }).toEqual({ status: 0, total: 12 });
});

describe("an unsound assignment", () => {
  const cwd = quizCourse({ "fixtures/quiz/assignment.yaml": [["returns: 7", "returns: 8"]] });
  const place = /fixtures\/quiz\/assignment.yaml:\d+: The reference returns 7/;

  test("makes verify exit 1, in words and as JSON", async () => {
    expect(await dozenHere(["verify", "quiz"], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(place),
    });
    const { status, stdout } = await dozenHere(["verify", "--json"], { cwd });
    expect({ status, ...JSON.parse(stdout) }).toMatchObject({
      status: 1,
      sound: false,
      assignments: [{ assignment: "quiz" }],
    });
  });

  test("marks nobody", async () => {
    const checked = await dozenHere(["check", "quiz", join("reference", "quiz", "quiz.ts")], { cwd });
    expect(checked).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(place) });
  });

  test("is not one that is merely misspelt", async () => {
    expect(await dozenHere(["verify", "quizz"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Did you mean quiz?"),
    });
  });
});
