import { expect } from "vitest";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { openEverySafeSquare, settled } from "../support/play.ts";
import { projectFile } from "../support/run.ts";
import { startingWith } from "../support/text.ts";
import { openWorkspace, playIn } from "../support/workspace.ts";

const REFERENCE = projectFile("reference/minesweeper/minesweeper.ts");
const problemsIn = (page) => page.locator("#pane-game [role=alert]");

for (const [language, file] of Object.entries({ typescript: "minesweeper.ts", python: "minesweeper.py" })) {
  (language === "python" ? longBrowserTest : browserTest)(`Minesweeper is won on ${file}`, async (page) => {
    await openWorkspace(page, ["minesweeper", "--language", language]);
    await playIn(page);
    await page.getByText("createBoard is still a stub").waitFor();

    const game = await playIn(page, { [file]: projectFile("reference", "minesweeper", file) });
    await settled(game);
    await openEverySafeSquare(game);
    expect(await game.textContent("#news")).toMatch(/^You won/);
    expect(await problemsIn(page).count()).toBe(0);
    expect(await game.evaluate(() => [...document.images].map(({ naturalWidth }) => naturalWidth > 0))).toEqual([
      true,
      true,
    ]);
  });
}

longBrowserTest("a game names what goes wrong at its line, and the page lives on", async (page) => {
  await openWorkspace(page, "minesweeper");
  const line =
    startingWith(REFERENCE, "createBoard", "MARK")
      .split("\n")
      .findIndex((text) => text.includes("MARK")) + 1;
  const place = `line ${line} of minesweeper.ts`;
  const mistakes = {
    "(rows as any).x.y;": `createBoard threw an error on ${place}. TypeError`,
    "while (rows) {}": `createBoard did not finish in 3 seconds, so it was stopped. Look at the loop on ${place}.`,
    "const all = []; while (rows) all.push(new Array(1e5).fill(1));": "createBoard ran out of memory",
    "createBoard(rows, cols, 1);": `createBoard made calls inside calls more deeply than a browser allows on ${place}.`,
    'while (rows) console.log("again".repeat(999));': "createBoard did not finish",
  };
  for (const [mistake, message] of Object.entries(mistakes)) {
    await playIn(page, { "minesweeper.ts": startingWith(REFERENCE, "createBoard", mistake) });
    expect(await problemsIn(page).first().textContent()).toContain(message);
  }
  expect(await page.locator("#pane-game pre").textContent()).toContain("againagain");
  await page.locator("#pane-game").getByRole("button", { name: place }).click();
  expect(await page.evaluate(() => document.activeElement.role)).toBe("textbox");
});
