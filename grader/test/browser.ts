import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, test } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CHROME_PATH || onPath.find((path) => existsSync(path));

let launched, kept;
afterAll(async () => (await launched)?.close());

/**
 * A test that gets a new page in Chromium. Without Chromium it skips and says so, or fails under CI.
 * The tests of a file that ask for `samePage` share one, which is quicker.
 */
export function browserTest(name, body, { samePage = false } = {}) {
  test(name, async ({ skip }) => {
    if (!executablePath) {
      const why = "no Chromium was found on PATH or in CHROME_PATH";
      if (process.env.CI === "true") throw new Error(why);
      console.warn(`Skipped "${name}": ${why}.`);
      skip(why);
    }
    launched ??= chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    const browser = await launched;
    const page = samePage ? (kept ??= await browser.newPage()) : await browser.newPage();
    page.setDefaultTimeout(60_000);
    try {
      await body(page);
    } finally {
      if (!samePage) await page.close();
    }
  });
}
