import { describe, expect, test } from "vitest";
import { grading, lost, quizCourse } from "../../test/support/grading.ts";
import { projectFile } from "../../test/support/run.ts";
import { buildSuite } from "./build.ts";
import { AssignmentFiles } from "../fixtures/files.ts";
import { forKit } from "../../core/model/for-kit.ts";
import { jsonSchema } from "../fixtures/schema.ts";

const YAML = "fixtures/quiz/assignment.yaml";
const build = (edits) => buildSuite(AssignmentFiles.read(quizCourse(edits), "quiz"));

/** Each mistake as "the text of its line | its message". */
async function mistakes(edits) {
  const files = AssignmentFiles.read(quizCourse(edits), "quiz");
  const { problems } = await buildSuite(files).catch((error) => error);
  const lineText = ({ file, line }) => files.all.find((each) => each.file === file)?.text.split("\n")[line - 1] ?? file;
  return problems.map((problem) => `${lineText(problem).trim()} | ${problem.message}`);
}

describe("mistakes", () => {
  test("are all reported in one run, each with its line and its mend", async () => {
    const found = await mistakes({
      [YAML]: [
        ["title: Quiz marks", 'title: Quiz marks\nlegend: { ".": 0 }\nrules: { no-global: 2, names: high }'],
        ["returns: 2 }", "retruns: 2 }"],
        ["marks: [5], passMark: 5", 'marks: [5], passMark: "5"'],
        ["marks: [7] }", "mark: [7] }"],
        ["marksAndPassMark", "marksAndPasMark"],
        [
          "- { given: { marks: [0] }, returns: 0 }",
          "- given:\n              marks: |\n                . .\n                . . .\n",
        ],
        ["returns: 1.5", "returns: 2"],
        ["  printBars:", "  printBar:"],
      ],
      "fixtures/quiz/generators.ts": [["return { marks: Array", "(null as any).length;\n  return { marks: Array"]],
    });
    expect(found).toEqual([
      expect.stringMatching(/^rules: .* \| "rules.names" cannot be "high": it takes a number or advice or off/),
      expect.stringMatching(/^rules: .* \| There is no key "no-global" here. Did you mean no-globals\?/),
      expect.stringMatching(/retruns: 2 } \| There is no key "retruns" here. Did you mean returns\?/),
      expect.stringMatching(/passMark: "5".* \| countPassing takes passMark as number, but this case gives "5"/),
      expect.stringMatching(
        /marksAndPasMark.* \| .* has no function "marksAndPasMark". Did you mean marksAndPassMark\?/,
      ),
      expect.stringMatching(/mark: \[7\].* \| average has no parameter "mark". Did you mean marks\?/),
      expect.stringMatching(/returns: 2 } \| The reference returns 1.5, where the case says 2/),
      expect.stringMatching(/^\. \. \. \| This row has 3 squares and the board's first has 2/),
      expect.stringMatching(/^printBar: \| .* exports no function "printBar".* Did you mean printBars\?/),
      expect.stringMatching(/^\(null as any\).length; \| someMarks threw TypeError/),
    ]);
  });

  test.each([
    ["broken YAML", [["title: Quiz marks", "title: [Quiz"]], "not valid YAML"],
    ["a newer format", [["format: 1", "format: 2"]], "needs a newer Dozen"],
    ["points that do not add up", [["points: 4", "points: 5"]], "add up to 13 points, not 12"],
    [
      "checks worth more than their part",
      [["weight: 2 #", "points: 9 #"]],
      "countPassing is worth 4, and its checks give 9",
    ],
    ["a missing title", [["title: counts the marks above the pass mark", ""]], '"title" is missing'],
    ["a missing argument", [["marks: [1], passMark: 5", "marks: [1]"]], 'countPassing needs "passMark"'],
    ["arguments that are not allowed", [["marks: [7] }, returns: 7", "marks: [70] }, returns: 70"]], "does not allow"],
    ["a judge that does not exist", [["weight: 2 #", "judge: fair #"]], 'has no function "fair"'],
    ["a scale in percent", [["format: 1", "scale: { A: 85, F: 0 }"]], "Nobody can earn A"],
    [
      "a number where a list is due",
      [["marks: [7] }", "marks: 7 }"]],
      "takes marks as number[], but this case gives 7",
    ],
    ["a scale with a gap", [["format: 1", "scale: { Pass: 6 }"]], "no letter for 0"],
  ])("%s", async (_, edit, message) => {
    expect(await mistakes({ [YAML]: edit })).toEqual([expect.stringContaining(message)]);
  });

  test("a part with only cases that a constant passes", async () => {
    const checks = "{ all: { title: t, cases: [{ given: { marks: [7] }, returns: 7 }] } }";
    const found = await mistakes({ [YAML]: `parts: { average: { points: 12, checks: ${checks} } }` });
    expect(found).toContainEqual(expect.stringContaining("passed by some constant answer"));
  });
});

