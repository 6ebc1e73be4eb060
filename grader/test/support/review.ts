import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { dozenHere } from "./in-process.ts";
import { serveHere } from "./play.ts";
import { projectFile, scratch } from "./run.ts";

export const RIGHT = projectFile("reference", "minesweeper", "minesweeper.ts");
export const withBody = (name, body) =>
  RIGHT.replace(new RegExp(`(?<=function ${name}\\(.*\\{\\n)[^]*?(?=\\n\\})`), body);
export const SAME_FAULT = withBody("isMine", '  return board[row][col] === "C*";');
export const LATE = "Mar 9, 2026 1015 AM";
const ON_TIME = "Mar 7, 2026 900 PM";
/** A longer answer is pasted, as each key takes the browser a moment. */
const MOST_TYPED = 10;

/** Grades an unpacked D2L download, with its roster. A student is { id, first, last, section, text, time, signs }. */
export async function gradedClass(students) {
  const header =
    "OrgDefinedId,Last Name,First Name,Section,A1 Points Grade <Numeric MaxPoints:12>,End-of-Line Indicator";
  const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
  const rows = students.map(({ id, first, last, section }) => `#${id},${quoted(last)},${quoted(first)},${section},,#`);
  const uploads = students
    .filter(({ text }) => text !== undefined)
    .map(({ id, first, last, text, time = ON_TIME, signs = `${first} ${last}` }) => [
      `download/${id}9-77105 - ${signs} - ${time}/minesweeper.ts`,
      text,
    ]);
  const folder = scratch({ "roster.csv": [header, ...rows].join("\r\n"), ...Object.fromEntries(uploads) });
  const options = ["--roster", "roster.csv", "--due", "2026-03-07T23:59", "--timezone", "America/Toronto"];
  const graded = await dozenHere(["grade", "minesweeper", "download", "--out", "class", ...options], { cwd: folder });
  expect(graded).toMatchObject({ status: 0 });

  const out = join(folder, "class");
  const read = (...path) => readFileSync(join(out, ...path), "utf8");
  return {
    out,
    read,
    result: (id) => JSON.parse(read("results", `${id}.json`)),
    review: (...flags) => serveHere(["review", out, ...flags]),
  };
}

/** The review page, worked by keyboard alone. */
export function keyboardOn(page) {
  const settled = () => page.locator('main[aria-busy="false"]').waitFor();
  return {
    async open(url) {
      await page.goto(url);
      await settled();
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await settled();
    },
    async find(name) {
      await page.keyboard.type(`/${name}\n`);
      await settled();
    },
    /** Presses a decision's key, and types each answer into its own field. */
    async fill(key, ...answers) {
      await page.keyboard.press(key);
      for (const [index, answer] of answers.entries()) {
        if (index > 0) await page.keyboard.press("Tab");
        await page.keyboard[answer.length > MOST_TYPED ? "insertText" : "type"](answer);
      }
    },
    /** Presses Enter, and gives the refusal if there is one. */
    async save() {
      await page.keyboard.press("Enter");
      await page.locator("#dialog:not([open]), #refusal:not(:empty)").first().waitFor({ state: "attached" });
      await settled();
      return page.locator("#refusal").textContent();
    },
    async decide(key, ...answers) {
      await this.fill(key, ...answers);
      expect(await this.save()).toBe("");
    },
    student: () => page.locator("main .who h2").innerText(),
    listed: () => page.locator("#queue .name").allInnerTexts(),
  };
}
