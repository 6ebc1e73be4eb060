import { beforeAll, expect, test } from "vitest";
import { longBrowserTest } from "../support/browser.ts";
import { gradedClass, keyboardOn, RIGHT, withBody } from "../support/review.ts";
import { barriersIn } from "../support/workspace-page.ts";

/** Right on every board as small as the visible ones. */
const HIDDEN_FAULT = withBody(
  "isVisible",
  '  const note = "<img src=x onerror=alert(1)>";\n  return board.length * board[0].length < 40 && board[row][col][0] === "V";',
);
let course, server;
beforeAll(async () => {
  course = await gradedClass([
    { id: "4001", first: "Ada", last: "Ng", section: "Lab 1", text: HIDDEN_FAULT },
    { id: "4002", first: "Bo", last: "Oz", section: "Lab 1", text: RIGHT },
  ]);
  server = await course.review();
});

longBrowserTest("a TA steps through a hidden case, which stays out of what the student gets", async (page) => {
  const failedIn = (result) =>
    result.parts.find(({ id }) => id === "isVisible").checks.filter(({ verdict }) => verdict !== "passed");
  const before = course.result("4001");
  expect(failedIn(before).length).toBeGreaterThan(0);
  expect(failedIn(before).filter(({ hidden, failure }) => !hidden || failure)).toEqual([]);
  const keys = keyboardOn(page);
  await keys.open(server.url);
  await keys.find("Ada");
  await page
    .getByRole("button", { name: /^See it run: isVisible.*a hidden case/ })
    .first()
    .click();
  await page.locator(".stepper").waitFor();
  await keys.press("ArrowRight", "ArrowRight", "j", "o");
  expect(await page.locator(".stepper .sentence").innerText()).toContain('set note to "<img src=x onerror=alert(1)>"');
  expect(await page.locator(".run [aria-current]").innerText()).toContain("return board.length");
  expect(await page.locator(".run .values .board td.tile").count()).toBeGreaterThanOrEqual(40);
  await page.locator(".run .code").getByText("const note").click();
  expect(await page.locator(".stepper .counter").innerText()).toBe("Step 2 of 5");
  await keys.press("End");
  expect(await page.locator(".stepper .ending").innerText()).toContain("Yours returned false. It should return true.");
  expect([await page.locator(".run img").count(), await barriersIn(page)]).toEqual([0, []]);
  await keys.press("Escape");
  expect([await page.locator("dialog[open]").count(), await keys.student()]).toEqual([0, "Ada Ng"]);
  expect(course.result("4001")).toEqual(before);

  await keys.press("t");
  await page.locator(".stepper").waitFor();
  await keys.press("Escape");
  await keys.find("Bo");
  await keys.press("t");
  await page.getByText("No case fails here").waitFor();
});

test.each([
  ["id=4002&part=isMine&check=x", "isMine has no check x."],
  ["id=4002&part=nothing&check=x", "There is no part nothing."],
])("a run of %s is refused in words", async (query, message) => {
  const { origin, search } = new URL(server.url);
  const response = await fetch(`${origin}/run${search}&${query}`);
  expect([response.status, await response.text()]).toEqual([400, message]);
});
