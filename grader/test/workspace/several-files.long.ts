import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { dozenHere } from "../support/in-process.ts";
import { scratch } from "../support/run.ts";
import { barriersIn, downloadBy, press, sees, textIn } from "../support/workspace-page.ts";
import { openWorkspace, resultIn } from "../support/workspace.ts";

browserTest("several Python files have their tabs, and go in one zip that grade takes", async (page) => {
  const cwd = scratch();
  await dozenHere(["new", "shop", "--shape", "modules", "--language", "python"], { cwd });
  const [cart, prices] = ["cart.py", "prices.py"].map((name) => join(cwd, "reference", "shop", name));
  await openWorkspace(page, ["shop", "--course", cwd]);
  await page.locator("body > input[type=file]").setInputFiles([prices, cart]);
  await sees(page, "Opened cart.py and prices.py.");

  await page.getByRole("tab", { name: "lib/catalogue.py read-only" }).click();
  const provided = page.getByRole("textbox", { name: "lib/catalogue.py" });
  await provided.pressSequentially("zzz");
  expect(await provided.innerText()).toMatch(/^(?![^]*zzz)[^]*def price_of/);

  const right = await textIn(page, "prices.py");
  await resultIn(page, { "prices.py": `${right}def broken(:\n` });
  await page.locator(".broken .link").click();
  expect(
    await page
      .getByRole("textbox", { name: "prices.py" })
      .locator(".cm-activeLine .cm-lintRange-error")
      .allInnerTexts(),
  ).not.toEqual([]);
  expect(await barriersIn(page)).toEqual([]);
  await press(page, "Undo");
  expect(await textIn(page, "prices.py")).toBe(right);

  const download = await downloadBy(page, "Download to hand in");
  expect(download.suggestedFilename()).toBe("shop.zip");
  await download.saveAs(join(cwd, "uploads", "ann", "shop.zip"));
  await dozenHere(["grade", "shop", "uploads", "--out", "graded"], { cwd });
  expect(readFileSync(join(cwd, "graded", "grades.csv"), "utf8")).toMatch(/^ann,.*,12,A\b/m);
});
