import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classroom, d2lFolder, d2lRoster, DUE, saved, sums, unzip, zipOf } from "../support/lms.ts";
import { longTest } from "../support/long.ts";
import { dozen, scratch } from "../support/run.ts";

const [TWELVE, EIGHT, FOUR] = [sums(), sums({ next: "return n;" }), sums({ twice: "return n;" })];

async function gradeDownload(room, files, roster, ...flags) {
  const download = saved("download.zip", await zipOf(files));
  return room.grade(download, "--roster", saved("export.csv", roster), ...DUE, ...flags);
}
const feedback = (room) => unzip(join(room.out, "upload", "feedback.zip"));

test("D2L, from its download to its upload", async () => {
  const room = classroom();
  const counts = d2lFolder(1, "Ada Ng", "Mar 7, 2026 1159 PM");
  const files = {
    "index.html": "<html>",
    [`${d2lFolder(1, "Ada Ng")}/sums.ts`]: FOUR,
    [`${counts}/a1.zip`]: await zipOf({ "a1/sums.ts": TWELVE }),
    [`${d2lFolder(2, "Zoë Li")} - Sums (1).ts`]: EIGHT,
    [`${d2lFolder(3, "Cy Roy", "Mar 8, 2026 1200 AM")}/sums.ts`]: TWELVE,
    [`${d2lFolder(4, "Eve Stranger")}/sums.ts`]: TWELVE,
  };
  const roster = d2lRoster([
    [301, "Ada", "Ng"],
    [302, "Zoë", "Li"],
    [303, "Cy", "Roy"],
    [304, "Di", "Wu"],
  ]);
  const { stdout } = await gradeDownload(room, files, roster);

  expect(stdout).toContain("a D2L download with 5 uploads");
  expect(stdout).toMatch(/In D2L, import grades.csv.*\n.*Add Feedback Files/);
  expect(room.totals()).toEqual({ 301: "12", 302: "8", 303: "late", 304: "missing", 4: "12" });
  expect(room.text("upload/grades.csv")).toBe(
    "\uFEFFOrgDefinedId,Username,A1 Points Grade <Numeric MaxPoints:12 Weight:5>,End-of-Line Indicator\r\n" +
      "#301,#u301,12,#\r\n#302,#u302,8,#\r\n",
  );
  expect(await feedback(room)).toEqual({
    [`${counts}/feedback.html`]: room.text("reports/301.html"),
    [`${d2lFolder(2, "Zoë Li")} - feedback.html`]: room.text("reports/302.html"),
  });
  expect(room.text("upload/left-out.csv")).toMatch(/303,.*after the deadline.*\n304,.*\n4,.*matches nobody/);

  await room.grade("--zero-missing");
  expect(room.uploaded()).toEqual({ 301: "12", 302: "8", 303: "0" });
  await room.adjust("Eve Stranger", "--ok");
  expect(room.uploaded()).toEqual({ 301: "12", 302: "8", 303: "0", 304: "0" });
});

