import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { counted, intake } from "../../test/support/intake.ts";
import { d2lFolder, saved, STARTER, sums, zipOf } from "../../test/support/lms.ts";
import { scratch } from "../../test/support/run.ts";

const ADA = d2lFolder(1, "Ada Ng");
const LATER = d2lFolder(1, "Ada Ng", "Mar 7, 2026 1159 PM");
const WORK = sums();

describe("a class", () => {
  const plain = { "ada.ts": "a", "bo/sums.ts": "b", "cy/a1/src/sums.ts": "c", "di.ts.txt": "d" };
  const everyone = { ada: "a", bo: "b", cy: "c", di: "d" };
  const under = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, text]));
  const litter = { ".DS_Store": "x", "__MACOSX/._ada.ts": "x", "README.md": "x", "roster.csv": "x", "notes.txt": "x" };

  test("in a plain folder", async () => expect(await counted(scratch({ ...plain, ...litter }))).toEqual(everyone));
  test("in a plain folder that is zipped", async () =>
    expect(await counted({ ...plain, ...litter })).toEqual(everyone));
  test("under wrappers", async () => expect(await counted(under("a1/class/", plain))).toEqual(everyone));
  test("with Windows' separators", async () => expect(await counted({ [`${ADA}\\sums.ts`]: "a" })).toEqual({ 1: "a" }));

  test.each(["ada/sums.ts", "ada/kit/sums.ts"])("of one, in %s", async (path) => {
    expect(await counted(scratch({ [path]: "a" }))).toEqual({ ada: "a" });
  });

  test("unpacked, or as zips in a folder", async () => {
    const files = { [`${ADA}/sums.ts`]: "a", "index.html": "x" };
    expect(await counted(scratch(under("A1 Download/", files)))).toEqual({ 1: "a" });
    const zips = { "part 1.zip": await zipOf(files), "bo.zip": await zipOf({ "sums.ts": "b" }) };
    expect(await counted(scratch(zips))).toEqual({ 1: "a", bo: "b" });
  });

  test("whose own names look like Canvas's", async () => {
    const files = { "lab_2026_01_ada.ts": "a", "lab_2026_01_bo.ts": "b" };
    expect(await counted(files)).toEqual({ lab_2026_01_ada: "a", lab_2026_01_bo: "b" });
  });

  test("where one student's zip holds such a name", async () => {
    const zip = await zipOf({ "lab_2026_01_sums.ts": WORK });
    expect(await counted(scratch({ "ada.zip": zip, "submissions.zip": zip }))).toEqual({ ada: WORK, 2026: WORK });
  });

  test("keeps a row for an empty folder, for one of litter and for a stray file", async () => {
    const files = { [`${ADA}/`]: "", [`${d2lFolder(2, "Bo Li")}/.DS_Store`]: "x", "../../cy.ts": "c" };
    expect(await counted(files)).toEqual({ 1: "missing", 2: "missing", cy: "c" });
  });

  test("with names in the old zip encoding, or with their accents apart", async () => {
    const cp437 = await zipOf({ [`${d2lFolder(1, "Zo# Ng")}/sums.ts`]: "a" }, { useUnicodeFileNames: false });
    const path = saved("old.zip", Buffer.from(cp437.toString("latin1").replaceAll("Zo#", "Zo\x89"), "latin1"));
    const students = await intake([path, { [`${d2lFolder(2, "Zoe\u0308 Li")}/sums.ts`]: "b" }]);
    expect([students[1].name, students[2].name]).toEqual(["Zoë Ng", "Zoë Li"]);
  });
});

describe("the file that counts", () => {
  const kit = { "kit/game/page.ts": "const x = 1;", "kit/sums.test.ts": "t", "kit/node_modules/p/sums.ts": "n" };
  const only = async (files, options) => (await intake(files, options))[1];
  const inZip = async (files) => only({ [`${ADA}/a1.zip`]: await zipOf(files) });

  test("is found in a kit that is handed in whole", async () => {
    expect(await inZip({ ...kit, "kit/sums.ts": WORK })).toMatchObject({ text: WORK, notes: [], doubts: [] });
  });

  test("is the misnamed work, not the untouched starter beside it", async () => {
    const student = await inZip({ ...kit, "kit/sums.ts": STARTER, "kit/my answers.ts": WORK });
    expect(student).toMatchObject({ text: WORK, notes: [expect.stringContaining("named my answers.ts")], doubts: [] });
  });

  test("waits for a TA when two have an equal claim", async () => {
    const student = await inZip({ "old/sums.ts": "a", "new/sums.ts": "b" });
    expect(student.doubts).toEqual([expect.stringContaining("adjust --file")]);
  });

  test("is the last upload's by time, not by spelling", async () => {
    const files = { [`${d2lFolder(1, "Ada Ng", "Mar 7, 2026 900 AM")}/sums.ts`]: "a", [`${LATER}/sums.ts`]: "b" };
    expect((await only(files)).text).toBe("b");
  });

  test.each(["notes.pdf", "helpers.ts"])("is an earlier upload's when the last has only %s", async (name) => {
    const student = await only({ [`${ADA}/sums.ts`]: "a", [`${LATER}/${name}`]: "b" });
    expect(student).toMatchObject({ text: "a", notes: [expect.stringContaining("has no sums.ts")] });
  });

  test("is Canvas's second upload, in one download or two, in any order", async () => {
    const [first, second] = [{ "ngada_1_900_sums.ts": "a" }, { "ngada_1_1000_sums-1.ts": "b" }];
    for (const downloads of [{ ...first, ...second }, [first, second], [second, first]]) {
      expect(await only(downloads)).toMatchObject({ text: "b", notes: [], doubts: [] });
    }
  });

  test("is none when only something else was handed in", async () => {
    const { refusal } = await only({ [`${ADA}/sums.pdf`]: "x" });
    expect(refusal).toEqual({ status: "unreadable", problem: "There is no sums.ts in what was handed in: sums.pdf." });
  });

  test("is never what a student's link points at", async () => {
    const folder = scratch({ "ada/notes.md": "", "bo.ts": "b" });
    symlinkSync(join(folder, "bo.ts"), join(folder, "ada", "sums.ts"));
    expect(await counted(folder)).toEqual({ ada: "unreadable", bo: "b" });
  });
});

