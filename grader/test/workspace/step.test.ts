import { expect } from "vitest";
import { longBrowserTest } from "../support/browser.ts";
import { RIGHT, withBody } from "../support/review.ts";
import { projectFile } from "../support/run.ts";
import { barriersIn, press, sees } from "../support/workspace-page.ts";
import { openWorkspace, resultIn } from "../support/workspace.ts";

const sentenceIn = (page) => page.locator(".stepper .sentence").innerText();
const reachedIn = (page) => page.locator(".cm-line.reached").allInnerTexts();

async function stepThrough(page, files) {
  await page.getByRole("tab", { name: /Checks/ }).click();
  await resultIn(page, files);
  await press(page, "Step through it");
  await page.locator(".stepper").waitFor();
}

longBrowserTest("a student steps through a failing case by keyboard, mends it, and runs it again", async (page) => {
  await openWorkspace(page, "minesweeper");
  const body = '  const text = "<img src=x>";\n  board[row][col] = "VV";\n  console.log(text);';
  await stepThrough(page, { "minesweeper.ts": withBody("reveal", body) });
  expect(await sentenceIn(page)).toMatch(/^reveal is called, with board, row = \d and col = \d\.$/);
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowRight");
  expect(await sentenceIn(page)).toMatch(/^Line \d+ set board\[\d\]\[\d\] to "VV"\./);
  expect(await reachedIn(page)).toEqual(["  console.log(text);"]);
  expect(await page.locator(".stepper .board mark").allTextContents()).toEqual(['"VV" (changed)']);
  await page.keyboard.press("ArrowLeft");
  expect(await page.locator(".stepper tr.changed").innerText()).toMatch(/^text\s+"<img src=x>" new/);

  await page.getByRole("button", { name: "Next change of board" }).press("Enter");
  expect(await reachedIn(page)).toEqual(["  console.log(text);"]);
  await page.keyboard.press("Enter");
  expect(await sentenceIn(page)).toBe("board does not change again in this call.");
  await page.keyboard.press("End");
  expect(await page.locator(".stepper .ending").innerText()).toContain("board does not hold what it should");
  expect(await page.locator(".stepper .around samp").allInnerTexts()).toEqual(["<img src=x>"]);
  expect(await page.locator(".stepper img").count()).toBe(0);
  expect(await barriersIn(page)).toEqual([]);

  await resultIn(page, { "minesweeper.ts": RIGHT });
  await sees(page, "Your code has changed.");
  expect(await reachedIn(page)).toEqual([]);
  await press(page, "Run it again");
  await page.locator(".stepper").waitFor();
  await page.keyboard.press("End");
  await sees(page, "This case passes.");

  await stepThrough(page, { "minesweeper.ts": withBody("reveal", "  while (row >= 0) col++;") });
  await page.getByRole("slider", { name: "Step" }).press("End");
  expect(await sentenceIn(page)).toContain("Only its first 5,000 steps are kept.");
  await sees(page, "Yours ran far longer than a right answer needs");
});

longBrowserTest("in Python, in the dark and in a narrow window", async (page) => {
  await page.setViewportSize({ width: 683, height: 650 });
  await page.emulateMedia({ colorScheme: "dark" });
  await openWorkspace(page, ["minesweeper", "--language", "python"]);
  await stepThrough(page, { "minesweeper.py": projectFile("samples/minesweeper-python/ben-ortiz.py") });
  await page.getByRole("slider", { name: "Step" }).fill("7");
  expect(await sentenceIn(page)).toBe("Line 33 calls isMine, with board, row = -1 and col = -1.");
  await press(page, "Out");
  expect(await sentenceIn(page)).toBe("isMine returns True.");
  await page.getByRole("button", { name: "numMines(board, 0, 0) line 33" }).click();
  expect(await page.locator(".variables th").allInnerTexts()).toEqual(["board", "row", "col", "total", "dy", "dx"]);
  expect((await reachedIn(page))[0]).toContain("isMine(board, row + dy, col + dx)");
  expect(await barriersIn(page)).toEqual([]);
  expect(await page.locator("#pane-step").evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
});
