import { expect } from "vitest";
import { longBrowserTest } from "../support/browser.ts";
import { settled } from "../support/play.ts";
import { projectFile, scratch } from "../support/run.ts";
import { startingWith } from "../support/text.ts";
import { WORDS_COURSE } from "../support/words-course.ts";
import { barriersIn, sees, typeAtTop } from "../support/workspace-page.ts";
import { newGameAfter, openWorkspace, playIn } from "../support/workspace.ts";

const REFERENCE = projectFile("reference/minesweeper/minesweeper.ts");
const problemsIn = (page) => page.locator("#pane-game [role=alert]");

longBrowserTest("a game names what goes wrong at its line, and the page lives on", async (page) => {
  await openWorkspace(page, "minesweeper");
  const game = await playIn(page);
  await sees(page, "createBoard is still a stub");
  expect(await game.evaluate(() => [...document.images].map(({ naturalWidth }) => naturalWidth > 0))).toEqual([
    true,
    true,
  ]);

  const line =
    startingWith(REFERENCE, "createBoard", "MARK")
      .split("\n")
      .findIndex((text) => text.includes("MARK")) + 1;
  const place = `line ${line} of minesweeper.ts`;
  const mistakes = {
    "(rows as any).x.y;": `createBoard threw an error on ${place}. TypeError`,
    "while (rows) {}": `createBoard did not finish in 3 seconds, so it was stopped. Look at the loop on ${place}.`,
    "const all = []; while (rows) all.push(new Array(1e5).fill(1));": "createBoard ran out of memory",
    "createBoard(rows, cols, 1);": `createBoard made calls inside calls more deeply than a browser allows on ${place}.`,
    'while (rows) console.log("again".repeat(999));': "createBoard did not finish",
  };
  for (const [mistake, message] of Object.entries(mistakes)) {
    await playIn(page, { "minesweeper.ts": startingWith(REFERENCE, "createBoard", mistake) });
    expect(await problemsIn(page).first().textContent()).toContain(message);
  }
  expect(await page.locator("#pane-game pre").textContent()).toContain("againagain");
  await page.locator("#pane-game").getByRole("button", { name: place }).click();
  expect(await page.evaluate(() => document.activeElement.role)).toBe("textbox");
});

/** The example of docs/games.md, with all else that a page may ask of its server. */
const FULL_GAME = {
  ...WORDS_COURSE,
  "starter/words/game/index.html": `${WORDS_COURSE["starter/words/game/index.html"]}
    <link rel="stylesheet" href="look/style.css" /><script type="module" src="more.ts"></script><p></p>`,
  "starter/words/game/look/style.css": "p { background: url( '../a dot.svg' ) }",
  "starter/words/game/a dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
  "starter/words/game/words.txt": "level",
  "starter/words/game/copy.ts": "export const copy = async (value: unknown) => value;",
  "starter/words/game/more.ts": `import { connect } from "dozen/game";
    const picture = Object.assign(new Image(), { src: new URL("./a dot.svg", import.meta.url) });
    await picture.decode();
    const { bytes, when } = await connect(new URL("./copy.ts", import.meta.url)).copy({ bytes: Uint8Array.of(5), when: new Date(6) });
    localStorage.setItem("loads", String(Number(localStorage.getItem("loads")) + 1));
    const found = [await (await fetch("words.txt")).text(), bytes.subarray(0), when.getTime(), picture.width];
    document.querySelector("input").focus();
    document.querySelector("p").textContent = [...found, localStorage.getItem("loads"), window.location.search].join();`,
};

longBrowserTest("a game finds its files and its level, follows the typing, and is kept from the page", async (page) => {
  await openWorkspace(page, ["words", "--course", scratch(FULL_GAME)]);
  const reference = WORDS_COURSE["reference/words/words.ts"];
  let game = await playIn(page, { "words.ts": `console.log(typeof fetch, typeof postMessage);\n${reference}` });
  await sees(game, "level,5,6,7,1,");
  await game.getByLabel("Word").fill("noon");
  await sees(game, "yes");
  await expect
    .poll(() => page.locator("#pane-game pre").textContent(), { timeout: 60_000 })
    .toContain("undefined undefined\n");
  expect(await game.evaluate(() => getComputedStyle(document.querySelector("p")).backgroundImage)).toContain(
    "data:image/svg",
  );
  await expect(game.evaluate(() => parent.localStorage)).rejects.toThrow("SecurityError");

  game = await newGameAfter(page, () => page.getByLabel("Level").selectOption("hard"));
  await sees(game, "level,5,6,7,2,?level=hard");

  await typeAtTop(page, "const half = ");
  await typeAtTop(page, "((;\n");
  await sees(page, "This is your earlier code");
  game = await newGameAfter(page, async () => {
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.insertText(reference);
  });
  await sees(game, /^level,5,6,7,\d,\?level=hard/);
  expect(await page.evaluate(() => document.activeElement.role)).toBe("textbox");
  expect(await barriersIn(page)).toEqual([]);
});

const SHIPPED = {
  async codecrusher(page, game) {
    game = await newGameAfter(page, () => game.getByRole("link", { name: "Hard" }).click());
    await settled(game);
    expect(await game.textContent("[aria-current]")).toBe("Hard");
  },
  async mslogic(_, game) {
    const cell = game.getByRole("gridcell").first();
    await settled(game);
    const before = await cell.getAttribute("aria-label");
    await cell.click({ button: "right" });
    await expect.poll(() => cell.getAttribute("aria-label"), { timeout: 60_000 }).not.toBe(before);
  },
  async solver(_, game) {
    await settled(game);
    expect(Number(await game.locator("[type=range]").first().getAttribute("max"))).toBeGreaterThan(0);
    await game.getByRole("link", { name: "Compare the players" }).click();
    await game.locator("#trial-form").waitFor();
  },
};

for (const [name, playOn] of Object.entries(SHIPPED)) {
  longBrowserTest(`${name} plays on its reference`, async (page) => {
    await openWorkspace(page, name);
    const game = await playIn(page, { [`${name}.ts`]: projectFile("reference", name, `${name}.ts`) });
    await playOn(page, game);
    expect(await problemsIn(page).allTextContents()).toEqual([]);
  });
}
