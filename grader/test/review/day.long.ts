// A TA's day on the review page, from a graded class of eight sections to the upload. The steps build on each other.
import { beforeAll, expect } from "vitest";
import { variedClass } from "../../bench/class.ts";
import { browserTest } from "../support/browser.ts";
import { HOSTILE } from "../support/made-up.ts";
import { gradedClass, keyboardOn, LATE, RIGHT, SAME_FAULT, withBody } from "../support/review.ts";
import { dozen } from "../support/run.ts";

const BROKEN = withBody("hasWon", "  return (;");
const [ORIGINAL] = variedClass(1, 4);
/** The form for points opens at the failing part, isMine. These are the fields after it. */
const LATER_PARTS = ["", "", "", ""];

const STUDENTS = [
  ["Ada Ng", { time: LATE }],
  ["Bao Tran", { time: LATE }],
  ["Chidi Okafor", { time: LATE }],
  ["Dana Silva", { time: LATE }],
  ["Emre Kaya", { text: SAME_FAULT }],
  ["Farah Haddad", { text: SAME_FAULT }],
  ["Gus Moreau", { text: SAME_FAULT }],
  ["Hana Sato", { text: `${RIGHT}\nlet turns = 0;\n` }],
  ["Ivo Novak", { text: BROKEN }],
  ["Jun Park", { text: BROKEN }],
  ["Kiran Singh", { text: ORIGINAL }],
  ["Lena Berg", { text: ORIGINAL.replaceAll("board", "grid") }],
  ["Margaret Doyle", { signs: "Peggy Smith" }],
  ["Zoë Roy", {}],
  ["Omar Aziz", {}],
  ["Pia Lund", {}],
].map(([name, more], index) => {
  const [first, last] = name.split(" ");
  return { id: `${3001 + index}`, first, last, section: `Lab ${(index % 8) + 1}`, text: RIGHT, ...more };
});
STUDENTS.push({ id: "3099", first: HOSTILE, last: "Tables", section: "Lab 8" });
const idOf = (first) => STUDENTS.find((student) => student.first === first).id;

let course, url;
beforeAll(async () => {
  course = await gradedClass(STUDENTS);
  ({ url } = await course.review());
});

function step(name, body) {
  const fromTheStart = async (page) => {
    const ta = keyboardOn(page);
    await ta.open(url);
    await body(ta, page);
    expect(await page.pageErrors({ filter: "all" })).toEqual([]);
  };
  browserTest(name, fromTheStart, { samePage: true });
}

step("the queue is by section, with the code beside the rubric", async (ta, page) => {
  expect(await page.locator("#section option").count()).toBe(9);
  expect(await ta.listed()).toEqual(expect.arrayContaining(["Ivo Novak", "Jun Park", "Peggy Smith"]));
  await ta.press("s");
  expect(await ta.listed()).not.toContain("Jun Park");
  await ta.find("ivo");
  const [code, rubric] = ["Code", "Rubric"].map((name) => page.getByRole("region", { name }));
  expect(await code.innerText()).toContain("return (;");
  expect(await rubric.innerText()).toContain("hasWon");
  expect((await code.boundingBox()).y).toBe((await rubric.boundingBox()).y);
});

step("three extensions take effect at once", async (ta, page) => {
  for (const first of ["Ada", "Bao", "Chidi"]) {
    await ta.find(first);
    await ta.decide("e", "2026-03-10 23:59", "Doctor's note");
    expect(await page.locator("main .mark").innerText()).toBe("12 out of 12 (A)");
  }
  expect(course.result(idOf("Dana")).status).toBe("late");
});

step("two regrade requests change the marks, and only the comment reaches the student", async (ta) => {
  await ta.find("emre");
  await ta.decide("p", "1", ...LATER_PARTS, "PRIVATE", "Accepted on appeal.");
  expect(course.result(idOf("Emre"))).toMatchObject({ base: 12, comments: ["Accepted on appeal."] });
  expect(course.read("reports", `${idOf("Emre")}.html`)).not.toContain("PRIVATE");

  await ta.find("hana");
  await ta.decide("w", "", "It is never used");
  expect(course.result(idOf("Hana"))).toMatchObject({ style: 0, total: 12 });
});

step("a comment goes to a whole group, and points only to those who are not done", async (ta, page) => {
  await ta.press("2");
  expect(await page.locator("#queue h2").first().innerText()).toContain("isMine");
  await ta.decide("c", "Mind the marked mines.");
  await ta.press("j");
  await ta.decide("p", "0.75", ...LATER_PARTS, "The handout was unclear");

  const results = ["Emre", "Farah", "Gus"].map((first) => course.result(idOf(first)));
  expect(results.map(({ base }) => base)).toEqual([12, 11.75, 11.75]);
  for (const { comments } of results) expect(comments).toContain("Mind the marked mines.");
});

