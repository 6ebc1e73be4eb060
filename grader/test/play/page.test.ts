// What the runtime does on any game's page, shown on Minesweeper's.
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { beforeAll, expect, onTestFinished } from "vitest";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { playOnSavedFile, settled } from "../support/play.ts";
import { projectFile } from "../support/run.ts";
import { lineWith, startingWith } from "../support/text.ts";

const STARTER = projectFile("starter/minesweeper/minesweeper.ts");
const REFERENCE = projectFile("reference/minesweeper/minesweeper.ts");
/** Only the top left square is a mine, so a click anywhere far from it wins. */
const EASY = startingWith(
  REFERENCE,
  "createBoard",
  'return [...Array(rows)].map((_, r) => [...Array(cols)].map((_, c) => (r + c === 0 ? "C*" : "C ")));',
);
const lineOf = (name) => lineWith(REFERENCE, `function ${name}(`);

let game;
beforeAll(async () => (game = await playOnSavedFile("minesweeper")));

const alerts = (page) => page.getByRole("alert").allTextContents();

async function playMove(page, source) {
  await game.open(page, source);
  await page.getByRole("gridcell").last().click();
  await settled(page);
  return { alerts: await alerts(page), won: (await page.textContent("#news")).includes("You won") };
}

longBrowserTest("an error names the function and the student's line, as text", async (page) => {
  const { alerts } = await playMove(page, startingWith(EASY, "numMines", 'throw new Error("<img src=x>");'));
  expect(alerts).toEqual([
    `reveal threw an error on line ${lineOf("numMines")} of minesweeper.ts, in numMines. Error: <img src=x>`,
  ]);
  await page.getByRole("button", { name: "Dismiss" }).click();
  expect(await page.getByRole("alert").count()).toBe(0);
});

longBrowserTest("a leftover process.stdout.write prints to the browser's console", async (page) => {
  const printed = [];
  page.on("console", (message) => printed.push(message.text()));
  const source = startingWith(EASY, "hasWon", 'process.stdout.write("."); process.stderr.write(new Uint8Array([33]));');
  expect(await playMove(page, source)).toEqual({ alerts: [], won: true });
  await expect.poll(() => printed).toEqual(expect.arrayContaining([".", "!"]));
});

longBrowserTest("endless recursion is explained", async (page) => {
  const { alerts } = await playMove(page, startingWith(EASY, "reveal", "reveal(board, row, col);"));
  expect(alerts).toEqual([expect.stringContaining(`reveal made calls inside calls with no end on line`)]);
});

longBrowserTest("an endless loop that prints is stopped and named, and the game goes on", async (page) => {
  let prints = 0;
  page.on("console", () => prints++);
  const source = startingWith(EASY, "reveal", "while (row === 8) console.log(numMines(board, 0, 0));");
  const { alerts } = await playMove(page, source);
  expect(alerts).toEqual([
    `reveal did not finish in 3 seconds, so it was stopped. Look at the loop on line ${lineOf("reveal")} of minesweeper.ts.`,
  ]);
  expect(prints).toBeGreaterThan(0);
  expect(prints).toBeLessThan(400);
  await page.getByRole("gridcell").nth(5).click();
  await page.getByText("You won").waitFor();
});

longBrowserTest("a loop that fills memory does not take the tab with it", async (page) => {
  const { alerts } = await playMove(page, startingWith(EASY, "reveal", "const a = []; for (;;) a.push([row, col]);"));
  expect(alerts).toEqual([expect.stringMatching(`^reveal .* line ${lineOf("reveal")} `)]);
});

longBrowserTest("an endless loop as the game starts is not put down to createBoard", async (page) => {
  await game.open(page, startingWith(REFERENCE, "isVisible", "for (;;);"));
  expect(await alerts(page)).toEqual([
    expect.stringMatching(`^isVisible did not finish.* line ${lineOf("isVisible")} `),
  ]);
  expect(await page.textContent("#news")).not.toContain("createBoard");
});

longBrowserTest("a comment that is never closed is named, and the bar does not say that all is well", async (page) => {
  const source = `${REFERENCE}/* notes\n`;
  await game.open(page, source);
  expect(await alerts(page)).toEqual([expect.stringContaining("never closed")]);
  await page.getByText(`Line ${lineWith(source, "/* notes")} cannot run. Without it, 6 of 6 parts pass`).waitFor();
});

longBrowserTest("a file that is renamed is not played until it is back", async (page) => {
  await game.open(page, EASY);
  renameSync(game.file, `${game.file}.old`);
  await page.getByText("The checks cannot run without minesweeper.ts.").waitFor();
  await settled(page);
  expect(await alerts(page)).toEqual([expect.stringContaining('but "minesweeper.ts.old" is here')]);
  expect(await page.textContent("#news")).toContain("could not start");
  renameSync(`${game.file}.old`, game.file);
  await page.getByText("Open every safe square").waitFor();
});

longBrowserTest("an empty file is the one cause that is given", async (page) => {
  await game.open(page, "\n");
  expect(await alerts(page)).toEqual([expect.stringContaining("minesweeper.ts is empty")]);
});

longBrowserTest("stubs and missing functions are named", async (page) => {
  await game.open(page, STARTER);
  await page.getByText("createBoard is still a stub.").waitFor();

  const { alerts } = await playMove(page, EASY.replace("function reveal", "function reveel"));
  expect(alerts).toEqual([expect.stringMatching(/reveal.*reveel|reveel.*reveal/)]);
});

longBrowserTest("a file plays without its exports, and without the statements that cannot run", async (page) => {
  const extras = [
    "null.length;",
    "while (true) {}",
    "let twice = 1;",
    "let twice = 2;",
    "/(/;",
    "function spare() { if ( }",
  ];
  const source = [EASY.replaceAll("export ", ""), ...extras].join("\n");
  expect((await playMove(page, source)).won).toBe(true);

  const { alerts } = await playMove(page, `${EASY}null.length;`);
  expect(alerts).toEqual([
    expect.stringContaining(`line ${EASY.split("\n").length} of minesweeper.ts was left out, because it threw`),
  ]);
});

longBrowserTest("the student's code cannot reach another server", async (page) => {
  const requests = [];
  const other = createServer((request, response) => response.end(String(requests.push(request.url))));
  onTestFinished(() => void other.close());
  await once(other.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${other.address().port}/`;

  const attempt = `fetch("${url}", { mode: "no-cors" }).finally(() => console.log("settled")).catch(() => {});`;
  const settledFetch = page.waitForEvent("console", (message) => message.text() === "settled");
  await playMove(page, startingWith(EASY, "reveal", attempt));
  await settledFetch;
  expect(requests).toEqual([]);
});

browserTest("the panel shows the visible checks and no grade, and a save by renaming reloads it", async (page) => {
  await game.open(page, startingWith(REFERENCE, "hasWon", "return true;"));
  const panel = page.getByRole("region", { name: "Visible checks" });
  await panel.getByText("5 of 6 parts pass the visible checks.").waitFor();
  await panel.getByRole("button", { name: "hasWon" }).click();
  expect(await panel.locator("pre").textContent()).toContain("hasWon(board);");

  writeFileSync(`${game.file}.tmp`, REFERENCE);
  renameSync(`${game.file}.tmp`, game.file);
  await panel.getByRole("button", { name: "hasWon: passed", expanded: true }).waitFor();
  await panel.getByRole("button", { name: "Details" }).click();
  expect(await panel.textContent()).toMatch(/All the visible checks pass.*hidden cases/s);
  expect(await panel.textContent()).not.toMatch(/out of 12|\d\/\d/);
});
