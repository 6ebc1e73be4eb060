// The workspace's page as a student uses it.
import { createRequire } from "node:module";
import { readFileSync } from "node:fs";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const textIn = (page, name) => page.evaluate((name) => globalThis.workspace.files[name], name);
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export async function chooseInMenu(page, item) {
  await page.locator(".menu > summary").click();
  await press(page, item);
}

/** Types at the top of the file that is in front, and waits until the browser has kept that or refused. */
export async function typeAtTop(page, text) {
  await page.locator(".cm-content:visible").focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.insertText(text);
  await page.locator('#kept[aria-busy="false"]').waitFor();
}

/** Gives the download that pressing this button starts. */
export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return download;
}

/** What axe-core finds that is serious or critical, in the page's own document. */
export async function barriersIn(page) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(readFileSync(AXE, "utf8"));
  const options = { resultTypes: ["violations"], iframes: false, preload: false };
  const { violations } = await page.evaluate((options) => globalThis.axe.run(options), options);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}
