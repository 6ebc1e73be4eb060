import { expect, test } from "vitest";
import { browserTest } from "../../grader/test/support/browser.ts";
import { HOSTILE, MARKING } from "../../grader/test/support/made-up.ts";
import { renderClassPage } from "./class-page.ts";
import { sharedFaults } from "../view/faults.ts";
import { checkRates, median } from "./statistics.ts";

const PARTS = ["a", "b", "c", "d"].map((id) => ({
  id,
  points: 3,
  checks: ["x", "y"].map((check) => ({ id: check, title: `does ${check}`, points: 1.5, bonus: false })),
}));

/** `failing` names checks, as in "ax cy". */
function row(index, failing = "", more = {}) {
  const parts = PARTS.map(({ id }) => {
    const checks = ["x", "y"].filter((check) => failing.includes(id + check));
    const failed = Object.fromEntries(checks.map((check) => [check, "wrong"]));
    return { id, earned: 3 - 1.5 * checks.length, failed, fingerprint: checks.length > 0 ? "print" : undefined };
  });
  const base = parts.reduce((sum, part) => sum + part.earned, 0);
  const marks = { status: "graded", base, style: 0, total: Math.round(base), letter: "B" };
  const who = { id: `s${index}`, fileName: `s${index}`, name: `Student ${index}`, section: "" };
  return { ...who, ...marks, review: [], settled: [], held: false, done: false, charged: [], parts, ...more };
}

const overview = (rows) => ({ title: "Sweep", marking: MARKING, parts: PARTS, rows, warnings: [] });
const classOf = (...failing) => overview(failing.map((checks, index) => row(index, checks)));

test.each([
  { name: "most strong students fail it", rows: ["ax", "ax", "ax", ""], suspect: ["a does x"] },
  { name: "they fail its whole part", rows: ["ax ay", "ax ay", "ax ay"], suspect: ["a does x", "a does y"] },
  { name: "only weak students fail it", rows: [...Array(5).fill("ax ay bx by cx"), "", "", ""], suspect: [] },
  { name: "half of them fail it", rows: ["ax", "ax", "", ""], suspect: [] },
  { name: "there are too few to tell", rows: ["ax", "ax"], suspect: [] },
])("the warning on a check, when $name", ({ rows, suspect }) => {
  const warned = checkRates(classOf(...rows)).filter((check) => check.suspect);
  expect(warned.map(({ part, title }) => `${part} ${title}`)).toEqual(suspect);
});

const asFiles = (texts) => new Map([...texts].map(([id, text]) => [id, { file: { name: "a.ts", text } }]));

test("a part that strong students have not started brings no warning", () => {
  const students = classOf("dx dy", "dx dy", "dx dy");
  for (const { parts } of students.rows) parts[3].notStarted = true;
  expect(checkRates(students).filter((check) => check.suspect)).toEqual([]);
});

test("a pass rate counts only those who were graded", () => {
  const rows = [row(0, "ax"), row(1), row(2, "", { status: "missing", parts: [], total: null })];
  expect(checkRates(overview(rows))[0]).toMatchObject({ passed: 1, rate: 0.5 });
});

test("students share a fault only when their answers and their verdicts agree", () => {
  const faults = sharedFaults(classOf("ax", "ax", "ax ay", "bx", "bx", "bx"));
  expect(faults.map(({ part, rows }) => [part, rows.length])).toEqual([
    ["b", 3],
    ["a", 2],
  ]);
});

test("a part that was not started is not among the faults", () => {
  const students = classOf("dx dy", "dx dy", "ax dx dy", "ax dx dy");
  for (const { parts } of students.rows) parts[3].notStarted = true;
  const page = renderClassPage(students, [], new Map());
  expect(page).toContain("Fails &quot;does x&quot;");
  expect(page).not.toContain("Not started");
});

test("the median", () => expect([median([12, 2, 9]), median([12, 2, 9, 10])]).toEqual([9, 9.5]));

test("a class with no marks has no mean", () => {
  expect(renderClassPage(overview([]), [], new Map())).not.toMatch(/NaN|undefined|Mean/);
});

test("the page for 2,000 students and 500 pairs is under 2 MB", () => {
  const rows = Array.from({ length: 2000 }, (_, index) => row(index, "ax"));
  const pairs = rows
    .slice(0, 500)
    .map(({ id }) => ({ a: id, b: "s1999", score: 1, passages: [{ a: [1, 150], b: [1, 150] }] }));
  const texts = new Map(rows.map(({ id }) => [id, "    const count = board[row][col].length;\n".repeat(150)]));
  expect(renderClassPage(overview(rows), pairs, asFiles(texts)).length).toBeLessThan(2_000_000);
});

browserTest("the page shows the class, and its students' text stays text", async (page) => {
  const odd = { name: HOSTILE, fileName: "a #1%", section: HOSTILE, review: [HOSTILE], leftOut: "It is held." };
  const rows = [row(0, "ax", odd), row(1, "ax"), row(2, "ax"), row(3)];
  const pair = { a: "s0", b: "s1", score: 0.93, passages: [{ a: [2, 3], b: [1, 2] }] };
  const texts = new Map([
    ["s0", `${HOSTILE}\none\ntwo`],
    ["s1", "uno\ndos\ntres"],
  ]);
  await page.setContent(renderClassPage(overview(rows), [pair], asFiles(texts)));

  expect(await page.locator("img, script").count()).toBe(0);
  expect(await page.getByRole("img", { name: "11: 3 students" }).count()).toBe(1);
  expect(await page.locator(".notice").innerText()).toContain('3 of 4 otherwise strong students fail "a does x"');
  expect(await page.locator("#checks .suspect").innerText()).toContain("25%");
  expect(await page.locator("#left-out").innerText()).toContain("It is held.");
  const link = page.locator("#review").getByRole("link", { name: HOSTILE });
  expect(await link.getAttribute("href")).toBe("reports/a%20%231%25.html");

  await page.getByText("93%").click();
  expect(await page.locator(".pair code").allInnerTexts()).toEqual(["one", "two", "uno", "dos"]);
});

browserTest("the hardest checks come first, a group is one entry, and all of it fits a phone", async (page) => {
  const long = "x".repeat(220);
  const odd = { name: long, id: long, section: "Lecture 01", review: [long], leftOut: long, held: true };
  const rows = [row(0, "cy"), row(1, "bx cy"), row(2, "bx cy"), row(3), row(4), row(5, "", odd)];
  const passages = [{ a: [1, 1], b: [1, 1] }];
  const pairs = [
    { a: "s0", b: "s1", score: 1, identical: true, group: 1, passages },
    { a: "s4", b: long, score: 0.9, passages },
    { a: "s0", b: "s2", score: 0.8, group: 1, passages },
    { a: "s2", b: "s3", score: 0.7, group: 1, passages },
  ];
  await page.setViewportSize({ width: 320, height: 640 });
  await page.setContent(renderClassPage(overview(rows), pairs, asFiles(rows.map(({ id }) => [id, long]))));

  const checks = await page.locator("#checks tbody tr").allInnerTexts();
  expect(checks.slice(0, 2)).toEqual(["c\tdoes y\t50%", "b\tdoes x\t67%"]);
  const [group, ...others] = await page.locator("#similar summary").allInnerTexts();
  expect(group).toBe("70% to 100% A group of 4: Student 0 (s0), Student 1 (s1), Student 2 (s2) and Student 3 (s3)");
  expect(others).toHaveLength(1);
  for (const summary of await page.locator("#similar summary").all()) await summary.click();
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
});
