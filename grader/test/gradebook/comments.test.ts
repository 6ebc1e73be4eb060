// Comments on lines and reusable comments, as a TA gives them on the command line.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { CODE as LAB, essayClass } from "../support/essay.ts";
import { dozenHere } from "../support/in-process.ts";
import { gradedClass, RIGHT } from "../support/review.ts";
import { scratch } from "../support/run.ts";

const LINE = RIGHT.split("\n").findIndex((line) => line.includes("function numMines")) + 1;
const CODE = RIGHT.split("\n")[LINE - 1];

let original;
beforeAll(async () => {
  const student = (id, first, last) => ({ id, first, last, section: "L1", text: RIGHT });
  original = await gradedClass([student(1, "Ada", "Ng"), student(2, "Bo", "Li")]);
});

/** A copy of the graded class, or of another copy. */
function copy(from = original) {
  const out = join(scratch(), "class");
  cpSync(from.out, out, { recursive: true });
  const run = async (...args) => {
    const { status, stdout, stderr } = await dozenHere(args);
    return status === 0 ? stdout + stderr : `Refused: ${stderr}`;
  };
  const read = (...path) => readFileSync(join(out, ...path), "utf8");
  return {
    ...{ out, read },
    adjust: (id, ...flags) => run("adjust", out, String(id), "--why", "read it", ...flags),
    amend: (words, ...flags) => run("comments", out, words, "--why", "agreed", ...flags),
    list: (...words) => run("comments", out, ...words),
    grade: (...downloads) => run("grade", "minesweeper", ...downloads, "--out", out),
    handIn(text) {
      return this.grade(scratch({ "19-77105 - Ada Ng - Mar 7, 2026 1000 PM/minesweeper.ts": text }));
    },
    result: (id) => JSON.parse(read("results", `${id}.json`)),
    upload: () => [1, 2].map((id) => Number(new RegExp(`#${id},.*?(\\d+),#`).exec(read("upload", "grades.csv"))?.[1])),
    files: () => readdirSync(join(out, "comments")).map((name) => join(out, "comments", name)),
  };
}

async function withBothCharged() {
  const room = copy();
  await room.adjust(1, "--line", `${LINE}`, "--comment", "Count in one loop.", "--deduct", "numMines=1");
  await room.adjust(2, "--use", "1");
  expect(room.upload()).toEqual([11, 11]);
  return room;
}