describe("lateness", () => {
  const due = "2026-03-07T23:59";
  const at = (time) => `${d2lFolder(1, "Ada Ng", time)}/sums.ts`;
  const late = { [at("Mar 8, 2026 1200 AM")]: "b", [at("Mar 10, 2026 900 AM")]: "c" };

  test("the last upload on time counts, even where a penalty would allow a later one", async () => {
    const files = { [`${LATER}/sums.ts`]: "a", ...late };
    expect(await counted(files, { due, late: { penaltyPerDay: 1 } })).toEqual({ 1: "a" });
  });

  test("with none on time, it is refused, or costs the penalty up to its last day", async () => {
    expect(await counted(late, { due })).toEqual({ 1: "late" });
    const students = await intake(late, { due, late: { penaltyPerDay: 1.5, maxDays: 2 } });
    expect(students[1]).toMatchObject({ text: "b", late: { days: 1, penalty: 1.5 } });
  });

  test("Canvas's marker stands in for a time, until an extension", async () => {
    const files = { "ngada_LATE_1_900_sums.ts": "a" };
    expect(await counted(files, { due })).toEqual({ 1: "late" });
    const decisions = [{ student: "1", decision: { due: "2026-03-09" } }];
    expect(await counted(files, { due, decisions })).toEqual({ 1: "a" });
    expect((await intake(files, { due, late: { penaltyPerDay: 1 } }))[1].doubts).toHaveLength(1);
  });

  test("a time that cannot be read waits for a TA", async () => {
    const students = await intake({ [at("03-07-2026 2359")]: "a" }, { due });
    expect(students[1].doubts).toEqual([expect.stringContaining("03-07-2026 2359")]);
  });
});

describe("limits and damage", () => {
  const MB = 2 ** 20;
  const problemOf = async (files) => (await intake(files))[1].refusal?.problem;

  const BO = d2lFolder(2, "Bo Li");

  test("a download may fill its limit, and not pass it, apart from its largest student", async () => {
    const sized = (size) => ({
      [`${ADA}/sums.ts`]: "a",
      [`${ADA}/video.mp4`]: Buffer.alloc(size - 1),
      [`${BO}/sums.ts`]: "b",
      [`${BO}/video.mp4`]: Buffer.alloc(2 * MB),
    });
    for (const make of [sized, (size) => scratch(sized(size))]) {
      expect(await counted(make(MB))).toEqual({ 1: "a", 2: "b" });
      await expect(counted(make(MB + 1))).rejects.toThrow("more than the limit of 1 MB");
    }
  });

  test("node_modules and .git do not count towards it", async () => {
    const big = Buffer.alloc(2 * MB);
    const files = { [`${ADA}/sums.ts`]: "a", [`${ADA}/node_modules/big.js`]: big, [`${BO}/.git/pack`]: big };
    const everyone = { 1: "a", 2: "missing" };
    expect([await counted(files), await counted(scratch(files))]).toEqual([everyone, everyone]);
  });

  test("zips may be nested 3 deep, and not 4", async () => {
    const nested = async (depth) =>
      depth === 0 ? { "sums.ts": "a" } : { "a.zip": await zipOf(await nested(depth - 1)) };
    expect(await counted({ [`${ADA}/a.zip`]: (await nested(3))["a.zip"] })).toEqual({ 1: "a" });
    expect(await problemOf({ [`${ADA}/a.zip`]: (await nested(4))["a.zip"] })).toContain("limit of 3 zips");
  });

  test("a file may fill its limit, and not pass it, loose or in a zip", async () => {
    const loose = async (size) => ({ [`${ADA}/sums.ts`]: "x".repeat(size) });
    const zipped = async (size) => ({ [`${ADA}/a.zip`]: await zipOf({ "sums.ts": "x".repeat(size) }) });
    for (const make of [loose, zipped]) {
      expect(await problemOf(await make(1024))).toBeUndefined();
      expect(await problemOf(await make(1025))).toBe("sums.ts is larger than the limit of 1 KB.");
    }
  });

  test("a damaged entry costs that entry, until a whole copy comes", async () => {
    const whole = await zipOf({ [`${ADA}/sums.ts`]: "first", [`${d2lFolder(2, "Bo Li")}/sums.ts`]: "b" });
    const damaged = saved("a.zip", Buffer.from(whole.toString("latin1").replace("first", "fir5t"), "latin1"));
    expect(await counted(damaged)).toEqual({ 1: "unreadable", 2: "b" });
    expect(await counted([saved("b.zip", whole), damaged])).toEqual({ 1: "first", 2: "b" });
  });

  test("a student's damaged or locked zip is unreadable", async () => {
    for (const zip of ["no zip", await zipOf({ "sums.ts": "a" }, { password: "secret" })]) {
      expect(await problemOf({ [`${ADA}/a1.zip`]: zip })).toContain("is damaged or cannot be opened");
    }
  });
});
