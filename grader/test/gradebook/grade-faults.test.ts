import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { dozenHere } from "../support/in-process.ts";
import { classroom, d2lFolder, d2lRoster, DUE, readCsv, saved, snapshot, sums, unzip, zipOf } from "../support/lms.ts";
import { longTest } from "../support/long.ts";
import { BIN, dozen, run, scratch } from "../support/run.ts";

const FILES = {
  [`${d2lFolder(1, "Ada Ng")}/sums.ts`]: sums(),
  [`${d2lFolder(2, "Bo Li")}/sums.ts`]: sums({ next: "return n;" }),
  [`${d2lFolder(3, "Cy Roy", "Mar 9, 2026 900 AM")}/sums.ts`]: sums({ twice: "return n;" }),
};
const ZIP = await zipOf(FILES);
const download = saved("a1.zip", ZIP);
const another = saved("more.zip", await zipOf({ [`${d2lFolder(4, "Di Wu")}/sums.ts`]: sums() }));
const roster = saved(
  "roster.csv",
  d2lRoster([
    [301, "Ada", "Ng"],
    [302, "Bo", "Li"],
    [303, "Cy", "Roy"],
  ]),
);
const FIRST_RUN = [download, "--roster", roster, ...DUE];

const room = classroom();
let finished;
beforeAll(async () => {
  await room.grade(...FIRST_RUN);
  finished = snapshot(room.out);
  await room.adjust("302", "--part", "next=1");
});

async function expectRefusal(command, message) {
  const before = snapshot(room.out);
  const { status, stderr } = await command();
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(snapshot(room.out)).toEqual(before);
}

describe("bad input changes nothing", () => {
  test.each([
    ["cut.zip is damaged", [another, saved("cut.zip", ZIP.subarray(0, ZIP.length / 2)), "--due", "2026-01-01"]],
    ["holds no submissions", [scratch({ "README.md": "" })]],
    ["nowhere.zip does not exist", ["nowhere.zip"]],
    ["has no id column", [another, "--roster", saved("names.csv", "Last Name,First Name\nNg,Ada\n")]],
    ['no grade item named "A2"', ["--item", "A2"]],
    ["is not a deadline", ["--due", "Friday"]],
    ["is not a time zone", ["--timezone", "Mountain"]],
    ["--jobs cannot be 0", ["--jobs", "0"]],
  ])("grade: %s", (message, args) => expectRefusal(() => room.tryGrade(...args), message));

  test.each([
    ['no student "399"', ["399", "--ok"]],
    ["next is worth 4", ["301", "--part", "next=4.5"]],
    ["needs a number", ["301", "--part", "next="]],
    ["no part nxt", ["301", "--part", "nxt=1"]],
    ["Give 0 to -3", ["301", "--style", "1"]],
    ["no style rule globals", ["301", "--waive", "globals"]],
    ["399 is nobody", ["301", "--is", "399"]],
    ["Give an extension", ["303", "--part", "next=1"]],
    ["nothing to record", ["301"]],
  ])("adjust: %s", (message, args) => expectRefusal(() => room.tryAdjust(...args), message));

  test.each([
    [
      "302.yaml:1 holds a merge conflict",
      "decisions/302.yaml",
      (text) => `<<<<<<< HEAD\n${text}=======\n>>>>>>> theirs\n`,
    ],
    ["302.yaml is not valid YAML", "decisions/302.yaml", (text) => `${text}  - [`],
    ['Unrecognized key: "part"', "decisions/302.yaml", (text) => text.replace("parts:", "part:")],
    [
      "second copy made by a synced drive",
      "decisions/302 (conflicted copy).yaml",
      () => room.text("decisions/302.yaml"),
    ],
    ["302.yaml is in format 2", "decisions/302.yaml", (text) => text.replace("format: 1", "format: 2")],
    ["301.json is in format 2", "results/301.json", (text) => text.replace('"format": 1', '"format": 2')],
    ["class.json is in format 2", "class.json", (text) => text.replace('"format": 1', '"format": 2')],
    ["class.json is damaged", "class.json", (text) => text.slice(0, 99)],
  ])("stored data: %s", async (message, name, damage) => {
    const path = join(room.out, name);
    const original = existsSync(path) ? readFileSync(path, "utf8") : undefined;
    writeFileSync(path, damage(original));
    try {
      await expectRefusal(() => room.tryGrade(), message);
    } finally {
      if (original) writeFileSync(path, original);
      else rmSync(path);
    }
  });

  test("an --out that holds something else is refused, and a refused first run leaves none", async () => {
    const taken = scratch({ "thesis.tex": "mine" });
    expect((await room.tryGrade(download, "--out", taken)).stderr).toContain("holds thesis.tex");
    expect((await dozenHere(["adjust", taken, "301", "--ok", "--why", "x"])).stderr).toContain(
      "is not a grading folder",
    );
    expect((await room.tryGrade(roster, "--out", join(taken, "new"))).stderr).toContain("is not a zip");
    expect(readdirSync(taken)).toEqual(["thesis.tex"]);
    await expectRefusal(() => dozenHere(["grade", "minesweeper", "--out", room.out]), "holds the marks for sums");
  });
});

