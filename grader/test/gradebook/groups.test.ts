// One piece of work marks every member of a group.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { classroom, d2lFolder, d2lRoster, DUE, readCsv, saved, snapshot, sums, unzip, zipOf } from "../support/lms.ts";
import { scratch } from "../support/run.ts";

let first;
beforeAll(() => void (first = classroom()));

const PEOPLE = [
  [301, "Ada", "Ng"],
  [302, "Bo", "Li"],
  [303, "Cy", "Roy"],
  [304, "Di", "Wu"],
];
const PAIRS = "group,student\nOwls,301\nOwls,Bo Li\nFoxes,u303\nFoxes,304\n";
const [FULL, EIGHT, FOUR] = [sums(), sums({ next: "return n;" }), sums({ twice: "return n;" })];
const LATE = "Mar 9, 2026 141 PM";
const from = (at, time) => `${d2lFolder(11 + at, `${PEOPLE[at][1]} ${PEOPLE[at][2]}`, time)}/sums.ts`;
const download = async (files) => saved("download.zip", await zipOf(files));
const groups = (text) => ["--groups", saved("groups.csv", text)];

async function graded(files, args = groups(PAIRS), roster = d2lRoster(PEOPLE)) {
  const room = first.another();
  const run = await room.grade(await download(files), "--roster", saved("roster.csv", roster), ...DUE, ...args);
  return { ...room, ...run };
}

