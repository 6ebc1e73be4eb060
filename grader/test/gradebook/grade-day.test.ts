// A TA's day. The tests share one grading folder, and follow on from each other.
import { appendFileSync, cpSync, existsSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dozenHere } from "../support/in-process.ts";
import {
  classroom,
  d2lFolder,
  d2lRoster,
  DUE,
  readCsv,
  saved,
  snapshot,
  sums,
  sumsFixtures,
  unzip,
  zipOf,
} from "../support/lms.ts";
import { dozen, scratch } from "../support/run.ts";

const room = classroom();
const { grade, adjust, uploaded, result, text } = room;
const changes = () => readCsv(room.out, "changes.csv").map(({ id, before, after }) => `${id} ${before} ${after}`);

const STORED = ["class.json", "submissions", "decisions", "memory.jsonl"];
const LATE = "Mar 9, 2026 900 AM";
const RIGHT_BELOW_TEN = sums({ twice: "return n > 9 ? n : n * 2;" });
const DOWNLOAD = {
  [`${d2lFolder(1, "Ada Ng")}/sums.ts`]: RIGHT_BELOW_TEN,
  [`${d2lFolder(2, "Bo Li")}/sums.ts`]: sums({ next: "return n;" }),
  [`${d2lFolder(2, "Bo Li", LATE)}/sums.ts`]: sums(),
  [`${d2lFolder(3, "Cy Roy", LATE)}/sums.ts`]: sums(),
  [`${d2lFolder(4, "Sam Lee")}/sums.ts`]: sums({ more: "let turns = 0;" }),
  [`${d2lFolder(6, "Di Wu")}/sums.ts`]: sums({ next: "return (n + ;" }),
  [`${d2lFolder(7, "Eve Oak")}/sums.ts`]: RIGHT_BELOW_TEN.replace("n > 9", "n > 8"),
};
const PEOPLE = ["Ada Ng", "Bo Li", "Cy Roy", "Sam Lee", "Sam Lee", "Di Wu", "Eve Oak"];
const ROSTER = saved("roster.csv", d2lRoster(PEOPLE.map((name, at) => [301 + at, ...name.split(" "), "L01"])));
const zip = saved("a1.zip", await zipOf(DOWNLOAD));

test("the first run publishes only what is safe", async () => {
  await grade(zip, "--roster", ROSTER, ...DUE, "--zero-missing");
  // Neither Sam Lee gets a zero while the work could be theirs, and nobody has seen the file that does not compile.
  expect(uploaded()).toEqual({ 301: "12", 302: "8", 303: "0", 307: "12" });
  expect(result(4).review).toEqual([expect.stringContaining("Sam Lee (304), Sam Lee (305)")]);
  expect(changes()).toEqual([]);
});

test("grading it again rewrites nothing", async () => {
  const written = () => Object.keys(snapshot(room.out)).map((path) => [path, statSync(join(room.out, path)).mtimeMs]);
  const before = written();
  expect((await grade(zip)).stderr).not.toContain("grading:");
  expect(written()).toEqual(before);
});

test("an extension takes effect at once, and can change which attempt counts", async () => {
  expect((await adjust("303", "--due", "2026-03-09")).stdout).toContain("0 F -> 12 A");
  await adjust("Bo Li", "--due", "2026-03-09T09:00");
  expect(uploaded()).toMatchObject({ 302: "12", 303: "12" });
  expect(changes()).toEqual(["302 8 12"]);
});

test("--is settles a namesake, and earlier decisions follow the work", async () => {
  await adjust("4", "--waive", "no-globals");
  await adjust("4", "--is", "304");
  expect((await adjust("304", "--is", "#305")).stderr).toContain("A TA gave this work to 304");
  expect(uploaded()).not.toHaveProperty("304");
  await adjust("304", "--ok");
  expect(uploaded()).toMatchObject({ 304: "0", 305: "12" });
  expect(result(305)).toMatchObject({ student: { id: "305", name: "Sam Lee" }, total: 12, machine: { total: 11 } });
  expect(readdirSync(join(room.out, "submissions"))).toEqual(["301", "302", "303", "305", "306", "307"]);
  expect(existsSync(join(room.out, "results", "4.json"))).toBe(false);
});

test("a look at a file that does not compile lets its mark out", async () => {
  expect(result(306).review).not.toEqual([]);
  await adjust("u306", "--part", "next=1,5", "--style", "-1", "--comment", "<b>Mind</b> the bracket.");
  expect([uploaded()[306], result(306).review]).toEqual(["9", []]);
  expect(text("reports/306.html")).toContain("&lt;b&gt;Mind&lt;/b&gt; the bracket.");
  const forStudents = { ...snapshot(join(room.out, "reports")), ...snapshot(join(room.out, "upload")) };
  expect(JSON.stringify(forStudents)).not.toContain("a private reason");
  expect(text("decisions/306.yaml")).toMatch(/who: .+\n +when: 20.+\n +why: a private reason/);
});

