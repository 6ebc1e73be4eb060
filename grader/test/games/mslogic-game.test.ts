import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { playOnSavedFile, settled, withoutChecks } from "../support/play.ts";
import { dozenHere } from "../support/in-process.ts";
import { projectFile, scratch } from "../support/run.ts";
import { lineWith, startingWith } from "../support/text.ts";

const REFERENCE = projectFile("reference/mslogic/mslogic.ts");
const isMine = (x, y) => x === 8 || (x === 0 && y === 8);
/** The mines are where `isMine` says, and the clock gains a second each time it is read. */
const FIXED = startingWith(
  startingWith(REFERENCE, "constructor", "let time = 0; now = () => (time += 1000);"),
  "randomMinefield",
  `return [...Array(height)].map((_, y) => [...Array(width)].map((_, x) => (${isMine})(x, y)));`,
);
const CELLS = Array.from({ length: 81 }, (_, index) => [index % 9, Math.floor(index / 9)]);

describe("the text UI", () => {
  function type(source, lines) {
    const file = join(scratch({ "mine.ts": source }), "mine.ts");
    return dozenHere(["run", "mslogic", "text", "--file", file], { input: lines.join("\r\n") });
  }
  const reports = (stdout) => stdout.match(/^Time: .*/gm);

  test("plays to a win and a loss, with the time after every move", async () => {
    const win = CELLS.map(([x, y]) => `${isMine(x, y) ? "mark" : "c"} ${x} ${y}`);
    const { status, stdout, stderr } = await type(FIXED, [...win, "NEW", " Clear 7, 1 ", "c 8 0"]);
    expect([status, stderr]).toEqual([0, ""]);
    expect(reports(stdout)).toHaveLength(1 + win.length + 3);
    expect(reports(stdout)[81]).toMatch(/^Time: [1-9]\d+ s\. You won!/);
    expect(reports(stdout)[82]).toMatch(/^Time: 0 s\./);
    expect(reports(stdout).at(-1)).toContain("You lost.");
    expect(stdout).toContain("0 | . . . . . . . . *\n  1 | . . . . . . . 3 .");
    expect(stdout).toMatch(/Goodbye\.\n$/);
  });

  test("answers a mistyped move with help, and stops at quit", async () => {
    const mistakes = ["claer 1 1", "c 1", "c 1.5 2", "c 9 0", "m -1 0"];
    const { status, stdout } = await type(FIXED, [...mistakes, "", "quit", "c 0 0"]);
    expect(status).toBe(0);
    expect(stdout.match(/^Commands/gm)).toHaveLength(1 + mistakes.length);
    expect(reports(stdout)).toHaveLength(1);
  });

  test("names a method that throws or loops, and goes on", async () => {
    const source = startingWith(startingWith(FIXED, "markCellAt", "for (;;);"), "getTimeElapsed", "null.length;");
    const { status, stdout, stderr } = await type(source, ["m 8 0", "c 0 0", "new", "c 8 0"]);
    expect(stderr.trim().split("\n")).toEqual([
      expect.stringContaining(
        `MSLogic.getTimeElapsed threw an error on line ${lineWith(source, "null.length")} of mine.ts.`,
      ),
      expect.stringMatching(`^MSLogic.markCellAt did not finish.* line ${lineWith(source, "for (;;)")} `),
      "No game is running. Start a new game.",
    ]);
    expect([status, reports(stdout).at(-1)]).toEqual([0, expect.stringContaining("Time: ? s. You lost.")]);
  });

  test("asks nothing of a class whose game could not start", async () => {
    const { stderr } = await type(startingWith(REFERENCE, "randomMinefield", "return [];"), ["c 0 0"]);
    expect(stderr.trim().split("\n")).toEqual([
      expect.stringContaining("The game cannot start until randomMinefield"),
      "No game is running. Start a new game.",
    ]);
  });

  test("on the starter, with no input, says what is still a stub", async () => {
    const { status, stderr } = await dozenHere(["run", "mslogic", "text"]);
    expect(status).toBe(0);
    expect(stderr).toContain("MSLogic.newGame");
    expect(stderr).toMatch(/still (a stub|stubs)/);
  });
});

describe("the page", () => {
  let game;
  beforeAll(withoutChecks);
  beforeAll(async () => (game = await playOnSavedFile("mslogic")));
  const cell = (page, x, y) => page.getByTitle(`x ${x}, y ${y}`);

  longBrowserTest("is won with the keyboard", async (page) => {
    await game.open(page, FIXED);
    expect(await page.textContent("#state")).toBe("READY");
    await page.keyboard.press("ArrowDown");
    for (const [x, y] of CELLS) {
      const keys = [isMine(x, y) ? "m" : "Enter", ...(x === 8 ? ["Home", "ArrowDown"] : ["ArrowRight"])];
      for (const key of keys) await page.keyboard.press(key);
    }
    await settled(page);
    expect(await page.textContent("#news")).toBe("You won!");
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  browserTest("is lost with the mouse in both ways, and shows the time after every move", async (page) => {
    await game.open(page, FIXED);
    const timeAfter = async (x, y, button) => {
      await cell(page, x, y).click({ button });
      await settled(page);
      return parseInt(await page.textContent("#time"));
    };
    const first = await timeAfter(7, 1, "left");
    expect(await cell(page, 7, 1).textContent()).toBe("3");
    expect(await timeAfter(0, 0, "right")).toBeGreaterThan(first);
    expect(await cell(page, 0, 0).getAttribute("aria-label")).toContain("marked, but safe");
    expect(await page.textContent("#news")).toBe("You lost.");

    await page.getByRole("button", { name: "New game" }).click();
    expect(await timeAfter(8, 0, "left")).toBe(0);
    expect(await cell(page, 8, 0).getAttribute("aria-label")).toContain("cleared, but a mine");
    expect(await page.textContent("#state")).toBe("LOST");
  });

  longBrowserTest("blames randomMinefield, not the method that asked for it", async (page) => {
    await game.open(page, startingWith(REFERENCE, "randomMinefield", "null.length;"));
    expect(await page.getByRole("alert").textContent()).toMatch(/^randomMinefield threw an error/);
  });
});
