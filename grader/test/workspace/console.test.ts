import { expect } from "vitest";
import { longBrowserTest } from "../support/browser.ts";
import { dozenHere } from "../support/in-process.ts";
import { projectFile, scratch } from "../support/run.ts";
import { startingWith } from "../support/text.ts";
import { barriersIn, press } from "../support/workspace-page.ts";
import { openWorkspace, resultIn } from "../support/workspace.ts";

const says = (page, text) => page.locator("#pane-console .summary").filter({ hasText: text }).waitFor();
const edit = (page, changed) => page.evaluate((changed) => globalThis.workspace.edit(changed), changed);

async function answer(page, line) {
  await says(page, "waiting for you");
  await page.keyboard.type(line);
  await page.keyboard.press("Enter");
}

longBrowserTest("a failing case is changed, run and stepped through", async (page) => {
  await openWorkspace(page, "minesweeper");
  const reference = projectFile("reference/minesweeper/minesweeper.ts");
  await resultIn(page, { "minesweeper.ts": startingWith(reference, "reveal", 'board[0][0] = "V "; return;') });
  await press(page, "Change the case");
  const code = page.getByLabel("Code to try");
  expect(await code.inputValue()).toContain("reveal(board");

  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(
    'const board = [["C ", "C*"]];\nreveal(board, 0, 0);\nconsole.log("<b>done</b>");\nnumMines(board, 0, 0);',
  );
  await page.keyboard.press("Control+Enter");
  await says(page, "The last line gave 1.");
  expect(await page.getByRole("log").textContent()).toBe("<b>done</b>\n");
  expect(await page.locator("#pane-console caption").allTextContents()).toEqual(["board before", "board after"]);
  expect(await page.locator("#pane-console td mark").count()).toBe(1);
  expect(await barriersIn(page)).toEqual([]);

  await page.locator("#pane-console").getByRole("button", { name: "Step through it" }).click();
  await page.locator("#pane-step").getByRole("slider").waitFor();
});

for (const [language, ending] of Object.entries({ typescript: "ts", python: "py" })) {
  longBrowserTest(`a program in ${language} takes typed input, writes a file and can be stopped`, async (page) => {
    const course = scratch();
    await dozenHere(["--course", course, "new", "marks", "--shape", "program", "--language", language]);
    await openWorkspace(page, ["marks", "--course", course]);
    const [file, example] = [`marks.${ending}`, `${language === "python" ? "python_" : ""}program_example`];
    await edit(page, {
      [file]: projectFile("grader/authoring/scaffold/template/reference", example, `${example}.${ending}`),
    });
    await page.getByRole("tab", { name: "Console" }).click();
    await press(page, `Run ${file}`);
    for (const line of ["marks.csv", "seven", "7"]) await answer(page, line);
    await says(page, "exit status 0");
    expect(await page.getByRole("log").textContent()).toBe(
      "Marks file: marks.csv\nPass mark: seven\nPlease type a whole number.\nPass mark: 7\n1 of 3 passed.\n",
    );
    expect(await page.locator("#pane-console .panel").textContent()).toBe("It wrote passed.txtAda");
    expect(await barriersIn(page)).toEqual([]);

    // The keyboard is on the button that runs it again.
    await page.keyboard.press("Enter");
    await says(page, "waiting for you");
    await press(page, "Stop");
    await says(page, "You stopped it.");
    await page.keyboard.press("Enter");
    await says(page, "waiting for you");
    await page.keyboard.press("Control+D");
    await says(page, language === "python" ? "The input ended while it waited" : "exit status 0");

    await edit(page, {
      [file]: language === "python" ? 'while True:\n    print("x")\n' : 'while (true) console.log("x");',
    });
    await press(page, `Run ${file}`);
    await says(page, "It printed more than the console can keep");
  });
}
