// Students play in half a laptop's screen, beside their editor.
import { expect } from "vitest";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { playOnSavedFile } from "../support/play.ts";
import { projectFile } from "../support/run.ts";

const WINDOW = { width: 683, height: 650 };
const LEVELS = { minesweeper: ["easy", "hard"], codecrusher: ["casual"], mslogic: [""], solver: ["easy", "hard"] };

/** Whether the board lies in the window and above the dock, with nothing to scroll sideways. */
function seesAll() {
  const board = document.querySelector("#board, #field");
  const { top, left, right, bottom } = board.getBoundingClientRect();
  const dock = document.querySelector("dozen-dock").getBoundingClientRect();
  const fits = [board, document.documentElement].every((each) => each.scrollWidth <= each.clientWidth);
  return fits && top >= 0 && left >= 0 && right <= innerWidth && bottom <= dock.top;
}

for (const [assignment, levels] of Object.entries(LEVELS)) {
  const declare = assignment === "minesweeper" ? browserTest : longBrowserTest;
  declare(`all of ${assignment}'s board can be seen, with the starter's notices too`, async (page) => {
    await page.setViewportSize(WINDOW);
    const game = await playOnSavedFile(assignment);
    const views = [...levels.map((level) => ["reference", level]), ["starter", levels.at(-1)]];
    for (const [folder, level] of views) {
      await game.open(page, projectFile(folder, assignment, `${assignment}.ts`), `?level=${level}`);
      await page.getByRole("button", { name: "Details" }).waitFor();
      await expect.poll(() => page.evaluate(seesAll), { message: `${folder} ${level}`, timeout: 10_000 }).toBe(true);
    }
  });
}
