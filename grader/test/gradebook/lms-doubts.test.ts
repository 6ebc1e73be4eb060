// Downloads in which an LMS's own ways could give somebody a wrong mark. Each holds right solutions only.
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { classroom, d2lRoster, readCsv, saved, sums, zipOf } from "../support/lms.ts";
import { scratch } from "../support/run.ts";

// One course for all, since building its suite takes longer than grading.
let room;
beforeAll(() => void (room = classroom()));

/** Grades with --zero-missing. `marks` has what is uploaded, by id, and `flags` each student's reasons for a look. */
async function grade(paths, roster, due = "2026-03-07T23:59") {
  const out = join(scratch(), "marks");
  const download = saved("download.zip", await zipOf(paths.map((path) => [path, sums()])));
  const options = ["--due", due, "--timezone", "UTC", "--zero-missing", "--out", out];
  const run = await room.grade(download, "--roster", saved("roster.csv", roster), ...options);
  const rows = readCsv(out, "grades.csv");
  const leftOut = readCsv(out, "upload", "left-out.csv").map(({ id }) => id);
  const sent = rows.filter(({ id }) => !leftOut.includes(id));
  const upload = readCsv(out, "upload", "grades.csv");
  expect(upload).toHaveLength(sent.length);
  return {
    ...run,
    upload,
    marks: Object.fromEntries(sent.map(({ id, total }) => [id, Number(total)])),
    flags: Object.fromEntries(rows.map(({ id, review }) => [id, review])),
  };
}

const NAMES = ["Ada Ng", "Bo Li", "Cy Roy", "Di Wu"];
const march = (day) => `${day} March 2026, 9:10 PM`;
const [SUBMITTED, NONE] = ["Submitted for grading", "No submission"];
const moodle = (name, id) => `${name}_${id}_assignsubmission_file/sums.ts`;
const csv = (rows) => rows.map((row) => row.map((cell) => `"${cell}"`).join()).join("\n");

/** Each row is a status, a date of submission, and the cells of the `optional` columns. The ids count from 1. */
function worksheet(rows, optional = [], isBlind = false) {
  const end = ["Grade", "Maximum grade", "Last modified (submission)", "Last modified (grade)"];
  const all = [
    ["Identifier", "Full name", "Status", ...optional, ...end],
    ...rows.map(([status, date, ...cells], at) => [
      `Participant ${at + 1}`,
      NAMES[at],
      status,
      ...cells,
      "",
      12,
      date,
      "-",
    ]),
  ];
  return csv(isBlind ? all.map((row) => row.toSpliced(1, 1)) : all);
}

function translated(status, date, comment = "") {
  return csv([
    ["Oznaka", "Puno ime", "Stanje", "Ocjena", "Najviše", "Izmjena (predaja)", "Izmjena (ocjena)", "Komentari"],
    ["Sudionik 1", "Ada Ng", status, "", "12,00", date, "-", comment],
  ]);
}

const canvas = (cell) =>
  `Student,ID,SIS Login ID,Section,A1 (5)\nPoints Possible,,,,12\n"Ng, Ada",1,a,L1,${cell}\n"Li, Bo",2,b,L1,${cell}\n`;

test("Moodle: work that the worksheet has and the download lacks is not given 0", async () => {
  const roster = worksheet([
    [SUBMITTED, march(7)],
    [SUBMITTED, march(7)],
    [NONE, "-"],
  ]);
  expect((await grade([moodle("Ada Ng", 1)], roster)).marks).toEqual({ 1: 12, 3: 0 });
});

test("Moodle: an extension and an override are honoured", async () => {
  const rows = [
    [`${SUBMITTED} - Extension granted until: ${march(10)}`, march(9), "7 March 2026, 11:59 PM"],
    [SUBMITTED, march(9), march(12)],
    [`${SUBMITTED} - 1 day 21 hours late`, march(9), "7 March 2026, 11:59 PM"],
  ];
  const paths = NAMES.slice(0, 3).map((name, at) => moodle(name, at + 1));
  expect((await grade(paths, worksheet(rows, ["Due date"]))).marks).toEqual({ 1: 12, 2: 12, 3: 0 });
});

test.each([false, true])(
  "Moodle: a group's work marks its members, and not the participant with its number (blind: %s)",
  async (isBlind) => {
    const rows = [
      [SUBMITTED, march(7), "Owls"],
      [SUBMITTED, march(7), "Owls"],
      [NONE, "-", "Foxes"],
    ];
    const { marks } = await grade([moodle("Owls", 3)], worksheet(rows, ["Group"], isBlind));
    expect(marks).toEqual({ 1: 12, 2: 12, 3: 0 });
  },
);

test("Moodle: a Croatian October is on time, and the comment goes back as it was", async () => {
  const roster = translated("Predano", "srijeda, 7. listopada 2026., 21:10", "- nema zaglavlja");
  const { upload, flags } = await grade([moodle("Ada Ng", 1)], roster, "2026-10-10");
  expect(upload).toMatchObject([{ Ocjena: "12", Komentari: "- nema zaglavlja" }]);
  expect(flags).toEqual({ 1: "" });
});

test("Moodle: a translated draft is flagged", async () => {
  const { flags } = await grade([moodle("Ada Ng", 1)], translated("Nacrt (nije predano)", "7. ožujka 2026., 21:10"));
  expect(flags[1]).toMatch(/draft/i);
});

test("Moodle: the TA is told of a scale, and of the option that a second upload needs", async () => {
  const roster = worksheet([[SUBMITTED, march(7)]])
    .replace("Maximum grade", "Scale")
    .replace('"12"', '"F\nA"');
  const { stdout, stderr } = await grade([moodle("Ada Ng", 1)], roster);
  expect(stderr).toContain("graded on a scale");
  expect(stdout).toContain('tick "Allow updating records');
});

test("Canvas: a group's other members are not given 0", async () => {
  expect((await grade(["owls_1_90_sums.ts"], canvas(""))).marks).toEqual({ 1: 12 });
});

test.each(["N/A", ""])("Canvas: anonymous work gives nobody 0, where the export's cells are '%s'", async (cell) => {
  const { marks, stdout } = await grade(["anon_aB3xZ_90_sums.ts"], canvas(cell));
  expect(marks).toEqual({});
  expect(stdout).toContain("Turn anonymous grading off");
});

const D2L = d2lRoster([
  [301, "Ada", "Ng"],
  [302, "Bo", "Li"],
]);

test("D2L: a name with no space before its dash is matched and timed", async () => {
  const paths = ["1-77 - Ada Ng- Mar 7, 2026 1110 PM - sums.ts", "2-77 - Bo Li- Mar 9, 2026 211 PM - sums.ts"];
  expect((await grade(paths, D2L)).marks).toEqual({ 301: 12, 302: 0 });
});

test("D2L: a group's other members are not given 0", async () => {
  expect((await grade(["9-77 - Owls - Ada Ng - Mar 7, 2026 141 PM/sums.ts"], D2L)).marks).toEqual({ 301: 12 });
});

test("Blackboard: Needs Grading is not given 0", async () => {
  const roster =
    "Username,Availability,A1 [Total Pts: 12] |5\nang,Yes,Needs Grading\nbli,Yes,Needs Grading\ncroy,Yes,\n";
  expect((await grade(["A1_ang_attempt_2026-03-07-21-10-00_sums.ts"], roster)).marks).toEqual({ ang: 12, croy: 0 });
});