test("a comment stands beside its line in both reports, as text, and can be reworded and undone", async () => {
  const room = copy();
  const before = room.read("reports", "1.html");
  await room.adjust(1, "--line", `minesweeper.ts:${LINE}`, "--comment", "<b>Why</b> ```\nthis?");
  expect(room.read("reports", "1.html")).toMatch(
    new RegExp(`id="line-${LINE}".*\\n<p class="ta"><strong>Your TA:</strong> &lt;b&gt;Why`),
  );
  expect(room.read("reports", "1.md")).toMatch(/function numMines.*\n.*\^ Your TA: <b>Why<\/b> ```\n.* this\?\n/);
  await room.adjust(1, "--edit", "1", "--comment", "Good.");
  expect(room.result(1).lineComments).toEqual([{ line: LINE, message: "Good." }]);
  await room.adjust(1, "--undo", "1");
  expect(room.read("reports", "1.html")).toBe(before);
});

test("bad flags are refused with their cause, and nothing is stored", async () => {
  const room = copy();
  const refusals = [
    [["--line", "9999", "--comment", "x"], "so there is no line 9999"],
    [["--line", "0", "--comment", "x", "--keep"], "so there is no line 0"],
    [["--line", "other.ts:1", "--comment", "x"], "has no other.ts"],
    [["--line", "top", "--comment", "x"], "needs a line's number"],
    [["--line", "1"], "needs words"],
    [["--deduct", "1"], "needs words"],
    [["--comment", "x", "--deduct", "nope=1"], "There is no part nope"],
    [["--comment", "x", "--deduct", "style=4"], "Style costs at most 3"],
    [["--use", "x"], "No reusable comment"],
  ];
  for (const [flags, cause] of refusals)
    expect(await room.adjust(1, ...flags)).toMatch(new RegExp(`^Refused.*${cause}`));
  expect(readdirSync(room.out).filter((name) => /comments|decisions/.test(name))).toEqual([]);
});

test("a change of words or cost reaches all who have it, says whose marks moved, and can be undone", async () => {
  const room = await withBothCharged();
  const said = await room.amend("one loop", "--comment", "Use one loop.", "--deduct", "style=2");
  expect(said).toMatch(/Marks that moved \(2\):\n {2}1 Ada Ng: 11 .* -> 10 .*a TA's decision/);
  expect(room.upload()).toEqual([10, 10]);
  expect(room.result(2).comments).toEqual(["Use one loop. (2 off style)"]);
  await room.amend("one loop", "--undo");
  expect(room.upload()).toEqual([11, 11]);
  await room.amend("one loop", "--undo", "3");
  expect(room.upload()).toEqual([10, 10]);
  expect(await room.list()).toMatch(/^1\. \w{6} "Use one loop." \(2 off style, 2 students\)/);
});

test("a deduction is charged once, comes off what a TA set, and stops at 0 and at style's cap", async () => {
  const room = await withBothCharged();
  await room.adjust(1, "--line", "1", "--use", "one loop");
  expect(room.result(1)).toMatchObject({ total: 11, lineComments: { length: 2 } });
  expect(await room.adjust(1, "--part", "numMines=0.5")).toContain("still takes 1 off numMines");
  expect(room.result(1).parts.find(({ id }) => id === "numMines").earned).toBe(0);
  expect(await room.adjust(2, "--comment", "Count in one loop.", "--keep")).toMatch(/^Refused.*at another cost/);
  await room.adjust(2, "--style", "-2");
  await room.adjust(2, "--comment", "Hard to read.", "--deduct", "2");
  expect(room.result(2)).toMatchObject({ style: -3, total: 8 });
  expect(room.read("reports", "2.md")).toContain("A TA took 1 off style, which is all that was left to take of 2");
});

test("after a new file a comment follows its line or stands apart, and its deduction goes stale", async () => {
  const room = await withBothCharged();
  await room.handIn(`// New.\n${RIGHT}`);
  expect(room.result(1).lineComments).toEqual([{ line: LINE + 1, message: "Count in one loop. (1 off numMines)" }]);
  expect(room.upload()).toEqual([NaN, 11]);
  await room.adjust(1, "--ok");
  expect(room.upload()).toEqual([11, 11]);
  await room.handIn(RIGHT.replace(CODE, `${CODE} // Mended.`));
  expect(room.result(1).lineComments).toMatchObject([{ apart: { code: CODE } }]);
  expect(room.read("reports", "1.md")).toContain(`when your TA read it:\n\n\`\`\`ts\n${CODE}\n`);
  expect(room.read("reports", "1.html")).not.toContain('<p class="ta">');
});

test("a cost that is added later is not charged unseen on work that has changed", async () => {
  const room = copy();
  await room.adjust(1, "--comment", "Count in one loop.", "--keep");
  await room.handIn(`// New.\n${RIGHT}`);
  expect(room.upload()).toEqual([12, 12]);
  await room.adjust(1, "--ok");
  expect(await room.amend("one loop", "--deduct", "1")).toContain("left out of the upload: 1.");
});

test.each([
  ["lost", (path) => rmSync(path)],
  ["cut", (path) => writeFileSync(path, "{")],
  ["edited", (path) => writeFileSync(path, readFileSync(path, "utf8").replace(/"points": \d/, '"points": 3'))],
])("a comment's file that is %s holds those who have it, until it is given again", async (_, spoil) => {
  const whole = await withBothCharged();
  await whole.amend("one loop", "--deduct", "numMines=2");
  const id = (await whole.list()).slice(3, 9);
  for (const at of [0, 1]) {
    const room = copy(whole);
    spoil(room.files()[at]);
    expect(await room.grade()).toContain("is gone or damaged");
    expect(room.upload()).toEqual([NaN, NaN]);
    await room.amend(id, "--comment", "Again.", "--deduct", "numMines=2");
    expect(room.upload()).toEqual([10, 10]);
  }
});

test("two copies of the folder merge file by file, and two costs for one comment wait for a third", async () => {
  const one = await withBothCharged();
  const [other, third] = [copy(one), copy(one)];
  const takeIn = async (from) => {
    cpSync(join(from.out, "comments"), join(one.out, "comments"), { recursive: true });
    return one.grade();
  };
  await one.amend("one loop", "--deduct", "style=2");
  await other.amend("one loop", "--comment", "Use one loop.");
  await takeIn(other);
  expect(one.result(2).comments).toEqual(["Use one loop. (2 off style)"]);
  await third.amend("one loop", "--deduct", "style=3");
  expect(await takeIn(third)).toContain("without seeing the other's");
  expect(one.upload()).toEqual([NaN, NaN]);
  await one.amend("one loop", "--deduct", "style=3");
  expect(one.upload()).toEqual([9, 9]);
});

test("a comment on a written answer comes off its level, whichever came first, and goes stale with the answer alone", async () => {
  const room = essayClass({ "ada/lab.ts": LAB, "ada/design.md": "I doubled it.\nIt was easy.\n" });
  await room.grade("download");
  await room.adjust("ada", "--line", "design.md:2", "--comment", "Say why.", "--deduct", "design=1");
  expect(room.upload()).toEqual({});
  await room.adjust("ada", "--part", "design=Clear", "--part", "tidy=Neat");
  expect(room.upload()).toEqual({ ada: 9 });
  expect(room.read("reports/ada.md")).toMatch(
    /Your answer: design.md[^]*It was easy.\n +\^ Your TA: Say why. \(1 off design\)/,
  );
  room.write("download/ada/lab.ts", `${LAB}\n`);
  await room.grade("download");
  await room.adjust("ada", "--part", "tidy=Neat");
  expect(room.upload()).toEqual({ ada: 9 });
  room.write("download/ada/design.md", "I doubled it, since that was asked for.\n");
  await room.grade("download");
  await room.adjust("ada", "--part", "design=Clear");
  expect(room.read("upload/left-out.csv")).toContain("A decision is stale: design.md has changed");
});
