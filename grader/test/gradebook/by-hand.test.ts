import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { CODE, COURSE, essayClass, PROMPT, STARTER, YAML } from "../support/essay.ts";
import { refusalsOf } from "../support/small-course.ts";

const ANSWER = "It doubles, <b>plainly</b>.\n";
const YAML_PATH = "fixtures/lab/assignment.yaml";
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

test("a student is held until every part is marked, and each mark follows its own work and level", async () => {
  const lab = essayClass({ "ada/lab.ts": CODE, "ada/design.md": ANSWER, "bo/lab.ts": `${CODE}{` });
  expect((await lab.grade("download")).stdout).toContain("2 unmarked");
  expect(lab.read("grades.csv")).toContain("ada,ada,graded,,0,,,design is not yet marked. tidy is not yet marked.");
  expect(lab.read("upload/left-out.csv")).toContain("Still to be marked by hand: design and tidy");
  expect(lab.read("reports/ada.md")).toMatch(/No total yet[^]*not yet marked by hand\*\* \| \*\*– \/ 3/);

  await lab.adjust("ada", "--ok");
  await lab.adjust("ada", "--part", "design=repetitive");
  expect(lab.upload()).toEqual({});
  await lab.adjust("ada", "--part", "tidy=2");
  // To mark a part by hand is no look at the code that does not compile.
  await lab.adjust("bo", "--part", "design=0", "--part", "tidy=Messy");
  expect(lab.upload()).toEqual({ ada: 8.5 });
  expect(lab.read("reports/ada.md")).toContain("| **design** | **Repetitive** | **1.5 / 3** |");
  expect(lab.read("decisions/ada~design.yaml")).not.toContain("tidy");
  expect(lab.read("reports/ada.html")).toContain("&lt;b&gt;plainly");
  expect(lab.read("reports/bo.md")).toContain("was not handed in");
  expect((await lab.adjust("ada", "--part", "design=Great")).stderr).toContain("one of: Clear, Repetitive");

  const regrade = (from, to) => {
    lab.write(YAML_PATH, YAML.replace(from, to));
    return lab.grade();
  };
  expect((await regrade("Repetitive: 1.5", "Repetitive: 1")).stdout).toContain("fixtures changed (design 1.5 to 1)");
  expect(lab.upload()).toEqual({ ada: 8 });
  await regrade("Repetitive", "Wordy");
  expect(lab.read("upload/left-out.csv")).toMatch(/ada.*Repetitive.*which the rubric does not have/);
  await regrade(/points: 5([^]*)points: 2/, "points: 4$1points: 3");
  expect(lab.read("upload/left-out.csv")).toContain("tidy 2 out of 2, and the rubric has it out of 3");
  await regrade("tidy:", "form:");
  expect(lab.read("upload/left-out.csv")).toContain("marks tidy by hand, and the rubric has no such part");
  await regrade("{ n: 7 }", "{ n: 7 } }, { given: { n: 8 }");
  expect(lab.upload()).toEqual({ ada: 8.5 });

  lab.write("download/ada/lab.ts", STARTER);
  await lab.grade("download");
  expect(lab.result("ada").review).toEqual([expect.stringContaining("The mark for tidy is stale")]);
  await lab.adjust("ada", "--ok");
  expect(lab.upload()).toEqual({ ada: 3.5 });
  lab.write("download/ada/design.md", "Other words.");
  await lab.grade("download");
  expect(lab.result("ada").review).toEqual([expect.stringContaining("design.md has changed")]);
  await lab.adjust("ada", "--part", "design=Clear");
  expect(lab.upload()).toEqual({ ada: 5 });
  await lab.adjust("ada", "--undo");
  expect(lab.upload()).toEqual({});
});

test("an answer is found under the names that students give it, and never costs the code its marks", async () => {
  const shown = { text: ANSWER };
  const said = (words) => ({ problem: expect.stringContaining(words) });
  const rows = [
    ...["Design.MD", "design (1).md", "design.md.txt", "design.txt", "design", "my_design_v2.md", "README.md"].map(
      (name) => [{ [name]: ANSWER }, { name, ...shown }],
    ),
    [{ "design.md": PROMPT, "answers.txt": ANSWER }, shown],
    [{ "design.md": "Old.", "design-1.md": ANSWER, "design.pdf": "%PDF-1.4" }, shown],
    [{ "kit.zip": zipOf({ "lab/HANDOUT.md": "Write it.", "lab/design.md": ANSWER }) }, shown],
    [{ "design.md": Buffer.from("caf\xe9", "latin1") }, { text: "café" }],
    [{ "design.md": Buffer.from("\ufeffcafé\r\n", "utf16le") }, { text: "café\n" }],
    [{ "design.pdf": "%PDF-1.4" }, said("design.pdf is not Markdown or plain text")],
    [{ "design.md": "%PDF-1.4" }, said("not Markdown or plain text")],
    [{ "kit.zip": zipOf({ "design.md": PROMPT, "Essay.docx": "PK" }) }, said("Essay.docx is not Markdown")],
    [{ "design.md": "a".repeat(300_000) }, said("larger than the limit")],
    [{ "design.md": PROMPT, "README.md": "The kit." }, said("as it came with the assignment")],
    [{ "HANDOUT.md": "Write it." }, said("design.md was not handed in")],
  ];
  const files = rows.flatMap(([own], at) =>
    Object.entries({ "lab.ts": CODE, ...own }).map(([name, content]) => [`s${at}/${name}`, content]),
  );
  const lab = essayClass({ ...Object.fromEntries(files), "cy_lab.ts": CODE, "cy_design.md": ANSWER });
  await lab.grade("download");
  for (const [at, [, answer]] of rows.entries())
    expect(lab.result(`s${at}`), `row ${at}`).toMatchObject({ base: 5, total: null, review: [], answers: [answer] });
  expect(lab.result("cy")).toMatchObject({ base: 5, answers: [shown] });
});

