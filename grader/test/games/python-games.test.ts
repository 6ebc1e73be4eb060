// The shipped games, on functions in Python.
import { writeFileSync } from "node:fs";
import { beforeAll, describe, expect } from "vitest";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { openEverySafeSquare, playOnSavedFile, settled } from "../support/play.ts";
import { projectFile } from "../support/run.ts";
import { lineWith } from "../support/text.ts";

const alerts = (page) => page.getByRole("alert").allTextContents();

describe("Minesweeper", () => {
  const REFERENCE = projectFile("reference/minesweeper/minesweeper.py");
  const startingWith = (source, name, code) =>
    source.replace(new RegExp(`^def ${name}\\(.*\\n`, "m"), `$&    ${code}\n`);
  /** Only the top left square is a mine, so a click anywhere far from it wins. */
  const EASY = startingWith(
    REFERENCE,
    "createBoard",
    'return [["C " if r + c else "C*" for c in range(cols)] for r in range(rows)]',
  );

  let game;
  beforeAll(async () => (game = await playOnSavedFile("minesweeper", ".py")));

  async function playMove(page, source) {
    await game.open(page, source);
    await page.getByRole("gridcell").last().click();
    await settled(page);
  }

  browserTest("a random game is won, on a file that ends in main()", async (page) => {
    await game.open(page, `${REFERENCE}\ndef main():\n    while True:\n        input()\n\nmain()\n`);
    await openEverySafeSquare(page);
    expect(await page.textContent("#news")).toContain("You won");
    expect(await alerts(page)).toEqual([]);
    await page.getByRole("button", { name: "reveal: passed" }).waitFor();
  });

  longBrowserTest("an error is named with its line, and a save that mends it reloads the page", async (page) => {
    const source = startingWith(EASY, "numMines", "board[99]");
    await playMove(page, source);
    expect(await alerts(page)).toEqual([
      `reveal raised an error on line ${lineWith(source, "[99]")} of minesweeper.py, in numMines. IndexError: list index out of range`,
    ]);
    writeFileSync(game.file, EASY);
    await page.getByRole("alert").waitFor({ state: "detached" });
  });

  longBrowserTest("a wrong kind of answer is told in Python's words", async (page) => {
    await playMove(page, startingWith(EASY, "hasWon", "return"));
    expect(await alerts(page)).toEqual(["hasWon(board) returned None. It should return True or False."]);
  });

  longBrowserTest("an endless loop that prints is stopped and named, and the game goes on", async (page) => {
    const printed = [];
    page.on("console", (message) => printed.push(message.text()));
    const source = startingWith(EASY, "reveal", "while row == 8: print(hasWon(board))");
    await playMove(page, source);
    expect(await alerts(page)).toEqual([
      `reveal did not finish in 3 seconds, so it was stopped. Look at the loop on line ${lineWith(source, "while row")} of minesweeper.py.`,
    ]);
    expect(printed).toContain("False");
    expect(printed.length).toBeLessThan(400);
    await page.getByRole("gridcell").nth(5).click();
    await page.getByText("You won").waitFor();
  });

  longBrowserTest("stubs are named, and what does not compile or load costs only itself", async (page) => {
    await game.open(page, projectFile("starter/minesweeper/minesweeper.py"));
    await page.getByText("createBoard is still a stub.").waitFor();

    const source = `${EASY}\ndef spare()\n    pass\n\nimport pygame\n`;
    await playMove(page, source);
    expect(await page.textContent("#news")).toContain("You won");
    expect(await alerts(page)).toEqual([
      expect.stringContaining(
        `line ${lineWith(source, "spare")} of minesweeper.py was left out, because it does not compile`,
      ),
      expect.stringContaining("because it raised an error. ModuleNotFoundError: No module named 'pygame'"),
    ]);
  });
});

longBrowserTest("codeCrusher is won by following the hints, on a file that imports a stand-in", async (page) => {
  const game = await playOnSavedFile("codecrusher", ".py");
  await page.emulateMedia({ reducedMotion: "reduce" });
  // Every piece comes from createBoard, so with a seed each run plays the same game.
  const source = `from SimpleGraphics import *\n${projectFile("reference/codecrusher/codecrusher.py")}\nrandom.seed(9)\n`;
  await game.open(page, source, "?level=casual");
  while (await page.locator("#ending").isHidden()) {
    await page.keyboard.press("h");
    await settled(page);
    const [r1, c1, r2, c2] = (await page.textContent("#news")).match(/\d+/g) ?? [];
    if (r1 === undefined) await page.keyboard.press("r");
    for (const name of r1 === undefined ? [] : [`row ${r1}, column ${c1}`, `row ${r2}, column ${c2}`]) {
      await page.getByRole("gridcell", { name }).click({ force: true });
    }
    await settled(page);
  }
  expect(await page.textContent("#verdict")).toBe("You win!");
  expect(await alerts(page)).toEqual([]);
});
