import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import { median } from "../../reports/html/statistics.ts";
import { webKit } from "../apps/kit/assemble.ts";
import type { Workspace } from "../apps/workspace/page/workspace.ts";
import { openSuite } from "../authoring/cache.ts";
import { forKit } from "../core/model/for-kit.ts";
import type { Suite } from "../core/model/suite.ts";
import { CHROMIUM } from "../test/support/find-browser.ts";
import { variedClass } from "./class.ts";
import { ASSIGNMENT, atMost, FILE, type Figure, fitsIn, npmTest, timed, writeFiles } from "./measure.ts";
import { scriptedProject, withoutLoops } from "./scripted.ts";

/** In the page. */
declare const workspace: Workspace;

const RUNS = 9;
/** For the browser to finish what the last step left, so that it takes no time from the next. */
const REST_MS = 1000;

/** The workspace in Chromium, beside Vitest on the visible cases of the same files. The first run is not counted. */
export async function workspaceRows(work: string, suite: Suite): Promise<Figure[]> {
  if (!CHROMIUM) throw new Error("No Chromium was found on PATH or in CHROME_PATH.");
  const html = await webKit(suite, `starter/${ASSIGNMENT}`);
  const inPython = await webKit(await openSuite(".", ASSIGNMENT, { language: "python" }), `starter/${ASSIGNMENT}`);
  const address = pathToFileURL(join(writeFiles(work, { "workspace.html": html }), "workspace.html")).href;
  const project = scriptedProject(join(work, "beside-workspace"), forKit(suite));
  const files = await withoutLoops(variedClass(100, 4), RUNS + 1, suite);

  const browser = await chromium.launch({ executablePath: CHROMIUM });
  const context = await browser.newContext({ offline: true });
  let page = await context.newPage();
  await timeOpening(page, address);
  const runs: number[][] = [];
  for (const text of files) {
    const edit = await timeEdit(page, text);
    await page.close();
    page = await context.newPage();
    await page.waitForTimeout(REST_MS);
    const vitest = timed(npmTest(writeFiles(project, { [FILE]: text }))).ms;
    const first = await timeOpening(page, address);
    if ((await page.evaluate((name) => workspace.checked!.files[name], FILE)) !== text)
      throw new Error("The workspace did not open with the file that it had kept.");
    runs.push([edit, first, vitest]);
  }
  await browser.close();

  const [edit, first, vitest] = [0, 1, 2].map((side) => median(runs.slice(1).map((run) => run[side])));
  return [
    atMost("the workspace's first result, against Vitest's npm test", first, vitest, 2),
    atMost("an edit in the workspace, against Vitest's npm test", edit, vitest, 0.25),
    fitsIn("the workspace's file in TypeScript", html.length / 1e6, 6),
    fitsIn("the workspace's file in Python", inPython.length / 1e6, 20),
  ];
}

/** From the start of the navigation to the first result, which is that of the work that the browser has kept. */
async function timeOpening(page: Page, address: string): Promise<number> {
  await page.goto(address);
  const shown = await page.waitForFunction(() => "workspace" in window && workspace.checked && performance.now());
  await page.waitForTimeout(REST_MS);
  return Number(await shown.jsonValue());
}

/** From a change of the whole file to its result in the page. */
async function timeEdit(page: Page, text: string): Promise<number> {
  const ms = await page.evaluate(
    async (changed) => {
      const started = performance.now();
      const checked = new Promise((resolve) => workspace.on("checked", resolve));
      workspace.edit(changed);
      await checked;
      return performance.now() - started;
    },
    { [FILE]: text },
  );
  await page.waitForTimeout(REST_MS);
  return ms;
}
