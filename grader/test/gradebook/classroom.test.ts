// GitHub Classroom's repositories, and the files of times and of extensions.
import { beforeAll, describe, expect, test } from "vitest";
import { classroom, d2lFolder, d2lRoster, DUE, saved, snapshot, sums, zipOf } from "../support/lms.ts";
import { scratch } from "../support/run.ts";

let first;
beforeAll(() => void (first = classroom()));

const [FULL, EIGHT, FOUR] = [sums(), sums({ next: "return n;" }), sums({ twice: "return n;" })];
const file = (kind, ...rows) => [`--${kind}`, saved(`${kind}.csv`, rows.join("\n"))];
const LMS = file("roster", d2lRoster(["Ada Ng", "Bo Li", "Cy Roy"].map((name, at) => [301 + at, ...name.split(" ")])));

describe("GitHub Classroom", () => {
  const HEADER = '"identifier","github_username","github_id","name"';
  // One login ends another, and the profiles' names are no help.
  const ROSTER = [HEADER, "301,Ada-Ng,1,Cy Roy", "302,ng,2,", "303,,,"];
  const clones = (texts) =>
    scratch(
      Object.fromEntries(
        Object.entries(texts).flatMap(([name, text]) => [
          [`lab-1-submissions/lab-1-${name}/sums.ts`, text],
          [`lab-1-submissions/lab-1-${name}/.git/sums.ts`, FOUR],
          [`lab-1-submissions/lab-1-${name}/node_modules/old/sums.ts`, FOUR],
        ]),
      ),
    );
  const grades = (...rows) =>
    file(
      "times",
      "assignment_name,github_username,roster_identifier,student_repository_name,submission_timestamp,group_name",
      ...rows.map((row) => `Lab 1,${row}`),
    );

  test.each([
    ["its own roster", file("roster", ...ROSTER)],
    ["its roster alone", file("classroom", ...ROSTER)],
    ["an LMS's roster", [...LMS, ...file("classroom", HEADER, "u301,Ada-Ng,1,Cy Roy", '"Li, Bo",ng,2,')]],
  ])("repositories are matched through %s, and a login that it lacks is nobody's", async (_, rosters) => {
    const room = first.another();
    const run = await room.grade(clones({ "ada-ng": FULL, NG: EIGHT, "cy-ng": FULL }), ...rosters, ...DUE);
    expect(room.marks()).toEqual({ 301: 12, 302: 8 });
    expect(room.leftOut()["lab-1-cy-ng"]).toContain('Nobody on the roster has the GitHub login or the team "cy-ng"');
    expect(run.stderr).toContain("The deadline could not be checked");
  });

  test("its grades file gives the owners and the times, in UTC, and dates no later clone", async () => {
    const room = first.another();
    const rows = ["Ada-Ng,301,lab-1-Ada-Ng,2026-03-08 06:59:30 UTC,", "ng,302,lab-1-ng,2026-03-08 07:00:30 UTC,"];
    const times = grades(...rows, "cy,303,lab-1-cy,,");
    await room.grade(clones({ "Ada-Ng": EIGHT, ng: EIGHT, cy: FULL }), ...LMS, ...times, ...DUE, "--zero-missing");
    expect(room.marks()).toEqual({ 301: 8, 302: 0 });
    expect(room.leftOut()[303]).toContain("times.csv has no time for this version");

    await room.grade(clones({ "Ada-Ng": FULL, ng: EIGHT }), ...times);
    expect(room.marks()).toEqual({ 302: 0 });
    await room.grade(...grades(rows[0].replace("03-08", "03-09"), rows[1].replace("07:00", "06:00")));
    expect(room.marks()).toEqual({ 301: 8, 302: 8 });
  });

  test.each([
    [
      "roster",
      file("classroom", `${HEADER},group_name`, "301,ada,1,,Night Owls", "302,bo,2,,Night Owls", "303,cy,3,,Cy"),
    ],
    [
      "grades file",
      grades(
        ...["ada,301", "bo,302"].map((who) => `${who},lab-1-night-owls,2026-03-07 12:00:00 UTC,Night Owls`),
        "cy,303,lab-1-cy,2026-03-07 12:00:00 UTC,Cy",
      ),
    ],
  ])("a team's repository marks the members that its %s gives", async (_, list) => {
    const room = first.another();
    await room.grade(clones({ "night-owls": EIGHT, cy: FULL }), ...LMS, ...list, ...DUE);
    expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 12 });
    await room.adjust("bo", "--part", "next=1");
    expect(room.marks()).toEqual({ 301: 9, 302: 9, 303: 12 });
  });

  test("so does one whose team is in a file of groups, but not one whose name only ends alike", async () => {
    const room = first.another();
    const groups = file("groups", "group,student", "Night Owls,301", "Night Owls,302", "Cats,303");
    await room.grade(clones({ "night-owls": EIGHT, "wild-cats": FULL }), ...LMS, ...groups);
    expect(room.marks()).toEqual({ 301: 8, 302: 8 });
  });
});

