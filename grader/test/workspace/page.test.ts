import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { renderTerminal } from "../../../reports/terminal/terminal.ts";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { projectFile } from "../support/run.ts";
import { barriersIn, chooseInMenu, downloadBy, press, sees, textIn, typeAtTop } from "../support/workspace-page.ts";
import { openWorkspace, resultIn } from "../support/workspace.ts";

const FILE = "minesweeper.ts";
const RIGHT = projectFile("reference", "minesweeper", FILE);
/** It misses the mines in the first row. */
const WRONG = RIGHT.replace(">= 0", "> 0");
const SAME = { samePage: true };

async function withCode(page, text) {
  if (page.url() === "about:blank") await openWorkspace(page, "minesweeper");
  return resultIn(page, { [FILE]: text });
}
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

browserTest(
  "a failing case is worded as npm test words it, with its board, and can be handed in",
  async (page) => {
    const printed = renderTerminal(await withCode(page, WRONG), { width: 999, colour: false, command: "npm test" });
    const sentences = await page
      .locator(".feedback h2, .part[open] > * > .case > :is(.heading, .summary), .part[open] .next")
      .allInnerTexts();
    expect(sentences).toHaveLength(4);
    for (const sentence of sentences) expect(printed).toContain(sentence);
    expect(await page.locator(".board:visible .tile").allInnerTexts()).toEqual([".", "*", "*", "*"]);
    expect(await page.locator("#spoken-result").textContent()).toBe(`${sentences[0]} ${sentences[1]}`);

    await press(page, "Go to the code");
    expect(await focused(page)).toBe(FILE);
    expect(await page.locator(".cm-activeLine").innerText()).toMatch(/^export function numMines/);
    const download = await downloadBy(page, "Download to hand in");
    expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([FILE, WRONG]);
  },
  SAME,
);

browserTest(
  "a new result keeps the focus, the scroll and what was opened",
  async (page) => {
    await withCode(page, WRONG);
    await page.locator("summary", { hasText: "createBoard" }).click();
    await page.getByRole("button", { name: "Step through it" }).first().focus();
    const scroll = () => page.locator("#pane-checks").evaluate(({ scrollTop }) => scrollTop);
    const before = await scroll();
    await withCode(page, `\n${WRONG}`);
    expect(before).toBeGreaterThan(0);
    expect([await scroll(), await focused(page), await page.locator(".part[open]").count()]).toEqual([
      before,
      "Step through it",
      2,
    ]);
    await page.locator("summary", { hasText: "createBoard" }).click();
  },
  SAME,
);

browserTest(
  "typing is checked by itself, an error is at its line, and the keyboard gets out",
  async (page) => {
    await withCode(page, RIGHT);
    await sees(page, "Nothing to fix.");
    await page.evaluate(() =>
      new MutationObserver(() => (globalThis.wasOld ||= !!document.querySelector(".feedback.old"))).observe(
        document.querySelector(".feedback"),
        { attributes: true },
      ),
    );
    await typeAtTop(page, "const <b>bold = ;\n");
    await sees(page, "Line 1 cannot run.");
    expect(await page.evaluate(() => globalThis.wasOld)).toBe(true);
    await page.keyboard.press("F8");
    expect(await page.locator(".cm-activeLine .cm-lintRange-error").allInnerTexts()).not.toEqual([]);
    expect(await page.locator(".broken").innerText()).toContain(
      await page.locator(".messages .error").first().innerText(),
    );
    expect(await page.locator(".broken code").last().innerText()).toContain("<b>");

    await page.keyboard.press("Tab");
    expect(await textIn(page, FILE)).toMatch(/^ {2}const/);
    for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
    expect(await focused(page)).toBe("Width of the checks");
  },
  SAME,
);

browserTest(
  "a function that the file lacks gets its stub",
  async (page) => {
    await withCode(page, RIGHT.replace(/export function hasWon[^]*?\n}\n/, ""));
    await press(page, "Add the stub");
    expect((await resultIn(page)).parts.find(({ id }) => id === "hasWon").notStarted).toBe(true);
  },
  SAME,
);

longBrowserTest(
  "axe-core finds nothing serious on any pane or dialog, light or dark, wide, narrow or zoomed",
  async (page) => {
    const screens = [
      ["light", 1366, 768],
      ["dark", 683, 650],
      ["light", 683, 325],
    ];
    for (const [colorScheme, width, height] of screens) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height });
      await withCode(page, `${WRONG}let turns: string = 1;\n`);
      const audit = async (screen) => {
        expect(await barriersIn(page), `${screen}, ${colorScheme}, ${width} by ${height}`).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBeLessThanOrEqual(width);
      };
      const tabs = page.getByRole("tablist", { name: "Beside your code" }).getByRole("tab");
      for (const tab of await tabs.all()) {
        await tab.click();
        await audit(await tab.innerText());
      }
      const inUse = { "Step through it": "#pane-step .stepper", "Change the case": "#pane-console textarea" };
      for (const [name, sign] of Object.entries(inUse)) {
        await tabs.getByText("Checks").click();
        await press(page, name);
        await page.locator(sign).first().waitFor();
        await audit(name);
      }
      await tabs.getByText("Checks").click();
      const openers = { Find: press, Versions: press, "Clear my work from this browser…": chooseInMenu };
      for (const [name, open] of Object.entries(openers)) {
        await open(page, name);
        await audit(name);
        await page.keyboard.press("Escape");
      }
    }
  },
  SAME,
);
