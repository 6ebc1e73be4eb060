// Two hurried TAs on the review page, making mistakes and taking them back. Each step leaves the marks as it found them.
import { beforeAll, expect } from "vitest";
import { variedClass } from "../../bench/class.ts";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { gradedClass, keyboardOn, LATE, RIGHT, SAME_FAULT } from "../support/review.ts";

const [ORIGINAL] = variedClass(1, 4);
/** Each is as like the original as the other is. */
const copy = (sign) => `${ORIGINAL}\n// Unused.\nfunction spare(one: number): number {\n  return one ${sign} one;\n}\n`;
const GROUP = ["Emre", "Farah", "Gus"];

const STUDENTS = [
  ["Ada Ng", { time: LATE }],
  ["Bao Tran", { text: undefined }],
  ["Emre Kaya", { text: SAME_FAULT }],
  ["Farah Haddad", { text: SAME_FAULT }],
  ["Gus Moreau", { text: SAME_FAULT }],
  ["Hana Sato", { text: `${RIGHT}\nlet turns = 0;\n` }],
  ["Kiran Singh", { text: ORIGINAL }],
  ["Lena Berg", { text: copy("+") }],
  ["Mia Cruz", { text: copy("*") }],
  ["Margaret Doyle", { signs: "Peggy Doyle" }],
  ["Omar Aziz", {}],
].map(([name, more], index) => {
  const [first, last] = name.split(" ");
  return { id: `${3001 + index}`, first, last, section: `Lab ${(index % 2) + 1}`, text: RIGHT, ...more };
});
const idOf = (first) => STUDENTS.find((student) => student.first === first).id;

let course, urls, otherPage, uploadAtFirst;
const upload = () => course.read("upload", "grades.csv");
const result = (first) => course.result(idOf(first));
beforeAll(async () => {
  course = await gradedClass(STUDENTS);
  uploadAtFirst = upload();
  urls = [(await course.review("--who", "Sam")).url, (await course.review("--who", "Priya")).url];
});

function step(name, body, runner = browserTest) {
  const fromTheStart = async (page) => {
    const ta = keyboardOn(page);
    await ta.open(urls[0]);
    await body(ta, page);
    expect(await page.pageErrors({ filter: "all" })).toEqual([]);
    expect(upload()).toBe(uploadAtFirst);
  };
  runner(name, fromTheStart, { samePage: true });
}
const longStep = (name, body) => step(name, body, longBrowserTest);

/** The other TA, at their own server, with this student on the screen. */
async function priyaAt(page, name) {
  const priya = keyboardOn((otherPage ??= await page.context().browser().newPage()));
  await priya.open(urls[1]);
  await priya.find(name);
  return priya;
}

