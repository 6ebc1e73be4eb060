// Particular ways in which a wrong mark could reach the upload. test/ta-days/ looks for more at random.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { d2lFolder, d2lRoster } from "../../test/support/lms.ts";
import { scratch } from "../../test/support/run.ts";
import { gradeWith } from "../../test/support/stand-in-grader.ts";
import { save } from "../../test/ta-days/day.ts";
import { Grader, suiteOf } from "../../test/ta-days/fake-grader.ts";
import { marksIn } from "../../test/ta-days/school.ts";
import { gradeClass } from "../grade-class.ts";
import { Gradebook } from "../gradebook.ts";

gradeWith(Grader);

const [TWELVE, EIGHT, STUB] = [
  [8, 4],
  [8, 0],
  [0, 0],
].map(([twice, next]) => JSON.stringify({ twice, next }));
const [EARLY, LATE] = ["Mar 5, 2026 900 AM", "Mar 8, 2026 900 AM"];
const ada = (time, file = "sums.ts") => `${d2lFolder(1, "Ada Ng", time)}/${file}`;
const BO = { [`${d2lFolder(2, "Bo Li")}/sums.ts`]: EIGHT };
const PEOPLE = [
  [301, "Ada", "Ng"],
  [302, "Bo", "Li"],
  [303, "Cy", "Roy"],
];
const BY_HAND = { parts: { twice: 8, next: 4 } };

/** A class of three that has been graded once, with --zero-missing. */
async function graded(files, settings = {}) {
  const [out, suite] = [join(scratch(), "out"), suiteOf(settings)];
  const services = {
    reports: async () => ({
      student: (result) => ({ html: JSON.stringify(result), markdown: "" }),
      classPage: () => "",
    }),
    openSuite: async () => suite,
  };
  const book = new Gradebook(out, services);
  const room = {
    book,
    suite,
    path: (...names) => join(out, ...names),
    grade(more, { people = PEOPLE, ...options } = {}) {
      const roster = save(join(scratch(), "roster.csv"), d2lRoster(people));
      const all = { due: "2026-03-07T23:59", timezone: "UTC", zeroMissing: true, ...options };
      return gradeClass(
        { out, suite, downloads: more ? [scratch(more)] : [], roster, options: all, cache: true },
        services,
      );
    },
    decide: (student, ruling) => book.record([{ student: String(student) }], { why: "a reason", ...ruling }, "ta"),
    write: (name, text) => save(room.path("decisions", name), text),
    upload: () => marksIn(readFileSync(room.path("upload", "grades.csv"), "utf8")),
    doubts: async (id) => (await book.student(String(id))).row.doubts,
    attempts: (id) =>
      readdirSync(room.path("submissions", String(id))).map((key) => room.path("submissions", String(id), key)),
  };
  await room.grade(files);
  return room;
}

describe("which work counts", () => {
  test("a mark by hand for a PDF stands when the code comes late", async () => {
    const room = await graded({ [ada(EARLY, "sums.pdf")]: "%PDF" });
    await room.decide(301, BY_HAND);
    await room.grade({ [ada(LATE)]: TWELVE });
    expect(room.upload()[301]).toBe(12);
  });

  test("a mark by hand for missing work is held when the code comes late", async () => {
    const room = await graded(BO);
    await room.decide(301, BY_HAND);
    await room.grade({ [ada(LATE)]: TWELVE });
    expect(await room.doubts(301)).toEqual(["unapplied", "fell"]);
  });

  test.each([
    [STUB, TWELVE, 11],
    [TWELVE, TWELVE, 12],
    [EIGHT, STUB, 8],
  ])("under a penalty, the better of %s on time and %s a day late is %i", async (first, second, total) => {
    const room = await graded({ [ada(EARLY)]: first, [ada(LATE)]: second }, { hasPenalty: true });
    expect(room.upload()[301]).toBe(total);
  });

  test("a confirmed mark by hand for missing work is held when the code comes late", async () => {
    const room = await graded(BO);
    await room.decide(301, BY_HAND);
    await room.decide(301, { ok: true });
    await room.grade({ [ada(LATE)]: TWELVE });
    expect(await room.doubts(301)).toContain("unapplied");
  });

  test("a late file that may be worth more than it got holds the one on time", async () => {
    const files = { [ada(EARLY)]: EIGHT, [ada(LATE)]: JSON.stringify({ kind: "broken", twice: 0, next: 4 }) };
    expect(await (await graded(files, { hasPenalty: true })).doubts(301)).toEqual(["misjudged"]);
  });
});

