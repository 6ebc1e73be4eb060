import { beforeAll, expect, test } from "vitest";
import { browserTest } from "../support/browser.ts";
import { dozenHere } from "../support/in-process.ts";
import { play } from "../support/play.ts";
import { scratch } from "../support/run.ts";
import { WORDS_COURSE } from "../support/words-course.ts";

let course;
beforeAll(() => void (course = scratch(WORDS_COURSE)));

test("the manual's terminal program runs", async () => {
  const args = ["run", "words", "text", "level", "stub", "--file", "reference/words/words.ts"];
  expect(await dozenHere(args, { cwd: course })).toEqual({ status: 0, stdout: "level true\nstub false\n", stderr: "" });
});

browserTest("the manual's page plays", async (page) => {
  const { url } = await play("--course", course, "words", `${course}/reference/words/words.ts`, "--level", "hard");
  await page.goto(url);
  await page.getByText("All the visible checks pass.").first().waitFor();
  await page.getByLabel("Word").fill("level");
  expect(await page.locator("output:not(:empty)").textContent()).toBe("yes");
});