/** Undoes a decision that is another TA's, which the form warns of first. */
async function undoAnothers(ta) {
  await ta.fill("z");
  expect(await ta.save()).toMatch(/That decision is (Sam|Priya)'s/);
  expect(await ta.save()).toBe("");
}

const title = (page) => page.locator("#dialog-title").innerText();

longStep("all who are left out need a look, and an extension does not take one from under the TA", async (ta, page) => {
  expect(await ta.listed()).toEqual(expect.arrayContaining(["Ada Ng", "Bao Tran", "Margaret Doyle", "Peggy Doyle"]));
  await page.locator("#queue button", { hasText: /Ada Ng.*late/ }).click();
  await ta.press();
  expect(await page.getByRole("region", { name: "Code" }).innerText()).toMatch(/not graded[^]*function hasWon/);

  await ta.decide("e", "2026-03-10 23:59", "For another Ada");
  expect(await page.locator("#queue [aria-current]").innerText()).toMatch(/Ada Ng\s+✓ done\s+12/);
  await ta.decide("z");
  expect(result("Ada").status).toBe("late");
});

step("points for a student who handed nothing in can be taken back", async (ta) => {
  await ta.find("bao");
  await ta.decide("p", "1", ...Array(5).fill(""), "The wrong student");
  expect(upload()).toContain(`#${idOf("Bao")},`);
  await ta.decide("z");
  expect(course.read("reports", `${idOf("Bao")}.html`)).not.toContain("A TA set");
});

step("Undo straight after OK means the student who was confirmed", async (ta, page) => {
  await ta.find("kiran");
  await ta.press("4");
  await ta.decide("o");
  expect(await ta.student()).not.toBe("Kiran Singh");
  await ta.decide("z");
  expect(await ta.student()).toBe("Kiran Singh");
  expect(await page.locator(".decisions s").innerText()).toContain("Sam confirmed");
});

longStep("a comment is reworded and removed by key, and an earlier decision undone by mouse", async (ta, page) => {
  await ta.find("omar");
  await ta.decide("y", "-2", "Untidy", "Indnet it.");
  await ta.decide("c", "See me.");
  await ta.press("m");
  expect(await page.getByLabel("Comment for the student").inputValue()).toBe("See me.");
  await ta.press("ControlOrMeta+a", "Delete");
  expect(await ta.save()).toBe("");

  await page.getByRole("button", { name: "Edit comment 1" }).click();
  await page.getByLabel("Comment for the student").fill("Indent it.");
  expect(await ta.save()).toBe("");
  expect(result("Omar")).toMatchObject({ style: -2, comments: ["Indent it."] });

  await page.getByRole("button", { name: "Undo decision 1" }).click();
  await page.getByRole("button", { name: "Save" }).click();
  await page.locator(".decisions li", { hasText: /^\s*1\.[^]*undone by 5/ }).waitFor();
  expect(result("Omar").comments).toBeUndefined();
});

longStep("a group's decision is edited and undone for all, sparing what another TA did since", async (ta, page) => {
  const priya = await priyaAt(page, "farah");
  await priya.decide("c", "Before.");
  await ta.press("2");
  await page.reload();
  await ta.press();
  await ta.decide("p", "1", "", "", "", "", "The wrong group", "Fien.");
  await ta.press("m", "ControlOrMeta+a");
  await page.keyboard.type("Fine.");
  expect(await ta.save()).toBe("");
  expect(GROUP.map((first) => result(first).comments.at(-1))).toEqual(["Fine.", "Fine.", "Fine."]);
  await (await priyaAt(page, "gus")).decide("c", "After.");

  await page.getByRole("button", { name: "Undo decision 1" }).click();
  await expect.poll(() => title(page)).toBe("Undo a decision: 3 students");
  expect(await ta.save()).toContain("Gus Moreau");
  expect(await ta.save()).toBe("");
  expect(GROUP.map((first) => result(first).comments)).toEqual([undefined, ["Before."], ["After."]]);
});

longStep("a group's form remembers whom it was for after another TA's save", async (ta, page) => {
  await ta.press("2");
  await ta.fill("h", "Ask the instructor");
  const priya = await priyaAt(page, "emre");
  await priya.decide("o");
  expect(await ta.save()).toMatch(/changed Emre Kaya first[^]*Priya confirmed/);
  expect(await title(page)).toBe("Keep out of the upload: 3 students");
  expect(await page.getByRole("radio", { name: "Only 2 students, whom nobody else" }).isChecked()).toBe(false);
  expect(await ta.save()).toBe("");
  expect(await page.locator("#queue .held").count()).toBe(3);
  await ta.decide("z");
});

longStep("a decision that another TA undid first does not give way to an earlier one", async (ta, page) => {
  await ta.find("hana");
  await ta.decide("c", "First.");
  await ta.decide("c", "Second.");
  await ta.press("z");
  await undoAnothers(await priyaAt(page, "hana"));
  expect(await ta.save()).toContain("Not saved. Another TA has already taken that decision back.");
  expect(await page.getByLabel("Decision to undo").inputValue()).toBe("");
  await ta.press("Enter", "Escape");
  expect(result("Hana").comments).toEqual(["First."]);
});

longStep("work is identified from its owner's side, and a form that was open on it still saves", async (ta, page) => {
  await ta.find("peggy");
  await ta.fill("c", "Use your own name.");
  const priya = await priyaAt(page, "margaret");
  await priya.decide("i", "Peggy", "She wrote in");
  expect(await priya.student()).toBe("Margaret Doyle");

  expect(await ta.save()).toContain("is now under Margaret Doyle");
  expect(await ta.save()).toBe("");
  expect(result("Margaret")).toMatchObject({ total: 12, comments: ["Use your own name."] });

  await ta.decide("z");
  await undoAnothers(ta);
  expect(await ta.student()).toBe("Peggy Doyle");
});

longStep(
  "the form warns first about an early extension, and about someone with work of their own",
  async (ta, page) => {
    await ta.find("peggy");
    await ta.fill("i", "Omar", "A guess");
    expect(await ta.save()).toMatch(/Omar Aziz[^]*Nothing is saved yet/);
    await ta.press("Escape");

    await ta.find("omar");
    await ta.fill("e", "2026-02-10 23:59", "The wrong month");
    expect(await ta.save()).toMatch(/before[^]*Nothing is saved yet/);
    expect(upload()).toBe(uploadAtFirst);
    expect(await ta.save()).toBe("");
    expect(await page.locator("main .mark").innerText()).toContain("late");
    await ta.decide("z");
  },
);

step("Waive offers only the rules that cost marks, and a refusal names no flag", async (ta, page) => {
  await ta.find("hana");
  await ta.press("w");
  expect(await page.getByLabel("Rule to waive").locator("option").allInnerTexts()).toEqual([
    expect.stringMatching(/^no-globals: /),
  ]);
  await ta.press("Escape");
  await ta.find("ada");
  await ta.press("w");
  expect(await page.locator("#refusal").innerText()).toContain("none to waive");
  await ta.press("Escape");

  await ta.fill("y", "-1", "Untidy");
  const refusal = await ta.save();
  expect(refusal).toMatch(/^Not saved.*late/);
  expect(refusal).not.toContain("--");
  await ta.press("Escape");
});

step("copies are listed as one group, each beside the one most like it", async (ta, page) => {
  await ta.press("3");
  const copies = page.locator("#queue section", { hasText: "Gus Moreau" });
  expect(await copies.locator(".name").allInnerTexts()).toEqual(expect.arrayContaining(["Emre Kaya", "Farah Haddad"]));
  await copies.getByText("Gus Moreau").click();
  await ta.press();
  expect(await page.locator(".pair h3").allInnerTexts()).toEqual(["Emre Kaya", "Gus Moreau"]);
});

longStep("among equal pairs, a save and a reload stay on the same pair", async (ta, page) => {
  // Without their groups, the pairs of one student have the same heading.
  await page.route(/\/(queue|decision)\?/, async (route) => {
    const json = await (await route.fetch()).json();
    for (const pair of (json.queue ?? json).pairs) delete pair.group;
    await route.fulfill({ json });
  });
  await ta.open(urls[0]);
  await ta.press("3");
  const pairs = page.locator("#queue section", { hasText: "Kiran Singh" });
  const titles = await pairs.locator("h2 span").allInnerTexts();
  expect(titles).toEqual([titles[0], titles[0]]);
  await pairs.last().getByText("Kiran Singh").click();
  await ta.press();
  const shown = () => page.locator(".pair h3").allInnerTexts();
  const pair = await shown();

  await ta.decide("h", "Possible copy");
  expect(await shown()).toEqual(pair);
  await page.reload();
  await ta.press();
  expect([await ta.student(), await shown()]).toEqual(["Kiran Singh", pair]);
  await ta.decide("z");
  await page.unrouteAll();
});

step("a search tells of other sections, and a reload keeps the section and the student", async (ta, page) => {
  await ta.press("4", "s", "j");
  const before = [await ta.student(), await ta.listed()];
  await page.reload();
  await ta.press();
  expect([await ta.student(), await ta.listed()]).toEqual(before);

  await ta.find("hana");
  expect(await page.locator("#elsewhere").innerText()).toContain("Found 1 student in other sections");
  await ta.press("0");
  expect(await ta.student()).toBe("Hana Sato");
  expect(await page.locator("#elsewhere").isVisible()).toBe(false);
});
