import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { dozenHere } from "./in-process.ts";
import { scratch } from "./run.ts";

const made = {};

/** The path of the file that `dozen kit --web` makes with these arguments. It is made once for a test file. */
export async function workspaceFile(args) {
  const key = JSON.stringify([args].flat());
  if (existsSync(made[key] ?? "")) return made[key];
  const out = join(scratch(), "workspace.html");
  expect(await dozenHere(["kit", ...[args].flat(), "--web", "--out", out])).toMatchObject({ status: 0, stderr: "" });
  return (made[key] = out);
}

/** Opens it from the disk, offline. `args` is such as "minesweeper" or ["minesweeper", "--language", "python"]. */
export async function openWorkspace(page, args) {
  return openFile(page, await workspaceFile(args));
}

export async function openFile(page, path) {
  await page.context().setOffline(true);
  const failed = new Promise((_, reject) => page.once("pageerror", reject));
  const opening = page.goto(pathToFileURL(path).href).then(() => page.waitForFunction(() => globalThis.workspace));
  await Promise.race([opening, failed]);
}

/** The result for the files as they now are. With `changed`, those texts are put in first. */
export function resultIn(page, changed) {
  return page.evaluate((changed) => {
    const { workspace } = globalThis;
    if (changed) workspace.edit(changed);
    return new Promise((resolve) => {
      const isCurrent = (checked) => JSON.stringify(checked?.files) === JSON.stringify(workspace.files);
      if (isCurrent(workspace.checked)) resolve(workspace.checked.result);
      workspace.on("checked", (checked) => isCurrent(checked) && resolve(checked.result));
    });
  }, changed);
}

/** The frame of a new game, in the Game tab. With `changed`, those texts are put in first. */
export function playIn(page, changed) {
  return newGameAfter(page, () =>
    page.evaluate((changed) => {
      if (changed) globalThis.workspace.edit(changed);
      globalThis.workspace.emit("show", "game");
    }, changed),
  );
}

export async function newGameAfter(page, act) {
  await page.evaluate(() => document.querySelector("#pane-game iframe")?.classList.add("old"));
  await act();
  return (await page.waitForSelector("#pane-game iframe:only-child:not(.old)")).contentFrame();
}
