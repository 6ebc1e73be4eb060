import { readFileSync } from "node:fs";
import { beforeAll, expect } from "vitest";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { CODE, COURSE, essayClass } from "../support/essay.ts";
import { keyboardOn } from "../support/review.ts";

const PEOPLE = ["Ada Ngata", "Bodhi Lindqvist", "Cyrus Wolfe", "Dana Müller", "Emre Yilmaz"];
const HOSTILE = '# Why\n\n<img src=x onerror="window.hacked=1"> [a](javascript:alert(1)) ![b](x.png) **bold**\n';
const idOf = (at) => String(30100 + at);
let lab, url;

beforeAll(async () => {
  const files = PEOPLE.flatMap((name, at) => {
    const [given, family] = name.split(" ");
    const folder = `${at + 11}-77 - ${name} - Mar 7, 2026 900 PM`;
    const answer =
      at === 2 ? [`${family}_design.pdf`, "%PDF-1.4"] : ["design.md", `${HOSTILE}\nBy ${given}, with Emre Yilmaz.`];
    const code = `// ${name.toLowerCase()}, s${idOf(at)}@example.edu\n${"\n".repeat(80)}${CODE}`;
    return [
      [`${folder}/lab.ts`, code],
      [`${folder}/${answer[0]}`, answer[1]],
    ];
  });
  const roster = ["id,name", ...PEOPLE.map((name, at) => `${idOf(at)},${name}`), "30199,Absent Person"].join("\n");
  lab = essayClass(Object.fromEntries(files), { ...COURSE, "roster.csv": roster });
  await lab.grade("download", "--roster", "roster.csv", "--zero-missing");
  ({ url } = await lab.review());
}, 120_000);

const marksOf = (part) => PEOPLE.map((_, at) => lab.result(idOf(at)).manual.find(({ id }) => id === part).earned);
const saved = (page) => page.locator("#saving:empty").waitFor({ state: "attached" });

/** Holds back each answer from this path until the function that it gives is called. */
async function slow(page, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(new RegExp(`/${path}\\?`), (route) => released.then(() => route.continue()));
  return release;
}

browserTest("one key marks each student while saves are slow, and none lands on unseen work", async (page) => {
  const ta = keyboardOn(page);
  await ta.open(url);
  await ta.press("g");
  expect(await page.locator("#progress").innerText()).toBe("0 of 5 done, 5 left");
  expect(await page.locator(".answer").innerText()).toContain(
    '<img src=x onerror="window.hacked=1"> [a](javascript:alert(1))',
  );
  expect(await page.locator(".answer :is(strong, img, a)").allInnerTexts()).toEqual(["bold"]);

  const release = await slow(page, "decision");
  await page.evaluate(() => ["1", "1"].forEach((key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }))));
  expect(await page.locator("#status").innerText()).toContain("was not used");
  await ta.press();
  await ta.press("1");
  await ta.press("z");
  expect(await ta.student()).toBe("Bodhi Lindqvist");
  await ta.press("2");
  const [download] = await Promise.all([page.waitForEvent("download"), ta.press("Enter")]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
    "design.pdf",
    "%PDF-1.4",
  ]);
  await ta.press("0");
  // Another TA marks the other part of one student, and this very part of the next.
  await lab.adjust("Dana Müller", "--part", "tidy=Messy");
  await ta.press("2");
  await lab.adjust("Emre Yilmaz", "--part", "design=1");
  await ta.press("1");
  expect(marksOf("design")).toEqual([undefined, undefined, undefined, undefined, 1]);
  release();
  await saved(page);
  expect(marksOf("design")).toEqual([3, 1.5, 0, 1.5, 1]);
  expect(await page.locator("#unsaved").innerText()).toMatch(/^Not saved: Clear for design of Emre Yilmaz\. [^\n]*$/);
  expect(lab.upload()).toEqual({ 30103: 7.5, 30199: 0 });
});

longBrowserTest("names are hidden in the page and its address, and a part opens at its code", async (page) => {
  for (const [at, earned] of marksOf("design").entries()) {
    if (earned === undefined) await lab.adjust(PEOPLE[at], "--part", "design=1");
  }
  const ta = keyboardOn(page);
  await ta.open(url);
  await ta.press("x", "g");
  // Nobody is left in the first part.
  expect(await page.locator("#levels strong").innerText()).toMatch(/^tidy/);
  await ta.press("g");
  const telling = /ngata|bodhi|lindq|cyrus|wolfe|dana|müller|emre|yilmaz|\bada\b|301\d\d/i;
  for (const key of ["j", "j", "j", "j", "g", "c", "Escape"]) {
    await ta.press(key);
    expect(
      `${decodeURIComponent(page.url().replace(/token=\w+/, ""))} ${await page.locator("body").innerText()}`,
    ).not.toMatch(telling);
  }
  const student = await ta.student();
  await ta.open(page.url());
  expect(await ta.student()).toBe(student);
  const top = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((each) => each.getBoundingClientRect().top);
  expect([await top("#line-1"), await top("#line-83")].map((y) => y > 0 && y < page.viewportSize().height)).toEqual([
    false,
    true,
  ]);
  await ta.press("x");
  expect(PEOPLE).toContain(await ta.student());
});

browserTest("while an answer is marked, a comment starts in it, and a deduction on its part", async (page) => {
  const ta = keyboardOn(page);
  await ta.open(url);
  await ta.press("g", "g", "l", "1");
  await page.locator(".written .chosen").waitFor();
  expect(await page.locator("#commenting [name=part]").inputValue()).toBe("design");
});

longBrowserTest("keys that are typed during a save are used after it, but save nothing unseen", async (page) => {
  const ta = keyboardOn(page);
  await ta.open(url);
  await ta.press("4");
  await ta.find("Ngata");
  const release = await slow(page, "decision");
  await page.keyboard.type("cGood.\n");
  await page.getByText("Saving…").waitFor();
  await page.keyboard.type("/Wolfe\ncSee me.\no\n");
  release();
  await page.locator("#typed:not(:empty)").waitFor();
  expect(await page.locator("#typed").innerText()).toContain("Not used: Enter o Enter");
  expect(lab.result(idOf(2)).comments).toBeUndefined();
  await ta.press();
  expect(await ta.save()).toBe("");
  expect([0, 2].map((at) => lab.result(idOf(at)).comments)).toEqual([["Good."], ["See me."]]);
});