test("a decision that is stored while a sheet cannot be written is not called a failure to record", async () => {
  const sheet = join(room.out, "grades.csv");
  rmSync(sheet);
  mkdirSync(sheet);
  const { status, stderr } = await room.tryAdjust("301", "--comment", "Well done.");
  rmSync(sheet, { recursive: true });

  expect([status, stderr]).toEqual([2, expect.stringMatching(/^The decision is recorded, .*grades\.csv/)]);
  expect((await unzip(join(room.out, "upload", "feedback.zip")))[`${d2lFolder(1, "Ada Ng")}/feedback.html`]).toContain(
    "Well done.",
  );
  await room.grade();
  expect(room.totals()[301]).toBe("12");
});

test("no name writes outside the folder, runs as a formula or steers the terminal", async () => {
  const out = join(scratch(), "deep", "marks");
  const formula = "=HYPERLINK(1)<img src=x>\x1b[2J";
  const files = {
    [`${d2lFolder(1, formula)}/../../../../sums.ts`]: sums(),
    "../../escape.ts": sums(),
    "/tmp/absolute.ts": sums(),
    "..\\..\\Escape.ts": sums(),
    "CON.ts": sums(),
  };
  const { stdout } = await room.grade(saved("odd.zip", await zipOf(files)), "--out", out);

  expect(Object.keys(snapshot(dirname(dirname(out)))).filter((path) => !path.startsWith("deep/marks/"))).toEqual([]);
  expect(readCsv(out, "grades.csv").map(({ name }) => name)).toEqual([`'${formula}`, "CON", "Escape", "escape", "tmp"]);
  expect(new Set(readdirSync(join(out, "results")).map((name) => name.toLowerCase())).size).toBe(5);
  expect(readFileSync(join(out, "index.html"), "utf8")).not.toContain("<img src=x");
  expect(stdout).not.toContain("\x1b");
});

longTest("the folder is the same, byte for byte, with any --jobs and in any order of submissions", async () => {
  const out = join(scratch(), "marks");
  const parts = await Promise.all(Object.entries(FILES).map(async (file) => saved("a1.zip", await zipOf([file]))));
  const flags = ["--roster", roster, ...DUE, "--out", out, "--jobs", "3", "--no-cache"];
  expect(await dozen(room.gradeArgs(...parts.toReversed(), ...flags), { env: room.env })).toMatchObject({ status: 0 });
  // class.json lists the downloads.
  expect({ ...snapshot(out), "class.json": "" }).toEqual({ ...finished, "class.json": "" });
});

/** Writes in the order in which grade comes to them, each with words that no earlier write holds. */
const WRITES = {
  "a file that is being unpacked": "Returns n doubled",
  "class.json": '"downloads":',
  "the suite, before the work is stored": '"staff":',
  "a result, while grading": '"status":"graded"',
  "a report": "<html",
  "a later report": "# Sums: Bo Li",
};

describe.each(["kill", "ENOSPC"])("%s in the middle of a write", (fault) => {
  const preload = ["--import", new URL("../support/failing-disk.js", import.meta.url).href];
  const failing = (words, args) =>
    run(process.execPath, [...preload, BIN, ...args], { env: { ...room.env, FAIL_AT: words, FAIL_WITH: fault } });
  const visible = (folder) => Object.entries(snapshot(folder)).filter(([path]) => !path.startsWith(".dozen/scratch/"));

  longTest("leaves only whole files, and grade goes on from there", async () => {
    const out = join(scratch(), "marks");
    const args = room.gradeArgs(...FIRST_RUN, "--out", out);
    for (const [write, words] of Object.entries(WRITES)) {
      const { status, stderr } = await failing(words, args);
      expect(status, write).not.toBe(0);
      if (fault === "ENOSPC") expect(stderr).toContain("the disk is full");
      for (const [path, content] of existsSync(out) ? visible(out) : []) expect(content, path).toBe(finished[path]);
    }
    expect(existsSync(join(out, "results"))).toBe(true);
    await room.grade(...FIRST_RUN, "--out", out);
    expect(snapshot(out)).toEqual(finished);
  });

  test("loses no decision", async () => {
    const earlier = room.text("decisions/302.yaml");
    const args = ["adjust", room.out, "302", "--why", "x", "--comment", fault];
    expect((await failing(`comment: ${fault}`, args)).status, "the decision").not.toBe(0);
    expect(room.text("decisions/302.yaml")).toBe(earlier);
    expect((await failing('"comments":', args)).status, "the result that shows it").not.toBe(0);
    await room.grade();
    expect(room.result(302)).toMatchObject({ total: 9, comments: expect.arrayContaining([fault]) });
  });
});