step("a decision for a group does not, unasked, settle flags that nobody has read", async (ta, page) => {
  await ta.press("2", "o");
  expect(await page.getByRole("radio", { name: "All 2 students" }).isChecked()).toBe(false);
  expect(await page.locator("#dialog-title").innerText()).toBe("Confirm the marks: Ivo Novak");
  await ta.press("Escape");
});

step("the suspected copy is read side by side, and both marks are held", async (ta, page) => {
  await ta.press("3");
  const headings = await page.locator("#queue section").allInnerTexts();
  await ta.press(...Array(headings.findIndex((text) => text.includes("Kiran Singh"))).fill("J"));
  expect(await page.locator(".pair h3").allInnerTexts()).toEqual(["Kiran Singh", "Lena Berg"]);
  const [left, right] = await page.locator(".pair .listing", { hasText: "function reveal(" }).all();
  expect((await left.boundingBox()).y).toBe((await right.boundingBox()).y);
  await ta.fill("h", "Possible copy");
  await ta.press("Tab", "Tab", "ArrowDown");
  await ta.save();
  expect(await page.locator("#queue .held").count()).toBeGreaterThanOrEqual(2);
  expect(course.read("reports", `${idOf("Lena")}.html`)).not.toMatch(/copy|Kiran|similar/i);
});

step("work under another name is matched to its person", async (ta) => {
  await ta.find("peggy");
  await ta.decide("i", "Margaret", "She wrote in");
  expect(course.result(idOf("Margaret")).total).toBe(12);
  expect(await ta.student()).toBe("Margaret Doyle");
});

step("the other decisions have their keys too", async (ta) => {
  const zoe = () => course.result(idOf("Zoë"));
  await ta.find("zoe");
  await ta.decide("a", "names", "Hard to read");
  expect(zoe().style).toBe(-0.5);
  await ta.decide("y", "-2", "Very hard to read");
  expect(zoe().total).toBe(10);
  await ta.decide("f", "", "The only one");
  await ta.decide("h", "Wait for the appeal");
  expect(course.read("upload", "grades.csv")).not.toContain(`#${idOf("Zoë")},`);
  await ta.decide("r", "No appeal came");
  expect(course.read("upload", "grades.csv")).toContain(`#${idOf("Zoë")},`);
});

step("when another TA saved first, nothing is overwritten and nothing typed is lost", async (ta, page) => {
  await ta.find("omar");
  await dozen(["adjust", course.out, idOf("Omar"), "--style", "-1", "--why", "The other TA was here"]);
  await ta.fill("y", "-3", "My own reason");
  expect(await ta.save()).toContain("Not saved");
  expect(await page.locator(".decisions").innerText()).toContain("The other TA was here");
  expect(course.result(idOf("Omar")).style).toBe(-1);

  expect(await ta.save()).toBe("");
  expect(course.result(idOf("Omar")).style).toBe(-3);
  expect(course.read("decisions", `${idOf("Omar")}.yaml`)).toMatch(/The other TA was here[^]*My own reason/);
});

step("a refused or cancelled decision keeps what was typed", async (ta, page) => {
  await ta.find("dana");
  await ta.fill("e", "next week", "A long story");
  expect(await ta.save()).toContain("next week");
  await ta.press("Escape", "e");
  expect(await page.locator("#dialog").getByLabel("Why").inputValue()).toBe("A long story");
  await ta.press("Escape");
});

step("a name and a comment that look like HTML stay text", async (ta, page) => {
  await ta.find("tables");
  await ta.decide("c", HOSTILE);
  expect(await ta.student()).toBe(`${HOSTILE} Tables`);
  expect(await page.locator("blockquote").innerText()).toBe(HOSTILE);
  expect(await page.locator("img").count()).toBe(0);
});

step("the next day, it is plain who is done", async (ta, page) => {
  await ta.find("ivo");
  await ta.decide("o");

  await ta.open((await course.review("--section", "lab 1")).url);
  expect(await page.locator("#queue button", { hasText: "Ivo" }).innerText()).toContain("done");
  await ta.press("s");
  expect(await ta.student()).toBe("Jun Park");
  expect(await page.locator("#queue button", { hasText: "Jun" }).innerText()).toContain("to do");
});

step("the upload has everyone who is safe to publish, and the class page says who is not", async (_ta, page) => {
  const leftOut = ["Dana", "Jun", "Kiran", "Lena", HOSTILE].map(idOf);
  const uploaded = course.read("upload", "grades.csv").match(/(?<=^#)\d+/gm);
  expect(uploaded.sort()).toEqual(STUDENTS.map(({ id }) => id).filter((id) => !leftOut.includes(id)));

  await page.setContent(course.read("index.html"));
  expect(await page.locator("#left-out td:nth-child(2)").allInnerTexts()).toEqual(leftOut);
});