test("a plain folder is timed by a file, and a row that names nobody is told of", async () => {
  const room = first.another();
  const work = scratch({ "301.ts": FULL, "302.ts": FULL, "303.ts": FULL });
  const times = file(
    "times",
    "student,submitted",
    "Ada Ng,2026-03-07 23:59",
    "0302,8 March 2026 0:01",
    "330,2026-03-07 9:00",
  );
  expect((await room.grade(work, ...LMS, ...times, ...DUE)).stderr).toContain('times.csv, row 4: "330" is nobody');
  expect(room.totals()).toMatchObject({ 302: "late" });
  expect(room.marks()).toEqual({ 301: 12 });
});

describe("extensions", () => {
  const extensions = (...rows) => file("extensions", "student,due", ...rows);
  async function graded(...args) {
    const room = first.another();
    const uploads = {
      [`${d2lFolder(1, "Ada Ng", "Mar 9, 2026 141 PM")}/sums.ts`]: FULL,
      [`${d2lFolder(3, "Cy Roy", "Mar 12, 2026 141 PM")}/sums.ts`]: FULL,
    };
    await room.grade(saved("download.zip", await zipOf(uploads)), ...LMS, ...DUE, "--zero-missing", ...args);
    return room;
  }

  test("one member's is the group's, and a TA's own comes first, whichever was given last", async () => {
    const room = await graded(...extensions("302,2026-03-09"), ...file("groups", "group,student", "A,301", "A,302"));
    expect(room.marks()).toEqual({ 301: 12, 302: 12, 303: 0 });
    expect(room.text("reports/301.md")).toContain("moved your deadline to 2026");
    await room.adjust("303", "--due", "2026-03-12");
    await room.grade(...extensions("302,2026-03-09", "303,2026-03-10"));
    expect(room.marks()).toEqual({ 301: 12, 302: 12, 303: 12 });
    await room.adjust("303", "--undo");
    expect(room.marks()).toEqual({ 301: 12, 302: 12, 303: 0 });
  });

  test("a mistyped, dropped or early row lowers no mark unheld", async () => {
    const room = await graded(...extensions("301,2026-03-09"));
    for (const row of ["301,2026-03-08", "302,2026-03-09"]) {
      const run = await room.grade(...extensions(row));
      expect(room.leftOut()[301]).toContain("The mark was 12");
      expect(run.stderr.includes("extensions of Ada Ng were in the last file")).toBe(row.startsWith("302"));
    }
    const { stderr } = await room.grade(...extensions("301,2026-03-09", "303,2026-02-12", "302,2027-03-09"));
    expect(room.marks()).toEqual({ 301: 12 });
    expect(room.leftOut()[303]).toContain("extensions.csv, row 3");
    expect(stderr).toContain("row 4: 2027-03-09 is 367 days after");
  });

  test.each([
    [["310,2026-03-09"], 'row 2: "310" is nobody'],
    [["301,2026-03-09", "Ada Ng,2026-03-10"], "row 3: Ada Ng has two deadlines"],
  ])("%j is refused, and changes nothing", async (rows, message) => {
    const room = await graded(...extensions("301,2026-03-09"));
    const before = snapshot(room.out);
    expect(await room.tryGrade(...extensions(...rows))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(snapshot(room.out)).toEqual(before);
  });
});