describe("damage", () => {
  const FILES = { [ada(EARLY)]: STUB, [ada()]: TWELVE, ...BO };

  test.each([
    ["has not synced", (folder) => rmSync(folder, { recursive: true })],
    ["has lost its file", (folder) => rmSync(join(folder, "sums.ts"))],
    ["has another file", (folder) => writeFileSync(join(folder, "sums.ts"), EIGHT)],
    ["has half an attempt.json", (folder) => writeFileSync(join(folder, "attempt.json"), '{ "format": 1,')],
  ])("a newest attempt that %s holds its student alone, until the download is given again", async (_, damage) => {
    const room = await graded(FILES);
    damage(room.attempts(301)[1]);
    await room.decide(302, { comment: "Good." });
    await room.decide(301, { ok: true });
    expect(room.upload()).toEqual({ 302: 8, 303: 0 });
    await room.grade(FILES);
    expect(room.upload()).toEqual({ 301: 12, 302: 8, 303: 0 });
  });

  test("where class.json does not say whose a lost attempt was, it holds everybody", async () => {
    const room = await graded(FILES);
    const classFile = JSON.parse(readFileSync(room.path("class.json"), "utf8"));
    writeFileSync(room.path("class.json"), JSON.stringify({ ...classFile, receipts: undefined }));
    rmSync(room.attempts(301)[1], { recursive: true });
    await room.book.refresh();
    expect(room.upload()).toEqual({});
  });

  test("a fall is still held after memory.jsonl is lost, and a newer file is still a cause", async () => {
    const room = await graded(FILES);
    await room.decide(301, { file: `${room.attempts(301)[0]}/sums.ts` });
    rmSync(room.path("memory.jsonl"));
    await room.grade({ [`${d2lFolder(2, "Bo Li", "Mar 7, 2026 900 PM")}/sums.ts`]: STUB });
    expect(room.upload()).toEqual({ 302: 0, 303: 0 });
  });
});

test.each([
  ["an edit of the fixtures is a cause", "before", "after", []],
  ["a new Dozen is none", "before", "before", ["fell"]],
  ["nor is what may be either", undefined, "after", ["fell"]],
])("where a mark falls with the suite's version, %s", async (_, earlier, now, doubts) => {
  const room = await graded({ [ada(EARLY)]: JSON.stringify({ kind: "fragile", twice: 8, next: 4 }) });
  room.suite.staff = { fixtures: earlier };
  await room.grade();
  Object.assign(room.suite, { version: "strict", staff: { fixtures: now } });
  await room.grade();
  expect(await room.doubts(301)).toEqual(doubts);
});

