// Comments on lines, reusable comments and the comparison of versions, in the review page.
import { expect } from "vitest";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { CODE, essayClass } from "../support/essay.ts";
import { dozenHere } from "../support/in-process.ts";
import { gradedClass, keyboardOn, RIGHT, SAME_FAULT } from "../support/review.ts";
import { scratch } from "../support/run.ts";
import { barriersIn } from "../support/workspace-page.ts";

const WORDS = "Count in <b>one</b> loop.";

longBrowserTest(
  "a TA comments on lines, reuses a comment, changes its cost and compares two attempts",
  async (page) => {
    const student = (id, first, last) => ({ id, first, last, section: "L1", text: RIGHT });
    const room = await gradedClass([student(1, "Ada", "Ng"), student(2, "Bo", "Li")]);
    const keys = keyboardOn(page);
    const totals = () => [1, 2].map((id) => room.result(id).total);
    const said = (text) => page.locator("#commenting-said", { hasText: text }).waitFor();
    const saved = async () => {
      await page.keyboard.press("Enter");
      await page.locator("#commenting").waitFor({ state: "hidden" });
      await page.locator('main[aria-busy="false"] p.ta').first().waitFor();
    };
    await keys.open((await room.review()).url);
    await keys.find("Ada");

    await page.locator("#line-51").click();
    await page.keyboard.insertText(WORDS);
    await page.getByLabel("Deduct").fill("1");
    await page.locator("#commenting [name=part]").selectOption("numMines");
    await saved();
    expect(await page.locator("#line-51 + p").innerText()).toBe(`Your TA: ${WORDS} (1 off numMines)`);

    await keys.find("Bo");
    await keys.press("l", "5", "1", "ArrowDown", "Enter", "1");
    await page.locator("#line-52.chosen").waitFor();
    expect(await barriersIn(page)).toEqual([]);
    // Another TA gets there first, and what was typed is kept.
    await dozenHere(["adjust", room.out, "2", "--comment", "Neat.", "--why", "read it"]);
    await page.keyboard.press("Enter");
    await said("changed this first");
    await saved();
    expect(room.result(2)).toMatchObject({ total: 11, lineComments: [{ line: 52 }] });

    await keys.press("b");
    await page.getByRole("button", { name: "Change comment 1" }).click();
    await page.getByLabel("Deduct").fill("2");
    await page.keyboard.press("Enter");
    await said("2 marks moved");
    expect(await page.locator("#commenting-said").innerText()).toMatch(/Ada Ng: 11 .* → 10 /);
    expect(totals()).toEqual([10, 10]);
    await page.getByRole("button", { name: "Undo change 2" }).click();
    await said("→ 11");
    await keys.press("Escape");
    await keys.decide("z");
    expect(totals()).toEqual([11, 12]);

    const download = scratch({ "29-77105 - Bo Li - Mar 7, 2026 1000 PM/minesweeper.ts": SAME_FAULT });
    await dozenHere(["grade", "minesweeper", download, "--out", room.out]);
    await keys.press("v");
    await page.locator("#differences .added").waitFor();
    expect(await page.locator("#differences :is(.removed, .added) code").allInnerTexts()).toEqual([
      '  return board[row][col][1] === "*";',
      '  return board[row][col] === "C*";',
    ]);
    expect(await barriersIn(page)).toEqual([]);
    await keys.press("ArrowUp");
    await page.locator("#differences .added", { hasText: "workList.pop" }).waitFor();
  },
);

browserTest("a line of a written answer takes a comment, with a deduction from its part", async (page) => {
  const room = essayClass({ "ada/lab.ts": CODE, "ada/design.md": "I doubled it.\nIt was easy.\n" });
  await room.grade("download");
  await room.adjust("ada", "--part", "design=Clear", "--part", "tidy=Neat");
  const keys = keyboardOn(page);
  await keys.open((await room.review()).url);
  await keys.press("4");
  await page.getByText("Its lines, to comment on").click();
  await page.locator(".written .listing > div").last().click();
  await page.keyboard.insertText("Say why.");
  await keys.press("Tab", "Tab", "1", "Tab", "d", "Enter");
  await page.locator(".written p.ta").waitFor();
  expect(await page.locator("p.ta").allInnerTexts()).toEqual(["Your TA: Say why. (1 off design)"]);
  expect(room.upload()).toEqual({ ada: 9 });
});
