import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { projectFile, scratch } from "../support/run.ts";
import { chooseInMenu, downloadBy, press, sees, textIn, typeAtTop } from "../support/workspace-page.ts";
import { openFile, openWorkspace, workspaceFile } from "../support/workspace.ts";

const FILE = "minesweeper.ts";
const STARTER = projectFile("starter", "minesweeper", FILE);
const holds = (page, text) =>
  page.waitForFunction(([name, text]) => globalThis.workspace?.files[name] === text, [FILE, text]);

async function versionsIn(page) {
  await press(page, "Versions");
  const texts = [];
  for (let index = 0; index < (await page.getByRole("option").count()); index++) {
    await page.getByLabel("Version", { exact: true }).selectOption({ index });
    texts.push((await page.locator(".preview pre").textContent()).slice(0, -1));
  }
  await press(page, "Close");
  return texts;
}

browserTest("work survives a crash and a moved file, is shared by two tabs, and can be cleared", async (unused) => {
  const context = await unused.context().browser().newContext();
  const crashing = await context.newPage();
  await openWorkspace(crashing, "minesweeper");
  await typeAtTop(crashing, "// one\n");
  await sees(crashing, "Kept in this browser. Edits in no file yet.");
  (await context.newCDPSession(crashing)).send("Page.crash").catch(() => {});
  await crashing.waitForEvent("crash");

  const moved = join(scratch(), "renamed (1).html");
  copyFileSync(await workspaceFile("minesweeper"), moved);
  const [page, other] = [await context.newPage(), await context.newPage()];
  await openFile(page, moved);
  expect(await textIn(page, FILE)).toBe(`// one\n${STARTER}`);
  await openWorkspace(other, "minesweeper");
  for (const tab of [page, other]) await sees(tab, "open in another tab too");
  await typeAtTop(other, "// two\n");
  await holds(page, `// two\n// one\n${STARTER}`);
  await typeAtTop(page, "// three\n");
  await holds(other, `// three\n// two\n// one\n${STARTER}`);

  await press(page, "Versions");
  await page.getByLabel("Version", { exact: true }).selectOption({ index: 2 });
  await press(page, "Go back to this version");
  const tops = (await versionsIn(page)).map((text) => text.replace(STARTER, ""));
  expect(tops).toEqual(["// one\n", "// three\n// two\n// one\n", "// two\n// one\n", "// one\n", ""]);

  await chooseInMenu(page, "Clear my work from this browser…");
  await press(page, "Clear it");
  for (const tab of [page, other]) await holds(tab, STARTER);
  expect(await versionsIn(page)).toEqual([STARTER]);
  await context.close();
});

browserTest("opening asks before it replaces edits, and a followed file loses neither side", async (page) => {
  const path = join(scratch(), FILE);
  // No test can work the system's own picker.
  await page.exposeFunction("readDisk", () => readFileSync(path, "utf8"));
  await page.exposeFunction("writeDisk", (text) => writeFileSync(path, text));
  await page.addInitScript((name) => {
    const { readDisk, writeDisk } = globalThis;
    const getFile = async () => new File([await readDisk()], name);
    const createWritable = async () => ({ write: writeDisk, close() {} });
    globalThis.showOpenFilePicker = async () => [{ name, getFile, createWritable }];
  }, FILE);
  await openWorkspace(page, "minesweeper");
  await typeAtTop(page, "// typed\n");
  writeFileSync(path, "\ufeff// opened\r\n", "utf16le");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), chooseInMenu(page, "Open…")]);
  await chooser.setFiles(path);
  await press(page, "Cancel");
  expect(await textIn(page, FILE)).toBe(`// typed\n${STARTER}`);

  const devtools = await page.context().newCDPSession(page);
  const { x, y } = await page.locator(".cm-line").first().boundingBox();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: x + 9, y: y + 9, data });
  await press(page, "Replace");
  await holds(page, "// opened\n");
  await sees(page, "Saved in a file.");

  writeFileSync(path, "// followed\n");
  await chooseInMenu(page, "Follow a file from another editor…");
  await sees(page, `Following ${FILE}.`);
  writeFileSync(path, "// changed\n");
  await holds(page, "// changed\n");
  await typeAtTop(page, "// mine\n");
  writeFileSync(path, "// theirs\n");
  await page.keyboard.press("ControlOrMeta+s");
  await sees(page, "has changed both here and in another editor");
  expect(readFileSync(path, "utf8")).toBe("// theirs\n");
  await press(page, "Keep mine");
  await page.keyboard.press("ControlOrMeta+s");
  await sees(page, `Following ${FILE}.`);
  expect(readFileSync(path, "utf8")).toBe("// mine\n// changed\n");
  expect(await versionsIn(page)).toEqual(
    expect.arrayContaining(["// theirs\n", "// opened\n", `// typed\n${STARTER}`]),
  );
});

browserTest("a browser that keeps nothing says so, and asks before the page closes", async (page) => {
  await page.addInitScript(() => {
    delete globalThis.showOpenFilePicker;
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await openWorkspace(page, "minesweeper");
  await sees(page, "This browser cannot keep your work here.");
  await typeAtTop(page, "// typed\n");
  const download = await downloadBy(page, "Save to a file");
  expect(readFileSync(await download.path(), "utf8")).toBe(`// typed\n${STARTER}`);
  await typeAtTop(page, "// more\n");
  const asking = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await asking;
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
});