test("points, costs, rules and the scale need only assignment.yaml", async () => {
  const settings = "outOf: 20\nrules: { no-globals: 2, function-comments: off }\nscale: { Pass: 10, Fail: 0 }";
  const { patched } = await grading(
    "quiz",
    quizCourse({
      [YAML]: [
        ["format: 1", settings],
        ["points: 4", "points: 12"],
      ],
    }),
  );
  const result = patched(
    "let total = 0;\nfunction helper() {}\nexport function countPassing(marks: number[], passMark: number): number { return marks.filter((m) => m > passMark).length; }",
  );
  expect(lost(result)).toEqual({ countPassing: 9 });
  expect(result).toMatchObject({ base: 17, style: -2, total: 15, letter: "Pass" });
});

test("a case may expect a tolerance, a thrown error and printed output", async () => {
  const { patched } = await grading("quiz", quizCourse());
  const average = (body) => lost(patched(`export function average(marks: number[]): number { ${body} }`));
  const mean = "marks.reduce((a, b) => a + b) / marks.length";
  expect(average(`if (!marks.length) throw "No marks!"; return ${mean} * (1 + 1e-9);`)).toEqual({});
  expect(average(`return ${mean};`)).toEqual({ average: 3 });
  expect(average(`if (!marks.length) throw new Error("no marks"); return ${mean} + 1e-3;`)).toEqual({ average: 0 });
  expect(lost(patched("export function printBars(marks: number[]): void { console.log(marks); }"))).toEqual({
    printBars: 0,
  });
});

test("scripts can call drivers, which call the student's functions", async () => {
  const course = quizCourse({
    "fixtures/quiz/drivers.ts":
      "declare function average(m: number[]): number;\nexport function twice(m: number[]) { return 2 * average(m); }",
    [YAML]: [
      [
        "- { given: { marks: [7] }, returns: 7 }",
        '- { given: { marks: [30, 40] }, script: "twice(marks);", returns: 70 }',
      ],
    ],
  });
  const { reference, grade } = await grading("quiz", course);
  expect(grade(reference).total).toBe(12);
  expect(lost(grade(reference.replace("total += mark", "total += Math.min(mark, 10)")))).toEqual({ average: 2 });
});

test("the version follows the cases, not the way the file was saved", async () => {
  const { suite } = await build();
  const original = projectFile("grader/authoring/scaffold/template/fixtures/example/assignment.yaml");
  const windows = Buffer.from(`\uFEFF${original.replaceAll("\n", "\r\n")}`, "utf16le");
  expect((await build({ [YAML]: windows })).suite.version).toBe(suite.version);
  expect((await build({ [YAML]: [["seed: 1", "seed: 9"]] })).suite.version).not.toBe(suite.version);
});

test("a kit's suite has nothing that is for staff", async () => {
  const { suite } = await build();
  const kit = JSON.stringify(forKit(suite));
  expect(kit).not.toMatch(/staff|seed|passing\+\+/);
  for (const { given } of suite.staff.hidden.countPassing.boundary) expect(kit).not.toContain(JSON.stringify(given));
});

test("the JSON Schema that editors read is the zod schema's", async () => {
  await expect(`${JSON.stringify(jsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../../fixtures/assignment.schema.json",
  );
});