describe("whose work it is", () => {
  const LIAM = { [`${d2lFolder(4, "Liam Doyle")}/sums.ts`]: STUB };

  test("a mark by hand holds its student when their id changes, and nobody who was beside them", async () => {
    const room = await graded(BO);
    await room.decide(301, BY_HAND);
    await room.grade(undefined, { people: [[401, "Ada", "Ng-Roy"], ...PEOPLE.slice(1)] });
    expect([room.upload(), await room.doubts(401)]).toEqual([{ 302: 8, 303: 0 }, ["gone-id"]]);
  });

  test("an extension under an id that has gone holds the same person's late work", async () => {
    const room = await graded(BO, { hasPenalty: true });
    await room.decide(301, { due: "2026-03-09" });
    await room.grade({ [ada(LATE)]: TWELVE }, { people: [[401, "Ada", "Ng"], ...PEOPLE.slice(1)] });
    expect(await room.doubts(401)).toEqual(["misplaced-decision"]);
  });

  test.each([[{ comment: "Fine." }], [{ hold: true }]])(
    "work given to somebody with their own is held, after %o",
    async (ruling) => {
      const room = await graded({ [ada()]: TWELVE, ...BO });
      await room.decide(302, ruling);
      expect(await room.book.warnings([{ student: "301" }], { why: "x", is: "302" })).toEqual([
        expect.stringMatching(/holds the mark of Ada Ng.*gave it to Bo Li/),
        expect.stringMatching(/holds the mark of Bo Li.*other work too/),
      ]);
      await room.decide(301, { is: "302" });
      expect(room.upload()).toEqual({ 303: 0 });
    },
  );

  test("two pieces of work given to one person hold the mark", async () => {
    const room = await graded({ ...LIAM, [`${d2lFolder(5, "Cyrus R")}/sums.ts`]: TWELVE });
    await room.decide(5, { is: "303" });
    await room.decide(4, { is: "303" });
    expect(await room.doubts(303)).toContain("identity");
  });

  test("an extension stays with its person, and a comment that goes with the work holds its new owner", async () => {
    const room = await graded(LIAM);
    await room.decide(4, { is: "303" });
    await room.decide(303, { due: "2026-03-12", comment: "Get well soon." });
    await room.decide(303, { comment: "Add a header, Cy." });
    await room.decide(303, { undo: 1 });
    await room.decide(4, { is: "301" });
    const [ada, cy] = [await room.book.student("301"), await room.book.student("303")];
    expect([ada.result.comments, ada.row.doubts]).toEqual([["Add a header, Cy."], ["misplaced-decision"]]);
    expect([cy.result.comments, cy.row.doubts]).toEqual([["Get well soon."], ["open-extension"]]);
  });

  test("points for a person who had no work do not go to whoever was given work that bears their id", async () => {
    const room = await graded({ [`${d2lFolder(302, "Bo Li")}/sums.ts`]: STUB });
    await room.decide(302, { is: "303" });
    await room.decide(302, BY_HAND);
    await room.grade(undefined, { people: [PEOPLE[0], PEOPLE[2]] });
    await room.decide(303, { ok: true });
    expect(room.upload()).toEqual({ 301: 0, 303: 0 });
  });

  test("work that is given to none of those whom it suggests holds their 0", async () => {
    const room = await graded({ [`${d2lFolder(5, "Cyrus Roy")}/sums.ts`]: TWELVE });
    expect((await room.decide(5, { is: "301" })).warnings).toEqual([expect.stringContaining("mark of Cy Roy")]);
    expect(room.upload()).toEqual({ 301: 12, 302: 0 });
  });

  test("a lost decision holds its student from the first run under a new id", async () => {
    const room = await graded(BO);
    await room.decide(301, BY_HAND);
    rmSync(room.path("decisions", "301.yaml"));
    await room.grade(undefined, { people: [[401, "Ada", "Ng"], ...PEOPLE.slice(1)] });
    expect(room.upload()).toEqual({ 302: 8, 303: 0 });
  });

  test("work marked by hand leaves no trace where it was given by mistake", async () => {
    const room = await graded({ [ada(EARLY, "sums.pdf")]: "%PDF" });
    await room.decide(301, BY_HAND);
    await room.decide(301, { is: "302" });
    await room.decide(302, { undo: true });
    expect(room.upload()).toEqual({ 301: 12, 302: 0, 303: 0 });
  });

  test("a wrong identity that is taken back leaves no mark to fall from", async () => {
    const room = await graded({ ...LIAM, [`${d2lFolder(5, "Eve Oak")}/sums.ts`]: TWELVE });
    await room.decide(5, { is: "303" });
    expect((await room.decide(303, { undo: true })).students).toEqual(["5"]);
    await room.decide(4, { is: "303" });
    expect(room.upload()).toEqual({ 303: 0 });
  });
});

test("an extension that ends before the deadline warns, and is held until it is confirmed", async () => {
  const room = await graded({ [ada()]: TWELVE });
  const { warnings } = await room.decide(301, { due: "2025-03-09" });
  expect([warnings, room.upload()[301]]).toEqual([[expect.stringContaining("before the deadline")], undefined]);
  await room.grade(undefined, { due: "2026-03-08" });
  expect(await room.doubts(301)).toEqual(["short-extension", "fell"]);
  await room.decide(301, { ok: true });
  expect(room.upload()[301]).toBe(0);
  await room.decide(301, { undo: true });
  expect(await room.doubts(301)).toEqual(["short-extension", "fell"]);
});