test.each([
  ["D2L", (name, day) => `11-77 - Ada Ng - Mar ${day}, 2026 900 PM/${name}`],
  ["Canvas", (name, day) => `ngada_301_90${day}_${name}`],
  ["Moodle", (name) => `Ada Ng_301_assignsubmission_file/${name}`],
  ["Blackboard", (name, day) => `A1_ada_attempt_2026-03-0${day}-13-00-00_${name}`],
])("an answer that is handed in by itself comes through %s", async (_, pathOf) => {
  const lab = essayClass({ [pathOf("lab.ts", 5)]: CODE, [pathOf("design-1.md", 6)]: ANSWER });
  await lab.grade("download");
  const [id] = lab.read("grades.csv").split("\n")[1].split(",");
  expect(lab.result(id)).toMatchObject({ base: 5, review: [], answers: [{ text: ANSWER }] });
});

test("a late answer is as late as code would be, and an absent student's zero needs no marking", async () => {
  const at = (name, day) => `${name.length}-77 - ${name} - Mar ${day}, 2026 900 PM`;
  const roster = "id,name\nada,Ada Ng\nbo,Bo Li\numa,Uma Shah\ncy,Cyrus Wolfe";
  const lab = essayClass(
    {
      [`${at("Ada Ng", 7)}/lab.ts`]: CODE,
      [`${at("Ada Ng", 8)}/design.md`]: ANSWER,
      [`${at("Bo Li", 7)}/design.md`]: ANSWER,
      [`${at("Uma Shah", 9)}/lab.ts`]: CODE,
    },
    { ...COURSE, "roster.csv": roster },
  );
  await lab.grade("download", "--roster", "roster.csv", "--due", "2026-03-07", "--zero-missing");
  expect(lab.result("ada").answers).toEqual([{ file: "design.md", problem: "design.md was not handed in on time." }]);
  expect((await lab.adjust("uma", "--part", "design=Clear")).stderr).toContain("Give an extension first");
  // An answer's marks must not pass for the whole mark of someone whose code was not found.
  await lab.adjust("bo", "--part", "design=Clear", "--part", "tidy=0");
  expect(lab.upload()).toEqual({ cy: 0, uma: 0 });
  await lab.adjust("bo", "--part", "twice=0");
  expect(lab.upload().bo).toBe(3);

  lab.write(YAML_PATH, `${YAML}late: { penaltyPerDay: 1 }\n`);
  await lab.grade();
  await lab.adjust("ada", "--part", "design=Clear", "--part", "tidy=Neat");
  expect(lab.upload().ada).toBe(9);
  await lab.adjust("ada", "--part", "design=0");
  expect(lab.read("upload/left-out.csv")).toMatch(/ada.*has other work for design, and could earn up to 7/);
});

test.each([
  ["only an answer", "file: design.md", { "starter/lab/design.md": PROMPT }, { "ada.md": ANSWER, "bo.pdf": "%PDF-" }],
  ["only code", "", { "starter/lab/lab.ts": STARTER }, { "ada.ts": CODE, "bo.ts": `${CODE}let x = {` }],
])("an assignment may be all by hand, with %s", async (_, file, starter, download) => {
  const yaml = `parts:\n  all:\n    points: 12\n    manual: true\n    levels: { Good: 10 }\n    ${file}\n`;
  const lab = essayClass(download, {
    [YAML_PATH]: yaml,
    "starter/lab/HANDOUT.md": "twice, design.md",
    "reference/.keep": "",
    ...starter,
  });
  expect(await lab.grade("download")).toMatchObject({ status: 0, stdout: expect.stringContaining("2 unmarked") });
  await lab.adjust("ada", "--part", "all=Good");
  await lab.adjust("bo", "--part", "all=3");
  expect(lab.upload()).toEqual({ ada: 10, bo: 3 });
  expect(await lab.dozen("verify", "lab")).toMatchObject({ status: 0 });
});

test("check shows no total, and verify proves the machine's parts", async () => {
  const { dozen } = essayClass({});
  const checked = await dozen("check", "lab", "reference/lab/lab.ts");
  expect(checked).toMatchObject({ status: 0, stdout: expect.stringMatching(/HAND +design +-\/3[^]*No total yet/) });
  expect(await dozen("verify", "lab")).toMatchObject({ status: 0, stdout: expect.stringContaining("the 5 points") });
});

test.each([
  ["Clear: 3", "Clear: 4", 'so "Clear" cannot give 4'],
  ["Clear: 3", "2: 3", "would be taken for points"],
  ["design.md", "design.pdf", "ends in .md or .txt"],
  ["design.md", "other.ts", "Students do not hand in other.ts"],
  ["[twice]", "[twise]", "Did you mean twice?"],
  ["    manual: true\n", "", "manual"],
  ["points: 3", "points: 4", "add up to 11"],
])("%j changed to %j is refused", async (from, to, words) => {
  const texts = Object.entries({ ...COURSE, [YAML_PATH]: YAML.replace(from, to) });
  const files = Object.fromEntries(texts.map(([path, text]) => [path.replace("/lab/", "/"), text]));
  expect(await refusalsOf(files)).toEqual([expect.stringContaining(words)]);
});
