import { chromium } from "playwright-core";
import { test } from "vitest";
import { CHROMIUM } from "./find-browser.ts";
import { LONG_ONLY } from "./long.ts";
import { afterFile } from "./tidy.ts";

/** With these on, each new page also loads an address bar and a spare process, which is nearly half of its cost. */
const UNUSED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "WebUIReloadButton",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "RenderDocument",
  "PaintHolding",
  "MediaRouter",
  "OptimizationHints",
  "LensOverlay",
  "Translate",
  "GlobalMediaControls",
  "AimEnabled",
  "AutofillServerCommunication",
  "NetworkTimeServiceQuerying",
  "SegmentationPlatform",
];
const FLAGS = [
  // A window with no tabs or toolbar.
  "--kiosk",
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--in-process-gpu",
  "--disable-quic",
  "--disable-site-isolation-trials",
  `--disable-features=${UNUSED_FEATURES}`,
];

// One browser serves all the files that share a process. Vitest reads the empty pattern.
// eslint-disable-next-line no-empty-pattern
const withBrowser = test.extend("browser", { scope: "worker" }, async ({}, { onCleanup }) => {
  const browser = CHROMIUM && (await chromium.launch({ executablePath: CHROMIUM, args: FLAGS }));
  if (browser) onCleanup(() => browser.close());
  return browser;
});

/** Skips a test for want of a browser and says so, or fails it under CI. */
export function skipWithout(browser, { skip, task }) {
  const why = `no ${browser} was found on PATH or in ${browser === "Firefox" ? "FIREFOX" : "CHROME"}_PATH`;
  if (process.env.CI === "true") throw new Error(why);
  console.warn(`Skipped "${task.name}": ${why}.`);
  skip(why);
}

let kept;

async function keptPage(browser) {
  if (kept && !kept.isClosed()) return kept;
  afterFile(() => Promise.all(browser.contexts().map((context) => context.close())));
  return (kept = await browser.newPage());
}

/**
 * A test that gets a new page in Chromium. Without Chromium it skips and says so, or fails under CI.
 * The tests of a file that ask for `samePage` share one, which is quicker.
 */
export function browserTest(name, body, { samePage = false, ...options } = {}) {
  withBrowser(name, options, async ({ browser, skip, task }) => {
    if (!browser) skipWithout("Chromium", { skip, task });
    const page = await (samePage ? keptPage(browser) : browser.newPage());
    page.setDefaultTimeout(60_000);
    try {
      await body(page);
    } finally {
      if (!samePage) await page.close();
    }
  });
}

/** One that only `npm run test:long` runs. */
export const longBrowserTest = (name, body, options) => browserTest(name, body, { ...options, ...LONG_ONLY });