test("an extension of a year warns, and so does taking back another TA's decision", async () => {
  const room = await graded({ [ada(LATE)]: TWELVE });
  expect((await room.decide(301, { due: "2027-03-09" })).warnings).toEqual([expect.stringContaining("367 days")]);
  const undo = (who) => room.book.warnings([{ student: "301" }], { why: "x", undo: true }, who);
  expect([await undo("ta"), await undo("bob")]).toEqual([[], ["That decision is ta's."]]);
});

describe("undo and edit", () => {
  test("a mark by hand for missing work leaves nothing to fall from, though the work has come since", async () => {
    const room = await graded(BO);
    await room.decide(301, BY_HAND);
    await room.grade({ [ada(EARLY)]: EIGHT });
    await room.decide(301, { undo: true });
    expect(room.upload()).toEqual({ 301: 8, 302: 8, 303: 0 });
  });

  test("a choice of file that comes back with the work is no new cause for doubt", async () => {
    const room = await graded({ [ada(EARLY)]: STUB });
    await room.decide(301, { is: "302" });
    await room.decide(302, { file: "sums.ts" });
    await room.grade(BO);
    await room.decide(302, { is: "301" });
    await room.decide(301, { undo: true });
    expect(await room.doubts(302)).toEqual(["identity", "newer-upload"]);
  });

  test("a fall that points hid is held again when they are taken back", async () => {
    const room = await graded({ [ada(EARLY)]: EIGHT, [ada(LATE)]: STUB });
    await room.decide(301, { due: "2026-03-09" });
    await room.decide(301, { parts: { twice: 8 } });
    expect(room.upload()[301]).toBe(8);
    await room.decide(301, { undo: true });
    expect(await room.doubts(301)).toEqual(["fell"]);
  });

  test.each([
    [302, { parts: { next: 4 }, comment: "Oops." }],
    [303, BY_HAND],
    [302, { hold: true }],
    [301, { due: "2026-03-09" }],
  ])("for %i, %o leaves no trace but in the history", async (id, ruling) => {
    const room = await graded({ [ada(LATE)]: TWELVE, ...BO });
    const shown = () =>
      ["grades.csv", "upload/grades.csv", `results/${id}.json`, `reports/${id}.html`].map((path) =>
        readFileSync(room.path(path), "utf8"),
      );
    const before = shown();
    await room.decide(id, ruling);
    expect(shown()).not.toEqual(before);
    const { histories } = await room.decide(id, { undo: true });
    expect(shown()).toEqual(before);
    expect(histories[0]).toMatchObject([
      { stands: false, undoneBy: 2 },
      { stands: true, undoes: 1 },
    ]);
  });

  test("an earlier decision is taken back by its number, and an undo can be too", async () => {
    const room = await graded(BO);
    await room.decide(302, { parts: { next: 4 } });
    await room.decide(302, { style: -1 });
    await room.decide(302, { undo: 1 });
    expect(room.upload()[302]).toBe(7);
    await expect(room.decide(302, { undo: 1 })).rejects.toThrow("already been taken back");
    await expect(room.decide(302, { undo: 9 })).rejects.toThrow("has no decision 9");
    await room.decide(302, { undo: 3 });
    expect(room.upload()[302]).toBe(11);
  });

  test("a comment is reworded or removed, and the points that came with it stay", async () => {
    const room = await graded(BO);
    const now = async () => (await room.book.student("302")).result;
    await room.decide(302, { parts: { next: 4 }, comment: "Wel done." });
    await room.decide(302, { edit: 1, comment: "Well done." });
    expect(await now()).toMatchObject({ total: 12, comments: ["Well done."] });
    await room.decide(302, { edit: 1, comment: "" });
    expect((await now()).comments).toBeUndefined();
    await room.decide(302, { undo: true });
    expect(await now()).toMatchObject({ total: 12, comments: ["Well done."] });
  });
});

