import { describe, expect, test } from "vitest";
import { browserTest } from "../grader/test/support/browser.ts";
import { check, failure, HOSTILE, result } from "../grader/test/support/made-up.ts";
import { markdownText } from "./markdown/escape.ts";
import { renderReport } from "./report.ts";

const renderHtml = (graded) => renderReport(graded).html;
const renderMarkdown = (graded) => renderReport(graded).markdown;
const NO_MARK = { base: null, style: null, total: null, letter: null, parts: [], findings: [], file: undefined };
const withPart = (part, more = {}) => result({ parts: [{ id: "hint", points: 3, earned: 0, ...part }], ...more });
const threw = failure({ kind: "threw", error: "Error: the-case", line: 3 });

function hostileResult() {
  const crash = failure({ kind: "threw", error: HOSTILE, line: 1 }, { printed: HOSTILE });
  const board = failure({ kind: "after", argument: "board", actual: [["<i>", "C "]], expected: [["V ", "C "]] });
  return withPart(
    { checks: [check("a", { failure: crash }), check("b", { failure: board })] },
    {
      student: { id: HOSTILE, name: HOSTILE },
      file: { name: HOSTILE, text: `${HOSTILE}\n\`\`\`\`\n<img src=x>` },
      findings: [{ rule: "names", line: 1, cost: 0, message: HOSTILE }],
      broken: [{ from: 1, to: 1, line: 1, names: [HOSTILE], message: HOSTILE }],
      comments: [`${HOSTILE}\n\n# heading`],
      adjustments: [HOSTILE],
    },
  );
}

describe.each([
  ["HTML", renderHtml],
  ["Markdown", renderMarkdown],
])("a report in %s", (_format, render) => {
  test("has the marks, the failing case, what it printed and the diagnosis", () => {
    const report = render(result());
    const wanted = ["9 out of 12 (B)", "1 / 3", "reveal(board, 0);", "looking at 0 0", "more that was cut"];
    for (const text of [...wanted, "only one square is opened", "hidden case"]) expect(report).toContain(text);
  });

  test("has the late penalty, and a TA's changes and comments", () => {
    const report = render(result({ late: { days: 2, penalty: 1.5 }, adjustments: ["Waived."], comments: ["Neat."] }));
    for (const text of ["2 days late", "-1.5", "Waived.", "Neat."]) expect(report).toContain(text);
  });

  test("keeps the reasons for review from the student", () => {
    expect(render(result({ review: ["SECRET"] }))).not.toContain("SECRET");
  });

  test.each(["missing", "unreadable", "late", "grader-error"])("gives the cause and no mark for %s", (status) => {
    const report = render(result({ ...NO_MARK, status, problem: "The cause." }));
    expect(report).toContain("The cause.");
    expect(report).not.toMatch(/null|undefined|out of 12|Rubric|No style rule/);
  });

  test("shows the failing case of a bonus only when it was asked for", () => {
    const part = { checks: [check("legal"), check("best", { bonus: true, points: 0, failure: threw })] };
    expect(render(withPart(part, { bonus: { passed: false, claimed: true } }))).toContain("the-case");
    expect(render(withPart(part, { bonus: { passed: false, claimed: false } }))).not.toContain("the-case");
  });

  test("says that there was a second run, and shows nothing from it", () => {
    const report = render(withPart({ checks: [check("a", { failure: threw })], retriedWith: ["swap"] }));
    expect(report).toContain("checked again with a working swap");
    expect(report).not.toContain("the-case");
  });

  test("does not call a part passed that a TA marked by hand", () => {
    const report = render(withPart({ earned: 1, checks: [] }));
    expect(report).toContain("marked by a TA");
    expect(report).not.toContain("passed</td>");
  });

  test("stays small for a file of very many lines", () => {
    const report = render(result({ file: { name: "a.ts", text: "\n".repeat(250_000) + "x" } }));
    expect(report).toContain("247001 more lines");
    expect(report.length).toBeLessThan(300_000);
  });
});

test("Markdown puts a finding under its line, and marks a differing square", () => {
  const report = renderMarkdown(result());
  expect(report).toContain("2 | let turns = 0;\n  ^ no-globals: turns is a global variable.\n");
  expect(report).toContain("0 | o [.]");
});

test("a student's text stays text in Markdown", () => {
  const prose = renderMarkdown(hostileResult()).replace(/^(`{3,})\w+\n[^]*?\n\1$/gm, "");
  expect(prose).toContain("&lt;img");
  expect(prose).not.toMatch(/<img|<\/script|(?<!\\)(`|\[)|\*\*bold|^# heading/m);
});

test.each([
  ["# a", "\\# a"],
  ["1. a", "1\\. a"],
  ["1.5 points", "1.5 points"],
  ["    - a\n===", "\\- a<br>\\==="],
  ["a_b_ &amp; $x$", "a\\_b\\_ &amp;amp; \\$x\\$"],
  ["https://x.org", "https\\://x.org"],
])("%j is escaped for Markdown", (text, escaped) => expect(markdownText(text)).toBe(escaped));

browserTest("the page needs no other file, marks squares in text and has findings beside their lines", async (page) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.setContent(renderHtml(result()));
  expect(await page.locator(".board mark").allInnerTexts()).toEqual(["[.]", "[o]"]);
  expect(await page.locator("#line-2").innerText()).toContain("let turns = 0;");
  expect(await page.locator("#line-2 + p").innerText()).toContain("turns is a global variable.");
  expect(requests).toEqual([]);
});

browserTest("a student's text stays text on the page, and a long line does not widen it", async (page) => {
  const hostile = hostileResult();
  hostile.file.text += "x".repeat(2000);
  await page.setViewportSize({ width: 400, height: 800 });
  await page.setContent(renderHtml(hostile));
  expect(await page.locator("img, i, script").count()).toBe(0);
  expect(await page.title()).toBe(`Sweep: ${HOSTILE}`);
  expect(await page.locator("blockquote").innerText()).toBe(`${HOSTILE}\n\n# heading`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(400);
});
