import { expect, test, vi } from "vitest";
import { quizCourse } from "../test/support/grading.ts";
import { buildSuite } from "./build/build.ts";
import { Oracle } from "./build/oracle.ts";
import { AssignmentFiles } from "./fixtures/files.ts";
import { Memo } from "./memo.ts";
import { testMutants } from "./verify/mutation.ts";
import { prove } from "./verify/proofs.ts";

const YAML = "fixtures/quiz/assignment.yaml";
const build = (edits, memo?) => buildSuite(AssignmentFiles.read(quizCourse(edits), "quiz"), undefined, memo);
const weakened = [
  ["marks: [5], passMark: 5", "marks: [6], passMark: 5"],
  ["marks: [4, 5, 9]", "marks: [4, 6, 9]"],
  ["          - { generate: marksAndPassMark, count: 20, seed: 1, hidden: true }\n", ""],
];
const first = new Memo();
const original = await build({}, first);
testMutants(original, () => {});

test.each([
  ["a title and a weight", { [YAML]: [["weight: 2 #", "weight: 3 #"]] }, []],
  ["a written case", { [YAML]: [["marks: [7] }, returns: 7", "marks: [8] }, returns: 8"]] }, ["average"]],
  ["a seed", { [YAML]: [["count: 20, seed: 1", "count: 20, seed: 9"]] }, ["countPassing"]],
  ["a fault", { "fixtures/quiz/faults/countPassing/above-only.ts": [["> passMark", "< passMark"]] }, []],
  ["a limit", { [YAML]: [["format: 1", "limits: { minSteps: 99000 }"]] }, ["countPassing", "average", "printBars"]],
  [
    "a generator",
    { "fixtures/quiz/generators.ts": [["Math.random()", "(1 - Math.random()) % 1"]] },
    ["countPassing", "average", "printBars"],
  ],
])("after an edit of %s, only what it touches is built, and the suite is as if all were", async (_, edits, parts) => {
  const spy = vi.spyOn(Oracle.prototype, "expectation");
  const { suite } = await build(edits, new Memo(first.used));
  const rebuilt = new Set(spy.mock.calls.map(([target]) => target.plan.id));
  spy.mockRestore();
  expect([...rebuilt]).toEqual(parts);
  expect(suite.version).not.toBe(original.suite.version);
  expect(suite).toEqual((await build(edits)).suite);
});

test("a thread that works from the end makes the same suite, and its partner need not do what it is told", async () => {
  const told = [];
  const fromTheEnd = { fromTheEnd: true, tell: (...entry) => told.push(entry), hear() {} };
  const spy = vi.spyOn(Oracle.prototype, "expectation");
  const backwards = await build({}, new Memo(new Map(), new Map(), fromTheEnd));
  expect([...new Set(spy.mock.calls.map(([{ plan }]) => plan.id))]).toEqual(["printBars", "average", "countPassing"]);
  spy.mockClear();
  const helped = await build({}, new Memo(new Map(), new Map(), { tell() {}, hear: () => told.shift() }));
  expect(spy).not.toHaveBeenCalled();
  spy.mockRestore();
  for (const { suite } of [backwards, helped]) expect(JSON.stringify(suite)).toBe(JSON.stringify(original.suite));
});

test("a case that became wrong is still refused", async () => {
  const building = build({ [YAML]: [["returns: 7", "returns: 8"]] }, new Memo(first.used));
  await expect(building).rejects.toThrow(/The reference returns 7, where the case says 8/);
});

test.each([
  [
    "a fault is mended",
    /passes every check/,
    { "fixtures/quiz/faults/countPassing/above-only.ts": [["> passMark", ">= passMark"]] },
  ],
  ["the cases that caught a fault go", /passes every check/, { [YAML]: weakened }],
  [
    "a check becomes too strict",
    /average fails the check/,
    {
      [YAML]: [
        ["tolerance: 0.000001", "tolerance: 0"],
        ["[1, 0, 0] }, returns: 0.3333333", "[3] }, returns: 3"],
      ],
    },
  ],
])("after a sound proof %s, and that is found as it would be afresh", async (_, problem, edits) => {
  const proof = (changes, memo) =>
    prove(AssignmentFiles.read(quizCourse(changes), "quiz"), "typescript", () => {}, memo);
  expect((await proof({}, first)).sound).toBe(true);
  const again = await proof(edits, new Memo(first.used));
  expect(JSON.stringify(again)).toMatch(problem);
  expect(again).toEqual(await proof(edits));
});

test("a mutant that was caught survives once its cases have gone", async () => {
  const { survivors } = testMutants(await build({ [YAML]: weakened }, new Memo(first.used)), () => {});
  expect(survivors).toMatchObject([{ change: "`>=` became `>`" }]);
});
