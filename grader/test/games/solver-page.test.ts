import { beforeAll, expect } from "vitest";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { playOnSavedFile, settled, withoutChecks } from "../support/play.ts";
import { projectFile } from "../support/run.ts";
import { startingWith } from "../support/text.ts";

const REFERENCE = projectFile("reference/solver/solver.ts");

let server;
beforeAll(withoutChecks);
beforeAll(async () => {
  server = await playOnSavedFile("solver");
});

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

browserTest("a game plays itself to a win, and can be stepped through with its rules", async (page) => {
  await server.open(page, REFERENCE, "?seed=3");
  await page.getByLabel("Speed").selectOption("Fast");
  await page.getByText("Won! All 90 safe tiles are revealed, in 21 moves.").waitFor();
  expect(await page.locator("#revealed").textContent()).toBe("90 / 90");

  await page.locator("#moves button").nth(2).click();
  expect(await page.locator("#now").innerText()).toMatch(/Corner guess\s+Reveal \[9, 0\]/);
  await page.keyboard.press("ArrowRight");
  expect(await page.locator("#now").innerText()).toMatch(/All mines\s+Flag \[0, 8\]\s+The 1 at \[0, 9\] has exactly 1/);
  expect(await page.locator(".tile.clue").getAttribute("title")).toBe("[0, 9]");
  expect(await page.locator(".tile.flag").getAttribute("title")).toBe("[0, 8]");
  await click(page, "Back");
  expect(await page.locator(".tile.flag").count()).toBe(0);
});

longBrowserTest("a lost game shows its mines, and the settings outlast a reload", async (page) => {
  await server.open(page, REFERENCE, "?level=hard");
  await page.getByRole("combobox", { name: "Player" }).selectOption("random");
  await page.reload();
  await settled(page);
  await click(page, "End");
  expect(await page.locator("#ending").textContent()).toMatch(/^Lost on the mine at/);
  expect(await page.locator("#now-rule").textContent()).toBe("Random guess");
  expect(await page.locator(".tile.mine").count()).toBe(99);
  expect(await page.locator(".tile.blown").count()).toBe(1);
});

longBrowserTest("the second tab plots each player's results beside the study's", async (page) => {
  await server.open(page, REFERENCE);
  await page.getByRole("link", { name: "Compare the players" }).click();
  await page.getByLabel("Games a row").fill("4");
  await click(page, "Play the games");
  await page.getByText("Done.").waitFor();
  const row = page.locator("#plot tr", { hasText: "single point" }).first();
  const wins = await row.locator("b").first().textContent();
  expect(wins).toMatch(/^(50|75|100)\.0%$/);
  const along = (mark) =>
    row
      .locator(mark)
      .first()
      .evaluate((element) => element.style.left);
  expect(await along(".mark.ours")).toBe(`${parseFloat(wins)}%`);
  expect(await along(".mark.study")).toBe("76%");
});

longBrowserTest("a solver that loops gets a message, and the other players still work", async (page) => {
  await server.open(page, startingWith(REFERENCE, "nextMoves", "while (true) {}"));
  await page.getByRole("alert").getByText("nextMoves did not finish").waitFor();
  await page.getByRole("combobox", { name: "Player" }).selectOption("corners");
  await page.locator("#now-rule", { hasText: "Corner guess" }).waitFor();
});

longBrowserTest("the starter's games are stopped, with a link to each, and the bonus is skipped", async (page) => {
  await server.open(page, projectFile("starter/solver/solver.ts"));
  await page.getByRole("link", { name: "Compare the players" }).click();
  await page.getByLabel("Games a row").fill("3");
  await click(page, "Play the games");
  await page.getByText("Done.").waitFor();
  expect(await page.textContent("#trial-status")).toContain("The safest tile player was skipped");
  expect(await page.textContent("#problems")).not.toContain("safest");
  await page
    .locator("#problems li", { hasText: /^random:/ })
    .getByRole("link")
    .click();
  await page.locator("#ending", { hasText: "Stopped. randomTile chose [0, 0], which is not hidden" }).waitFor();
});