describe("decisions that are written by hand", () => {
  const entry = (line) => `format: 1\ndecisions:\n  - why: by hand\n    ${line}\n`;

  test.each(["302 (conflicted copy).yaml", "302-LAPTOP.yaml", "Kopie von 302.yml"])(
    "%s stops the command",
    async (name) => {
      const room = await graded(BO);
      room.write(name, entry("hold: true"));
      await expect(room.grade()).rejects.toThrow(/second copy.*into 302.yaml/);
    },
  );

  test.each([
    ["comment: *great*", /302.yaml is not valid YAML.*quotation marks.*line 4/],
    ["parts: { next: four }", /302.yaml cannot be used at next.*line 4/],
    ["hold:", /302.yaml cannot be used at hold.*line 4/],
    ["undo: 1", /302.yaml cannot be used at undo.*dozen adjust.*line 4/],
  ])("%s is refused with its file and line", async (line, message) => {
    const room = await graded(BO);
    room.write("302.yaml", entry(line));
    await expect(room.grade()).rejects.toThrow(message);
  });

  test.each(["", "\n# nothing yet\n", "format: 1\ndecisions:\n", entry("comment:")])(
    "%j is harmless, and can be added to",
    async (text) => {
      const room = await graded(BO);
      room.write("302.yaml", text);
      await room.grade();
      expect(room.upload()[302]).toBe(8);
      await room.decide(302, { parts: { next: 1 } });
      await room.grade();
      expect(room.upload()[302]).toBe(9);
    },
  );

  test.each([
    ["302.yaml", "file: b/sums.ts", 12],
    ["302.yaml", "file: b\\sums.ts", 12],
    ["302.yaml.txt", "parts: { next: 1 }", 9],
    ["302.yaml", "file: sums.ts", undefined],
    ["302.yaml", "file: c/sums.ts", undefined],
    ["303.yaml", "is: 302", 8],
  ])("%s with %s gives %s", async (name, line, total) => {
    const room = await graded({
      [`${d2lFolder(2, "Bo Li")}/sums.ts`]: EIGHT,
      [`${d2lFolder(2, "Bo Li")}/b/sums.ts`]: TWELVE,
    });
    room.write(name, entry(line));
    await room.grade();
    expect([room.upload()[302], await room.doubts(303)]).toEqual([total, name === "303.yaml" ? ["unapplied"] : []]);
  });

  test("one is not overruled by an older decision that came with the work", async () => {
    const room = await graded({ [`${d2lFolder(4, "Cyrus Roy")}/sums.ts`]: EIGHT });
    await room.decide(4, { is: "303", parts: { next: 1 } });
    room.write("303.yaml", entry("parts: { next: 3 }"));
    await room.grade();
    expect(room.upload()[303]).toBe(11);
  });

  test("an entry may be edited, but one that is deleted holds the mark until a TA confirms", async () => {
    const room = await graded(BO);
    await room.decide(302, { parts: { next: 3 } });
    room.write("302.yaml", readFileSync(room.path("decisions", "302.yaml"), "utf8").replace("next: 3", "next: 1"));
    await room.grade();
    expect(room.upload()[302]).toBe(9);
    rmSync(room.path("decisions", "302.yaml"));
    await room.grade();
    expect(await room.doubts(302)).toEqual(["lost-decision", "fell"]);
    await room.decide(302, { ok: true });
    expect(room.upload()[302]).toBe(8);
  });
});

test("two TAs' copies of the folder can be merged by keeping both sides", async () => {
  const room = await graded(BO);
  await room.decide(302, { comment: "Both have this." });
  const copy = scratch();
  cpSync(room.path(), copy, { recursive: true });
  await room.decide(302, { parts: { next: 4 } });
  const [decisions, memory] = ["decisions/302.yaml", "memory.jsonl"].map((path) =>
    readFileSync(room.path(path), "utf8"),
  );
  cpSync(copy, room.path(), { recursive: true });
  await room.decide(302, { style: -1 });
  writeFileSync(room.path("decisions/302.yaml"), decisions.split("decisions:\n")[1], { flag: "a" });
  writeFileSync(room.path("memory.jsonl"), `=======\n${memory}>>>>>>> theirs\n`, { flag: "a" });
  await room.grade();
  expect([room.upload()[302], (await room.book.student("302")).history.length]).toEqual([11, 3]);
});