test("Canvas, from its download to its upload", async () => {
  const room = classroom();
  const roster = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (17),A1 (5521),Current Score
    Points Possible,,,,,5.00,12.00,(read only)
"Ng, Ada",48213,30012345,ang7,L01,4.00,,80
"Li, Bo",48214,30012346,bli,L02,3.00,7.00,60
"Roy, Cy",48215,30012347,croy,L02,3.00,EX,60
"Student, Test",99,,4be1,L01,,,
`;
  const files = { "ngada_48213_900_sums.ts": FOUR, "libo_LATE_48214_901_sums.ts": TWELVE };
  await gradeDownload(room, files, roster, "--item", "A1", "--zero-missing");
  await room.grade(saved("second.zip", await zipOf({ "ngada_48213_955_sums-1.ts": EIGHT })));

  expect(room.text("upload/grades.csv").split("\r\n")).toEqual([
    "Student,ID,SIS User ID,SIS Login ID,Section,A1 (5521)",
    '"Ng, Ada",48213,30012345,ang7,L01,8',
    '"Li, Bo",48214,30012346,bli,L02,0',
    "",
  ]);
  expect(room.text("changes.csv")).toContain('48213,Ada Ng,4,8,4,"another file counts (twice 0 to 8, next 4 to 0)"');
  const reports = await feedback(room);
  expect(Object.keys(reports)).toEqual(["ngada_48213_955_feedback.txt", "libo_LATE_48214_901_feedback.txt"]);
  expect(reports["ngada_48213_955_feedback.txt"]).toMatch(/^\/\/ # Sums: Ada Ng/);
});

test("Moodle, from its download to its upload", async () => {
  const room = classroom();
  const header =
    "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade),Feedback comments";
  const row = (who, grade, day) =>
    `${who},Submitted for grading,${grade},12.00,"${day} March 2026, 11:59 PM",-,- see me`;
  const [ada, bo] = ["Participant 7,Ada Ng", "Participant 8,Bo Li"];
  const files = { "Ada Ng_7_assignsubmission_file/sums.ts": EIGHT, "Bo Li_8_assignsubmission_file_sums.ts": TWELVE };
  await gradeDownload(room, files, [header, row(ada, "", "Saturday, 7"), row(bo, "", "Sunday, 8")].join("\n"));

  expect(room.totals()).toEqual({ 7: "8", 8: "late" });
  expect(room.text("upload/grades.csv")).toBe(`${header}\r\n${row(ada, 8, "Saturday, 7")}\r\n`);
  expect(Object.keys(await feedback(room))).toEqual(["Ada Ng_7_assignsubmission_file/feedback.html"]);

  // Moodle keeps only the newest upload and its time. The one that was on time still counts.
  const again = { ...files, "Ada Ng_7_assignsubmission_file/sums.ts": TWELVE };
  await gradeDownload(room, again, [header, row(ada, "", "Monday, 9"), row(bo, "", "Sunday, 8")].join("\n"));
  expect(room.totals()).toEqual({ 7: "8", 8: "late" });
});

test("Blackboard, from its download to its upload", async () => {
  const room = classroom();
  const line = (...cells) => `${cells.map((cell) => `"${cell}"`).join("\t")}\r\n`;
  const who = ["Last Name", "First Name", "Username", "Student ID", "Last Access", "Availability"];
  const [item, ada] = ["A1 [Total Pts: 12 Score] |664617", ["Ng", "Zoë", "z_ng", "30012345", "", "Yes"]];
  const roster =
    line(...who, "Quiz [Total Pts: 5] |1", item, "Feedback to Learner") + line(...ada, 4, "Needs Grading", "");
  const files = {
    "A1_z_ng_attempt_2026-03-07-23-59-04.txt": "Name: Zoë Ng (z_ng)\nAssignment: A1\n",
    "A1_z_ng_attempt_2026-03-07-23-59-04_sums.ts": EIGHT,
    "A1_z_ng_attempt_2026-03-08-00-00-04_sums.ts": TWELVE,
  };
  await gradeDownload(room, files, Buffer.from(`\uFEFF${roster}`, "utf16le"), "--item", "A1");

  expect(readFileSync(join(room.out, "upload", "grades.csv"), "utf16le")).toBe(
    `\uFEFF${line(...who, item, "Feedback to Learner")}${line(...ada, 8, "Sums: twice 8, next 0, style 0")}`,
  );
  expect(existsSync(join(room.out, "upload", "feedback.zip"))).toBe(false);
});

test("a plain folder: no file stops the batch, and everyone gets a row", async () => {
  const room = classroom();
  const folder = scratch({
    "ada.ts": TWELVE,
    "loop/sums.ts": sums({ next: "while (true) {}" }),
    "empty.ts": "",
    "binary.ts": Buffer.alloc(99),
    "nothing/.DS_Store": "",
  });
  const { stderr } = await room.grade(folder, ...DUE);

  expect(room.totals()).toEqual({
    ada: "12",
    binary: "unreadable",
    empty: "unreadable",
    loop: "8",
    nothing: "missing",
  });
  expect(room.result("loop").parts[1].checks[0].verdict).toBe("out-of-steps");
  expect(room.text("reports/empty.md")).toContain("is empty");
  expect(stderr).toContain("5/5");
  expect(stderr).toContain("The deadline could not be checked");
});

longTest("one endless loop among 200 files needs no watchdog, and there are 200 rows", async () => {
  const room = classroom();
  const files = Array.from({ length: 199 }, (_, n) => [`s${n}.ts`, TWELVE]);
  const folder = scratch({ ...Object.fromEntries(files), "loop.ts": sums({ next: "while (true) {}" }) });
  expect(await dozen(room.gradeArgs(folder), { env: room.env })).toMatchObject({ status: 0 });

  expect(Object.values(room.totals()).sort()).toEqual([...Array(199).fill("12"), "8"]);
  expect(room.result("loop").review).toEqual([]);
});