test("a hold keeps a mark and its report back until it is released", async () => {
  await adjust("301", "--hold");
  expect(uploaded()).not.toHaveProperty("301");
  expect(Object.keys(await unzip(join(room.out, "upload", "feedback.zip"))).join()).not.toContain("Ada Ng");
  await adjust("301", "--release");
  expect(uploaded()[301]).toBe("12");
});

test("TAs who save at the same moment lose nothing", async () => {
  const comments = ["one", "two", "three", "four"];
  const save = (comment) => dozen(["adjust", room.out, "307", "--why", "x", "--charge", "names", "--comment", comment]);
  expect(await Promise.all(comments.map(save))).toMatchObject(comments.map(() => ({ status: 0 })));
  expect(result(307).comments.toSorted()).toEqual(comments.toSorted());
});

test("a mended fixture lists whose marks moved; a decision that it overtakes stands, but must be confirmed", async () => {
  await adjust("307", "--part", "twice=6");
  const decisions = snapshot(join(room.out, "decisions"));
  writeFileSync(join(room.course, "fixtures", "sums", "assignment.yaml"), sumsFixtures({ twice: [2, 3, 50] }));
  const { stdout } = await grade();

  expect(stdout).toContain("301 Ada Ng: 12 A -> 4 D+, the assignment's fixtures changed (twice 8 to 0)");
  expect(changes()).toEqual(["301 12 4"]);
  expect(snapshot(join(room.out, "decisions"))).toEqual(decisions);
  expect(result(307)).toMatchObject({ total: 10, review: [expect.stringContaining("stale")] });
  expect(uploaded()).toEqual({ 301: "4", 302: "12", 303: "12", 304: "0", 305: "12", 306: "9" });
  await adjust("307", "--ok");
  expect(uploaded()[307]).toBe("10");
});

test("a second download loses nobody, and a new file makes a decision stale", async () => {
  await grade(saved("more.zip", await zipOf({ [`${d2lFolder(6, "Di Wu", "Mar 7, 2026 900 PM")}/sums.ts`]: sums() })));
  expect(result(306)).toMatchObject({ total: 9, review: [expect.stringContaining("the file has changed")] });
  expect(Object.keys(uploaded())).toEqual(["301", "302", "303", "304", "305", "307"]);
});

test("--file chooses another of a student's files", async () => {
  const [first] = readdirSync(join(room.out, "submissions", "302"));
  await adjust("302", "--file", `${first}/sums.ts`);
  expect(changes()).toEqual(["302 12 8"]);
  expect((await adjust("302", "--ok")).stdout).toContain("It is in the upload.");
});

test("a decision that is written by hand counts, and its remarks are kept", async () => {
  const path = join(room.out, "decisions", "303.yaml");
  appendFileSync(path, "  # agreed with the instructor\r\n  - { why: appeal, parts: { next: 2 } }\r\n");
  await adjust("303", "--comment", "See me.");
  expect(uploaded()[303]).toBe("10");
  expect(text("decisions/303.yaml")).toContain("# agreed with the instructor");
});

test("an entry that is copied into another student's file counts there", async () => {
  const copied = text("decisions/301.yaml").replace("hold: false", "hold: true");
  const path = join(room.out, "decisions", "304.yaml");
  const original = text("decisions/304.yaml");
  writeFileSync(path, original + copied.split("decisions:\n")[1]);
  await grade();
  expect(Object.keys(uploaded())).toEqual(["301", "302", "303", "305", "307"]);
  writeFileSync(path, original);
  await adjust("304", "--ok");
});

test("the stored data alone gives the whole folder back", async () => {
  await grade();
  const before = snapshot(room.out);
  const derived = readdirSync(room.out).filter((name) => !STORED.includes(name));
  for (const name of derived) rmSync(join(room.out, name), { recursive: true });
  await grade("--jobs", "2");
  const shown = (files) => Object.entries(files).filter(([path]) => !path.startsWith(".dozen"));
  expect(Object.fromEntries(shown(snapshot(room.out)))).toEqual(Object.fromEntries(shown(before)));
});

test("another TA can decide in a copy of the folder, without the course", async () => {
  const elsewhere = scratch();
  cpSync(room.out, join(elsewhere, "copy"), { recursive: true });
  renameSync(join(room.course, "fixtures"), join(room.course, "moved"));
  const { status } = await dozenHere(["adjust", "copy", "306", "--why", "checked", "--ok"], { cwd: elsewhere });
  expect(status).toBe(0);
  expect(readCsv(elsewhere, "copy", "upload", "grades.csv")).toHaveLength(7);
  expect((await dozenHere(["grade", "sums", "--out", "copy"], { cwd: elsewhere })).stderr).toContain(
    "Give it with --course",
  );
});
