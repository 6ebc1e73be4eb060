import { beforeAll, expect } from "vitest";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { playOnSavedFile, settled, withoutChecks } from "../support/play.ts";
import { projectFile } from "../support/run.ts";
import { startingWith } from "../support/text.ts";

const STARTER = projectFile("starter", "codecrusher", "codecrusher.ts");
/** The reference with seeded chance, so that every run plays the same game. */
const SEEDED =
  projectFile("reference", "codecrusher", "codecrusher.ts").replace("Math.random()", "chance()") +
  "let seed = 2026; function chance(): number { return (seed = (seed * 48271) % 2147483647) / 2147483647; }";

let game;
beforeAll(withoutChecks);
beforeAll(async () => {
  game = await playOnSavedFile("codecrusher");
});

const cell = (page, row, col) => page.getByRole("gridcell", { name: `row ${row}, column ${col}` });
const text = (page, id) => page.locator(`#${id}`).textContent();
const pieces = (page) => page.locator(".piece").allTextContents();

async function press(page, key) {
  await page.keyboard.press(key);
  await settled(page);
}

async function clickBoth(page, [r1, c1, r2, c2]) {
  await cell(page, r1, c1).click({ force: true });
  await cell(page, r2, c2).click({ force: true });
  await settled(page);
}

async function hint(page) {
  await press(page, "h");
  return (await text(page, "news")).match(/\d+/g)?.map(Number);
}

async function followHints(page, level) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open(page, SEEDED, `?level=${level}`);
  while (await page.locator("#ending").isHidden()) {
    const move = await hint(page);
    await (move ? clickBoth(page, move) : press(page, "r"));
  }
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
}

longBrowserTest("following the hints wins the casual level, and the game can be played again", async (page) => {
  await followHints(page, "casual");
  expect(await text(page, "verdict")).toBe("You win!");
  expect(Number((await text(page, "score")).replace(",", ""))).toBeGreaterThanOrEqual(5000);

  await press(page, "Enter");
  expect([await text(page, "score"), await text(page, "turns")]).toEqual(["0", "35"]);
  expect(await pieces(page)).toHaveLength(64);
});

longBrowserTest("the brutal level is lost when the turns run out", async (page) => {
  await followHints(page, "brutal");
  expect(await pieces(page)).toHaveLength(42);
  expect([await text(page, "verdict"), await text(page, "turns")]).toEqual(["Out of turns!", "0"]);
});

browserTest("the keyboard plays a turn, with the pieces in motion", async (page) => {
  await game.open(page, SEEDED);
  await press(page, "r");
  expect(await text(page, "news")).toContain("still a move");

  const [r1, c1, r2] = await hint(page);
  expect(await page.locator(".hinted").count()).toBe(2);
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...args) {
      document.body.dataset.moved = "yes";
      return animate.apply(this, args);
    };
  });
  await cell(page, r1, c1).focus();
  for (const key of ["Space", r2 > r1 ? "ArrowDown" : "ArrowRight", "Space"]) await press(page, key);
  expect(await text(page, "turns")).toBe("34");
  expect(await text(page, "score")).not.toBe("0");
  expect(await page.locator("body").getAttribute("data-moved")).toBe("yes");
});

longBrowserTest("a swap that the student's canSwap refuses costs no turn", async (page) => {
  await game.open(page, startingWith(SEEDED, "canSwap", "return false;"));
  const before = await pieces(page);
  await clickBoth(page, [0, 0, 0, 1]);
  expect([await pieces(page), await text(page, "turns")]).toEqual([before, "35"]);

  expect(await hint(page)).toBeUndefined();
  await press(page, "r");
  expect(await pieces(page)).not.toEqual(before);
});

longBrowserTest("the stubs and an endless loop each get a message, and the page lives on", async (page) => {
  await game.open(page, STARTER);
  await page.getByRole("alert").getByText("createBoard").first().waitFor();

  await game.open(page, startingWith(SEEDED, "hint", "while (true) {}"));
  await press(page, "h");
  await page
    .getByRole("alert")
    .getByText(/hint.*did not finish/)
    .waitFor();
  await press(page, "n");
  expect(await pieces(page)).toHaveLength(64);
});