describe("from a file", () => {
  test("each member gets the mark, the row and the report, and a group with no work gets 0", async () => {
    const room = await graded({ [from(0)]: EIGHT }, [...groups(PAIRS), "--zero-missing"]);
    expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 0, 304: 0 });
    expect(room.text("reports/302.md")).toContain("Group work by Ada Ng and Bo Li");
    const feedback = await unzip(join(room.out, "upload", "feedback.zip"));
    expect(Object.values(feedback)).toEqual([room.text("reports/301.html"), room.text("reports/302.html")]);
    expect(room.stderr).toContain("D2L has no upload from Bo Li");
    await room.grade();
    expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 0, 304: 0 });
  });

  test("a decision and its undo are for the group, unless --only is given", async () => {
    const room = await graded({ [from(0)]: EIGHT });
    expect((await room.adjust("302", "--part", "next=2")).stdout).toContain("Also for 301 Ada Ng: 10");
    expect(room.marks()).toEqual({ 301: 10, 302: 10 });
    await room.adjust("302", "--part", "twice=1", "--comment", "You did not take part.", "--only");
    expect(room.marks()).toEqual({ 301: 10, 302: 3 });
    expect(Object.values(await unzip(join(room.out, "upload", "feedback.zip"))).join()).not.toContain("take part");
    await room.adjust("302", "--undo");
    await room.adjust("301", "--undo", "--only");
    expect(room.marks()).toEqual({ 301: 8, 302: 10 });
    await room.adjust("301", "--undo", "2");
    await room.adjust("301", "--undo");
    expect(room.marks()).toEqual({ 301: 8, 302: 8 });
  });

  test("the same work twice is not held, and is no similar pair, though another group's copy is", async () => {
    const room = await graded({ [from(0)]: EIGHT, [from(1, LATE)]: EIGHT.replaceAll("\n", "\r\n"), [from(3)]: EIGHT });
    expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 8, 304: 8 });
    expect(JSON.parse(room.text("similarity.json"))).toMatchObject([{ a: "301", b: "304" }]);
  });

  test("different work is held until a TA chooses or confirms, and setting points does neither", async () => {
    const room = await graded({ [from(0)]: FULL, [from(1, "Mar 7, 2026 241 PM")]: EIGHT });
    expect(room.marks()).toEqual({});
    await room.adjust("301", "--part", "twice=8");
    expect(room.marks()).toEqual({});
    await room.adjust("301", "--undo");
    const [bos, adas] = room.leftOut()[302].match(/\S+sums\.ts/g);
    await room.adjust("302", "--ok");
    expect(room.marks()).toEqual({ 301: 8, 302: 8 });
    await room.adjust("302", "--file", adas);
    expect(room.marks()).toEqual({ 301: 12, 302: 12 });
    await room.adjust("302", "--file", bos, "--only", "--ok");
    expect(room.marks()).toEqual({ 301: 12, 302: 8 });
    expect(JSON.parse(room.text("similarity.json"))).toEqual([]);
  });

  test("a partner's different file is held under any name", async () => {
    const room = await graded({ [from(0)]: FULL, [from(1).replace("sums", "mine")]: EIGHT });
    expect(room.leftOut()[301]).toContain("different work");
  });

  test("a mistyped group gives nobody 0", async () => {
    const room = await graded({ [from(0)]: FULL, [from(2)]: FULL }, [
      ...groups(PAIRS.replace("Owls,Bo", "Owl,Bo").replace("Foxes,304", "foxes.,304")),
      "--zero-missing",
    ]);
    expect(room.marks()).toEqual({ 301: 12, 303: 12, 304: 12 });
    expect(room.leftOut()[302]).toContain('Nobody else is in their group, "Owl"');
  });

  test("late work is late for all, and an extension is for all unless --only is given", async () => {
    const room = await graded({ [from(0, LATE)]: FULL }, [...groups(PAIRS), "--zero-missing"]);
    expect(room.marks()).toMatchObject({ 301: 0, 302: 0 });
    await room.adjust("302", "--due", "2026-03-10", "--only");
    expect(room.marks()).toMatchObject({ 301: 0, 302: 12 });
    await room.adjust("302", "--due", "2026-03-10");
    expect(room.marks()).toMatchObject({ 301: 12, 302: 12 });
  });

  test("a newer file lowers everybody's mark, but a move to another group lowers nobody's unheld", async () => {
    const room = await graded({ [from(0)]: FULL, [from(2)]: FOUR });
    await room.grade(await download({ [from(0, "Mar 7, 2026 341 PM")]: EIGHT }));
    expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 4, 304: 4 });
    await room.grade(...groups(PAIRS.replace("Owls,Bo", "Foxes,Bo")));
    expect(room.marks()).toEqual({ 301: 8, 303: 4, 304: 4 });
    await room.grade("--no-groups", "--zero-missing");
    expect(room.marks()).toEqual({ 301: 8, 303: 4 });
    await room.grade(...groups(PAIRS));
    expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 4, 304: 4 });
  });

  test("a new partner is held by a decision on work that both of the old partners handed in", async () => {
    const room = await graded({ [from(1)]: EIGHT, [from(2)]: EIGHT }, groups("group,student\nOwls,302\nOwls,303\n"));
    await room.adjust("302", "--part", "next=1");
    await room.grade(...groups(PAIRS));
    expect(Object.keys(room.marks())).not.toContain("301");
    expect(Object.keys(room.marks())).not.toContain("304");
  });

  test("a change of groups holds whoever has a decision too many or too few", async () => {
    const room = await graded({ [from(0)]: EIGHT, [from(2)]: `${EIGHT}\n// By Cy.\n` });
    await room.adjust("301", "--comment", "Well named.");
    await room.grade(...groups("group,student\nOwls,301\nOwls,304\nFoxes,303\nFoxes,302\n"));
    expect(room.leftOut()).toEqual({
      302: expect.stringContaining("no longer theirs"),
      304: expect.stringContaining("for Ada Ng bears on their work too"),
    });
    await room.adjust("301", "--undo");
    expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 8, 304: 8 });
    expect(room.text("reports/302.md")).not.toContain("Well named");
  });

  test("a decision from before the groups, or one written by hand, holds the members who lack it", async () => {
    const room = await graded({ [from(0)]: EIGHT, [from(2)]: EIGHT }, []);
    await room.adjust("301", "--part", "next=2");
    const written = (more) => `format: 1\ndecisions:\n  - { why: read it, parts: { next: 1 }${more} }\n`;
    writeFileSync(join(room.out, "decisions", "303.yaml"), written(""));
    await room.grade(...groups(PAIRS));
    expect(room.marks()).toEqual({ 301: 10, 303: 9 });
    await room.adjust("302", "--part", "next=2");
    writeFileSync(join(room.out, "decisions", "303.yaml"), written(", only: true"));
    await room.grade();
    expect(room.marks()).toEqual({ 301: 10, 302: 10, 303: 9, 304: 8 });
  });

  test("work that may be one member's keeps a 0 from all, and is theirs once a TA says so", async () => {
    const files = { [`${d2lFolder(12, "Robert Li")}/sums.ts`]: FULL, [from(2)]: FULL };
    const room = await graded(files, [...groups(PAIRS), "--zero-missing"]);
    await room.adjust("12", "--ok");
    expect(room.marks()).toEqual({ 303: 12, 304: 12 });
    await room.adjust("12", "--is", "302");
    expect(room.marks()).toEqual({ 301: 12, 302: 12, 303: 12, 304: 12 });
  });

  test("a member stays one when the roster changes their id, and one who leaves the course is only told of", async () => {
    const room = await graded({ [from(0)]: FULL, [from(2)]: FULL });
    const roster = saved("roster.csv", d2lRoster([PEOPLE[0], PEOPLE[2], [404, "Di", "Wu"]]));
    expect((await room.grade("--roster", roster)).stderr).toContain('groups.csv, row 3: "Bo Li" is nobody');
    expect(room.marks()).toEqual({ 301: 12, 303: 12, 404: 12 });
  });

  test("a folder may bear the group's name, and there need be no roster", async () => {
    const room = first.another();
    const work = scratch({ "owls/sums.ts": FULL, "cy/sums.ts": EIGHT });
    await room.grade(work, ...groups("group,student\nOwls,ada\nOwls,bo\nFoxes,Cy\nFoxes,di\n"));
    expect(room.marks()).toEqual({ ada: 12, bo: 12, cy: 8, di: 8 });
  });

  test.each([
    [`${PAIRS}\nFoxes,Ada Ng\n`, 'groups.csv, row 7: Ada Ng is in two groups: "Foxes" here, and "Owls" in row 2'],
    [PAIRS.replace("Bo Li", "Bob Li"), 'groups.csv, row 3: "Bob Li" is nobody in this class. The nearest: Bo Li (302)'],
    ["group,id,name\nOwls,301,Bo Li\n", "row 2: it could mean Ada Ng (301), Bo Li (302)"],
  ])("a bad file is refused, and changes nothing: %#", async (text, message) => {
    const room = await graded({ [from(0)]: FULL });
    const before = snapshot(room.out);
    const run = await room.tryGrade(await download({ [from(2)]: FULL }), ...groups(text));
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(snapshot(room.out)).toEqual(before);
  });
});

