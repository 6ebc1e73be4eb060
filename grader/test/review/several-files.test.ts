// A class that hands in two files, from the download to the review page and the reports.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { copyAssignment, template } from "../../authoring/scaffold/new-assignment.ts";
import { longBrowserTest } from "../support/browser.ts";
import { dozenHere } from "../support/in-process.ts";
import { serveHere } from "../support/play.ts";
import { keyboardOn } from "../support/review.ts";
import { scratch } from "../support/run.ts";

const EXAMPLE = template("typescript", "modules");
const textOf = (folder, name) => readFileSync(join(EXAMPLE.course, folder, EXAMPLE.name, name), "utf8");
const [CART, PRICES] = ["cart.ts", "prices.ts"].map((name) => textOf("reference", name));
const ONE_FREE = PRICES.replace("Math.floor(quantity / FREE_EVERY)", "quantity < FREE_EVERY ? 0 : 1");
const IN_ONE = CART.replace(/^import .*/m, PRICES);

const HANDED_IN = {
  ada: { "cart.ts": CART, "prices.ts": PRICES, "catalogue.ts": textOf("starter", "lib/catalogue.ts").replace(40, 1) },
  ben: { "cart.ts": CART },
  cleo: { "cart.ts": CART, "prices.ts": `${ONE_FREE}let calls = 0;\n`, "second try.ts": PRICES },
  dev: { "cart.ts": IN_ONE },
  eun: { "cart.ts": IN_ONE, "prices.ts": textOf("starter", "prices.ts") },
};

let out;
const read = (...path) => readFileSync(join(out, ...path), "utf8");
const resultOf = (id) => JSON.parse(read("results", `${id}.json`));
beforeAll(async () => {
  const files = Object.entries(HANDED_IN).flatMap(([id, own]) =>
    Object.entries(own).map(([name, text]) => [`download/${id}/${name}`, text]),
  );
  const cwd = scratch(Object.fromEntries(files));
  copyAssignment(EXAMPLE, { course: cwd, name: "shop" });
  expect(await dozenHere(["grade", "shop", "download", "--out", "class"], { cwd })).toMatchObject({ status: 0 });
  out = join(cwd, "class");
});

test.each([
  ["a changed copy of the library is passed over", "ada", 12, false],
  ["a missing file costs only its own part", "ben", 8, false],
  ["work in the wrong file is held", "dev", 8, true],
  ["work in the wrong file is held, also beside its stub", "eun", 8, true],
])("%s", (_name, id, total, isHeld) => {
  expect(resultOf(id).total).toBe(total);
  expect(read("upload", "left-out.csv").includes(`${id},${id},graded,"linePrice is in cart.ts`)).toBe(isHeld);
});

test("a report lists each file, and a fault of a file's only function may use its imports", () => {
  const report = read("reports", "cleo.md");
  expect(report.match(/^## Your code.*/gm)).toEqual(["## Your code: cart.ts", "## Your code: prices.ts"]);
  expect(report).toContain("only one is ever free");
});

longBrowserTest("the review page shows one file or two, and a TA chooses one of them", async (page) => {
  const ta = keyboardOn(page);
  const headings = () => page.getByRole("region", { name: "Code" }).locator("h3").allInnerTexts();
  await ta.open((await serveHere(["review", out])).url);
  await ta.press("4");
  await ta.find("ben");
  expect(await headings()).toEqual(["cart.ts"]);
  await ta.find("cleo");
  expect(await headings()).toEqual(["cart.ts", "prices.ts"]);
  expect(await page.locator('.listing [id$="prices.ts"]:has(+ p) code').innerText()).toBe("let calls = 0;");
  await ta.press("v");
  await page.locator("#differences h3").last().waitFor();
  expect(await page.locator("#differences h3").allInnerTexts()).toEqual([
    expect.stringMatching(/^cart.ts \d+ lines added/),
    expect.stringMatching(/^prices.ts \d+ lines added/),
  ]);
  await ta.press("Escape");
  await page.locator('.listing [id$="prices.ts"]:has(+ p)').click();
  await page.keyboard.type("Why?\n");
  await page.locator('.listing [id$="prices.ts"] + p.ta').waitFor();
  expect(resultOf("cleo").lineComments).toMatchObject([{ file: "prices.ts", message: "Why?" }]);
  await ta.decide("f", "second", "prices", "meant");
  expect(resultOf("cleo").total).toBe(12);
});
