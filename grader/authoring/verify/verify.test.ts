import { expect, test } from "vitest";
import { renderVerification } from "../../../reports/terminal/verification.ts";
import { quizCourse } from "../../test/support/grading.ts";
import { AssignmentFiles } from "../fixtures/files.ts";
import { prove } from "./proofs.ts";
import { verify } from "./verify.ts";
import { memo, withoutThreads } from "../../test/support/in-process.ts";

const YAML = "fixtures/quiz/assignment.yaml";
const REFERENCE = "reference/quiz/quiz.ts";
const SOLUTION = "fixtures/quiz/solutions/array-methods.ts";
const FAULT = "fixtures/quiz/faults/countPassing/other.ts";
const filesOf = (edits) => AssignmentFiles.read(quizCourse(edits), "quiz");
const verifyQuiz = (edits) => withoutThreads(() => verify(filesOf(edits)));
const countPassing = (body) =>
  `// A mistake.\nexport function countPassing(marks: number[], passMark: number): number { ${body} }`;

test.each([
  [
    "a written answer that is wrong",
    { [YAML]: [["returns: 7", "returns: 8"]] },
    "The reference returns 7, where the case says 8",
  ],
  [
    "a part with no written answer",
    {
      [YAML]: [
        ["points: 4", "points: 3"],
        [
          "parts:",
          "parts:\n  one: { points: 1, checks: { all: { title: t, cases: [{ given: { n: 1 } }, { given: { n: 2 } }] } } }",
        ],
      ],
      "starter/quiz/quiz.ts": [
        ["// TODO: replace", "export function one(n: number): number { return 0; }\n// TODO: replace"],
      ],
      [REFERENCE]: [
        ["// Returns how", "// Returns n.\nexport function one(n: number): number { return n; }\n// Returns how"],
      ],
    },
    "one has no case with a written answer",
  ],
  [
    "a function that the handout lacks",
    { "starter/quiz/HANDOUT.md": "countPassing and printBars" },
    "never names average",
  ],
  [
    "a function that the reference lacks",
    { [REFERENCE]: [["function average", "function mean"]] },
    "does not export average",
  ],
  [
    "a stub with no part",
    {
      "starter/quiz/quiz.ts": [["// TODO: replace", "export function one(): number { return 0; }\n// TODO: replace"]],
      [REFERENCE]: [["// Returns how", "// Returns 1.\nexport function one(): number { return 1; }\n// Returns how"]],
    },
    "No part grades one",
  ],
  [
    "a reference with a finding",
    { [REFERENCE]: [["// Returns how", "let calls = 0;\n// Returns how"]] },
    "turn no-globals off",
  ],
  [
    "a solution that is wrong",
    { [SOLUTION]: [["mark >= passMark", "mark > passMark"]] },
    'countPassing fails the check "boundary"',
  ],
  [
    "a solution that is close to the limit",
    {
      [YAML]: [["format: 1", "limits: { minSteps: 20000, stepFactor: 1 }"]],
      [SOLUTION]: [["return marks.filter", "for (let i = 0; i < 1e4; i++);\n  return marks.filter"]],
    },
    "ran for too long",
  ],
  [
    "a starter with a finding",
    { "starter/quiz/quiz.ts": [["// TODO: replace", "let calls = 0;\ncalls++;\n// TODO: replace"]] },
    "This has a finding",
  ],
  [
    "a fault that loses nothing",
    { [FAULT]: countPassing("return marks.filter((m) => m >= passMark).length;") },
    "passes every check",
  ],
  [
    "a fault that costs another part",
    { [FAULT]: `${countPassing("return 7;")}\nexport function average() { return 7; }` },
    "also costs average",
  ],
  [
    "two faults that answer alike",
    { [FAULT]: countPassing("return marks.filter((m) => passMark < m).length;") },
    "tells them apart",
  ],
  [
    "a fault that only hidden cases catch",
    { [FAULT]: countPassing("return marks.slice(0, 3).filter((m) => m >= passMark).length;") },
    "fails no visible case",
  ],
  ["a fault with no sentence", { [FAULT]: "export function countPassing() { return 7; }" }, "has no sentence"],
])("%s is unsound", async (_, edits, message) => {
  const { sound, proofs } = await prove(filesOf(edits), "typescript", () => {}, memo);
  expect(sound).toBe(false);
  expect(proofs.flatMap(({ problems }) => problems.map((each) => each.message))).toContainEqual(
    expect.stringContaining(message),
  );
});

/** With these edits no case has a mark that equals the pass mark. */
const WEAKENED = [
  ["marks: [5], passMark: 5", "marks: [6], passMark: 5"],
  ["marks: [4, 5, 9]", "marks: [4, 6, 9]"],
  ["          - { generate: marksAndPassMark, count: 20, seed: 1, hidden: true }\n", "PASTE"],
];

test("a wrong mutant with full marks is reported with a case, which closes the gap once it is pasted", async () => {
  const before = await verifyQuiz({ [YAML]: [...WEAKENED, ["PASTE", ""]] });
  expect(before.sound).toBe(false);
  expect(before.mutants.survivors).toMatchObject([
    { part: "countPassing", change: "`>=` became `>`", file: REFERENCE },
  ]);

  const pasted = before.mutants.survivors[0].case.replace(/^(?=.)/gm, " ".repeat(10));
  expect(await verifyQuiz({ [YAML]: [...WEAKENED, ["PASTE", pasted]] })).toMatchObject({
    sound: true,
    mutants: { survivors: [] },
  });
});

test("a gap in a part with no generator and no allows is untested, and what to add finds it", async () => {
  const weakened = [...WEAKENED, ["PASTE", ""]];
  const bare = await verifyQuiz({ [YAML]: [...weakened, ["allows: allowedArguments", ""]] });
  const gap = { part: "countPassing", change: "`>=` became `>`" };
  expect(bare.mutants.untested).toContainEqual(expect.objectContaining({ ...gap, add: ["generate", "allows"] }));
  expect(bare.mutants.probablyEquivalent.filter(({ within }) => within === "countPassing")).toEqual([]);
  const screen = renderVerification(bare, { width: 500, colour: false });
  expect(screen).toMatch(/Untested.*countPassing[^]*generate: .*allows: /);
  expect(screen).not.toMatch(/is sound|No wrong mutant/);

  expect((await verifyQuiz({ [YAML]: weakened })).mutants).toMatchObject({ survivors: [gap], untested: [] });
});

test("a mutant that is never wrong is probably equivalent, and one that only hidden cases catch is counted", async () => {
  const { sound, mutants } = await verifyQuiz({
    [REFERENCE]: [["mark >= passMark", "mark >= passMark && marks.length > 0"]],
    [YAML]: [["throws: no marks }", "throws: no marks, hidden: true }"]],
    "fixtures/quiz/faults/average/never-throws.ts": "// Too much.\nexport function average() { return 11; }",
  });
  expect(sound).toBe(true);
  expect(mutants.probablyEquivalent).toContainEqual(expect.objectContaining({ within: "countPassing" }));
  expect(mutants.onlyHidden).toBeGreaterThan(0);
});