describe("from the LMS", () => {
  const withColumn = (heading, cells) =>
    d2lRoster(PEOPLE.map((person, at) => [...person, cells[at]])).replace("Section", heading);
  const TEAMS = ["Owls", "Owls", "Foxes", "Foxes"];
  const owls = (name, time) => `${d2lFolder(9, `Owls - ${name}`, time)}/sums.ts`;

  test("D2L: the roster's column has any heading, and the group's last upload counts, whoever sent it", async () => {
    const files = { [owls("Ada Ng")]: FULL, [owls("Bo Li", "Mar 7, 2026 241 PM")]: EIGHT };
    const room = await graded(files, ["--zero-missing"], withColumn("A1 Pairs", TEAMS));
    expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 0, 304: 0 });
    expect(Object.keys(await unzip(join(room.out, "upload", "feedback.zip")))).toEqual(
      [301, 302].map((id) => `9-77105 - Owls - Bo Li - Mar 7, 2026 241 PM/feedback-${id}.html`),
    );
    // Without the column, only those who handed in are known to be members.
    expect((await graded(files, ["--zero-missing"])).marks()).toEqual({ 301: 8, 302: 8 });
  });

  test("D2L: a section before each name is no group", async () => {
    const files = [0, 1].map((at) => [from(at).replace(" - ", " - L01 - "), [FULL, EIGHT][at]]);
    const room = await graded(files, [], withColumn("Section", Array(4).fill("L01")));
    expect(room.marks()).toEqual({ 301: 12, 302: 8 });
  });

  test("a Team column alone gives nobody another's mark, until it is given as the groups", async () => {
    const roster = withColumn("Team", TEAMS);
    const early = await graded({ [from(0)]: FULL }, [], roster);
    expect(early.marks()).toEqual({ 301: 12 });
    const again = await early.grade("--groups", saved("roster.csv", roster));
    expect(early.marks()).toEqual({ 301: 12, 302: 12 });
    expect(again.stderr).not.toContain("everybody is marked alone");
    const room = await graded({ [from(0)]: FULL, [from(1)]: EIGHT, [from(2)]: FOUR, [from(3)]: FULL }, [], roster);
    expect(room.marks()).toEqual({ 301: 12, 302: 8, 303: 4, 304: 12 });
    expect(room.stderr).toContain("everybody is marked alone");
  });

  const worksheet = (names, day = 7) =>
    [
      "Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (submission),Last modified (grade)",
      ...PEOPLE.map(([id, given, family], at) => {
        const [status, time] = at < 2 ? ["Submitted for grading", `${day} March 2026 21:10`] : ["No submission", "-"];
        return `Participant ${id},${given} ${family},${status},${names[at]},,12,${time},-`;
      }),
    ].join("\n");

  test("Moodle: the worksheet has the members and the time, which outlasts a newer worksheet", async () => {
    const path = "Owls_303_assignsubmission_file/sums.ts";
    const room = await graded({ [path]: EIGHT }, ["--zero-missing"], worksheet(TEAMS));
    expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 0, 304: 0 });
    await room.grade(await download({ [path]: FULL }), "--roster", saved("roster.csv", worksheet(TEAMS, 9)));
    expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 0, 304: 0 });
    await room.adjust("Owls", "--due", "2026-03-09");
    expect(room.marks()).toEqual({ 301: 12, 302: 12, 303: 0, 304: 0 });
    expect(readCsv(room.out, "upload", "grades.csv").map(({ Grade }) => Grade)).toEqual(["12", "12", "0", "0"]);
  });

  test("Moodle: those who have no group are not one", async () => {
    const roster = worksheet(["Standardgruppe", "Standardgruppe", "Foxes", "Foxes"]);
    expect((await graded({ "Standardgruppe_assignsubmission_file/sums.ts": FULL }, [], roster)).marks()).toEqual({});
  });

  test("Moodle: a partner who uploaded nothing gets the report under their own number", async () => {
    const roster = worksheet(["", "", "", ""]);
    const room = await graded(
      { "Ada Ng_301_assignsubmission_file/sums.ts": FULL },
      groups(PAIRS.replace("u303", "303")),
      roster,
    );
    expect(Object.keys(await unzip(join(room.out, "upload", "feedback.zip")))).toEqual(
      ["Ada Ng_301", "Bo Li_302"].map((start) => `${start}_assignsubmission_file/feedback.html`),
    );
  });

  test("Canvas: its own file of groups gives the members, and a later upload may bear another's id", async () => {
    const rows = PEOPLE.map(([id, given, family]) => `"${family}, ${given}",${id},u${id},L1,`);
    const roster = ["Student,ID,SIS Login ID,Section,A1 (5)", ...rows].join("\n");
    const members = PEOPLE.map(([id, given, family], at) => `"${family}, ${given}",${id},,u${id},${TEAMS[at]},7`);
    const file = ["name,canvas_user_id,user_id,login_id,group_name,canvas_group_id", ...members].join("\n");
    const room = await graded({ "owls_301_90_sums.ts": FULL }, [...groups(file), "--zero-missing"], roster);
    await room.grade(await download({ "owls_302_91_sums-1.ts": EIGHT }));
    expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 0, 304: 0 });
    expect(Object.keys(await unzip(join(room.out, "upload", "feedback.zip")))).toEqual(
      [301, 302].map((id) => `owls_${id}_91_feedback.txt`),
    );
  });
});
