import { beforeAll, expect } from "vitest";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { openEverySafeSquare, playOnSavedFile, settled, withoutChecks } from "../support/play.ts";
import { projectFile } from "../support/run.ts";
import { startingWith } from "../support/text.ts";

const REFERENCE = projectFile("reference/minesweeper/minesweeper.ts");
/** Column 5 is a wall of mines, and the tenth is in the top left corner. */
const WALLED = startingWith(
  REFERENCE,
  "createBoard",
  'return [...Array(rows)].map((_, r) => [...Array(cols)].map((_, c) => (c === 5 || r + c === 0 ? "C*" : "C ")));',
);

let game;
beforeAll(withoutChecks);
beforeAll(async () => (game = await playOnSavedFile("minesweeper")));

const square = (page, row, col) => page.locator(`[aria-label^="Row ${row}, column ${col}:"]`);
const lookOf = async (page, row, col) => (await square(page, row, col).getAttribute("aria-label")).split(": ")[1];
const alerts = (page) => page.getByRole("alert").allTextContents();

async function click(page, row, col, button = "left") {
  await square(page, row, col).click({ button });
  await settled(page);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

longBrowserTest("a random game is won with the mouse", async (page) => {
  await game.open(page, REFERENCE);
  await openEverySafeSquare(page);
  expect(await page.textContent("#news")).toMatch(/^You won in \d+:\d\d!/);
  expect(await page.textContent("#mines")).toBe("0");
  expect(await alerts(page)).toEqual([]);
});

longBrowserTest("a mine loses, shows the others and ends the game", async (page) => {
  await game.open(page, WALLED);
  await click(page, 0, 11, "right");
  await click(page, 1, 5, "right");
  expect(await page.textContent("#mines")).toBe("8");
  await click(page, 1, 5);
  expect(await lookOf(page, 1, 5)).toBe("flagged");

  await click(page, 0, 5);
  await click(page, 8, 0);
  expect(await page.textContent("#news")).toContain("You hit a mine and lost");
  expect(await lookOf(page, 0, 5)).toBe("the mine that you hit");
  expect(await lookOf(page, 2, 5)).toBe("mine");
  expect(await lookOf(page, 0, 11)).toBe("flagged, but safe");
  expect(await lookOf(page, 8, 0)).toBe("covered");

  await page.getByRole("button", { name: "New game" }).click();
  await settled(page);
  expect(await page.locator(".covered").count()).toBe(9 * 12);
});

browserTest("the keyboard alone wins, once no question mark is left, and loses", async (page) => {
  await game.open(page, WALLED);
  await press(page, "ArrowDown", "f", "f", "End", "Enter", "Home", "ArrowDown", "ArrowDown", "Space");
  expect(await lookOf(page, 0, 0)).toBe("marked unknown");
  expect(await square(page, 1, 4).textContent()).toBe("3");
  expect(await page.textContent("#news")).not.toContain("won");
  await press(page, "ArrowUp", "ArrowUp", "ArrowUp", "f");
  expect(await page.textContent("#news")).toContain("You won");
  await press(page, "n", "Space");
  expect(await page.textContent("#news")).toContain("lost");
});

longBrowserTest("the timer runs from the first move to the last", async (page) => {
  await game.open(page, WALLED);
  const timeAt = async (seconds, action) => {
    await page.evaluate((now) => (Date.now = () => now), seconds * 1000);
    await action();
    return page.getByRole("timer").textContent();
  };
  expect(await timeAt(100, () => click(page, 8, 0))).toBe("0:00");
  expect(await timeAt(175, () => click(page, 0, 0))).toBe("1:15");
  expect(await timeAt(900, () => click(page, 8, 11))).toBe("1:15");
  expect(await timeAt(999, () => press(page, "n"))).toBe("0:00");
});

longBrowserTest("each level has its size, and fits a laptop's window", async (page) => {
  await page.setViewportSize({ width: 1280, height: 620 });
  await game.open(page, REFERENCE, "?level=nightmare");
  expect(await alerts(page)).toEqual(['There is no level called "nightmare", so this is easy.']);
  for (const [name, rows, cols, mines] of [
    ["Medium", 10, 20, 35],
    ["Easy", 9, 12, 10],
    ["Hard", 16, 32, 99],
  ]) {
    await page.getByRole("link", { name }).click();
    await page.locator("[aria-current]", { hasText: name }).waitFor();
    await settled(page);
    expect(await page.locator("[role=row]").count()).toBe(rows);
    expect(await page.locator("[role=gridcell]").count()).toBe(rows * cols);
    expect(await page.textContent("#mines")).toBe(String(mines));
    const size = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    expect(size).toEqual([1280, 620]);
  }
});

longBrowserTest("the counts are the student's, and nonsense is named", async (page) => {
  for (const [name, code, message] of [
    ["numMines", 'return "3";', 'numMines(board, 8, 0) returned "3". It should return a whole number from 0 to 8.'],
    ["hasWon", "return;", "hasWon(board) returned undefined. It should return true or false."],
    ["reveal", 'board[row][col] = "V0"; return;', 'After reveal(board, 8, 0), board[8][0] is "V0".'],
    ["createBoard", "return Array(rows).fill([]);", "After createBoard(9, 12, 10), board[0] is an array of length 0."],
  ]) {
    await game.open(page, startingWith(WALLED, name, code));
    await click(page, 8, 0);
    expect(await alerts(page)).toEqual([expect.stringContaining(message)]);
  }
  await game.open(page, startingWith(WALLED, "numMines", "return 7;"));
  await click(page, 8, 0);
  expect(await page.locator(".open").allTextContents()).toEqual(["7"]);
});
