// A student's whole way, with the file alone. Playwright cannot drive Debian's Firefox, so Puppeteer drives both browsers.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { skipWithout } from "../support/browser.ts";
import { CHROMIUM, FIREFOX } from "../support/find-browser.ts";
import { dozen, projectFile, scratch } from "../support/run.ts";
import { workspaceFile } from "../support/workspace.ts";

const PATIENCE = { timeout: 120_000, interval: 200 };

const LAUNCHES = {
  Chromium: (downloadPath) => ({
    executablePath: CHROMIUM,
    args: ["--no-sandbox", "--disable-gpu"],
    downloadBehavior: { policy: "allow", downloadPath },
  }),
  Firefox: (downloads) => ({
    browser: "firefox",
    executablePath: FIREFOX,
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  }),
};
const FILES = { typescript: "minesweeper.ts", python: "minesweeper.py" };
const WAYS = Object.keys(LAUNCHES).flatMap((name) => Object.keys(FILES).map((language) => ({ name, language })));

const shows = (where, selector, text) =>
  expect
    .poll(() => where.evaluate((at) => document.querySelector(at)?.textContent ?? "", selector), PATIENCE)
    .toContain(text);
const press = (page, label) => page.locator(`button::-p-text(${label})`).click();

/** Selects all, and pastes. */
async function replaceAll(page, text) {
  await page.click(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  }, text);
}

async function winIn(game) {
  await game.waitForSelector('[aria-busy="false"]');
  await game.click("#peek");
  await game.waitForSelector(".peeked");
  for (let safe; (safe = await game.$(".covered:not(.peeked)"));) {
    await safe.click();
    await game.waitForSelector('[aria-busy="false"]');
  }
  await shows(game, "#news", "won");
}

test.for(WAYS)(
  "$name: Minesweeper in $language, from the stubs to a won game and 12",
  async ({ name, language }, context) => {
    const [file, downloads] = [FILES[language], scratch()];
    const launch = LAUNCHES[name](downloads);
    if (!launch.executablePath) skipWithout(name, context);
    const address = pathToFileURL(await workspaceFile(["minesweeper", "--language", language])).href;
    const browser = await puppeteer.launch({ ...launch, timeout: 0, defaultViewport: { width: 1400, height: 900 } });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.setDefaultTimeout(PATIENCE.timeout);
    await page.setOfflineMode(true);

    await page.goto(address);
    await shows(page, "#pane-checks", "0 of 6 parts pass");
    const solution = projectFile("reference", "minesweeper", file);
    await replaceAll(page, solution.replace(/(function isMine\(.*\n|def isMine\(.*\n)/, "$&    return 7\n"));
    await shows(page, "#pane-checks", "Yours returned 7");
    await replaceAll(page, solution);
    await shows(page, "#pane-checks", "All the visible checks pass.");

    await page.waitForSelector('#kept[aria-busy="false"]');
    await page.reload();
    await shows(page, "#pane-checks", "All the visible checks pass.");

    await page.locator("[role=tab]::-p-text(Game)").click();
    await winIn(await (await page.waitForSelector("#pane-game iframe", { visible: true })).contentFrame());

    await press(page, "Download to hand in");
    const saved = join(downloads, file);
    await expect.poll(() => existsSync(saved) && readFileSync(saved, "utf8"), PATIENCE).toBe(solution);
    const out = join(scratch(), "graded");
    const handedIn = scratch({ [`ada/${file}`]: readFileSync(saved) });
    const graded = await dozen(["grade", "minesweeper", handedIn, "--language", language, "--out", out]);
    expect(JSON.parse(readFileSync(join(out, "results", "ada.json"), "utf8")), graded.stderr).toMatchObject({
      total: 12,
    });
    expect(errors).toEqual([]);
  },
);
