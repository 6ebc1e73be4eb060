import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { grading } from "../support/grading.ts";
import { longTest, sweep } from "../support/long.ts";
import { projectFile, ROOT } from "../support/run.ts";

const { grade } = await grading("solver");

// Model-written from the handout, and model-labelled. `lost` is what each part loses.
const SUBMISSIONS = [
  { name: "eight-ifs", letter: "A", lost: {} },
  { name: "string-keys", letter: "A+", lost: {} },
  { name: "bonus-deleted", letter: "A", lost: {} },
  { name: "bonus-by-averages", letter: "A", lost: {} },
  { name: "first-hidden-guess", letter: "A", lost: { nextMoves: 0.25 } },
  { name: "square-boards", letter: "A", lost: { neighbours: 0.5 } },
  { name: "flags-the-view", letter: "A-", lost: { singlePoint: 0.75 } },
  { name: "corner-returns-early", letter: "A-", lost: { cornerTile: 1 } },
  { name: "last-row-never-drawn", letter: "A-", lost: { randomTile: 1 } },
  { name: "compares-lists", letter: "A-", lost: { nextMoves: 1.5 } },
  { name: "global-list", letter: "B+", lost: { edgeTiles: 0.75 }, charged: ["no-globals"] },
  { name: "half-done", letter: "C-", lost: { singlePoint: 4, nextMoves: 3 } },
];

sweep(
  SUBMISSIONS,
  1,
  5,
  10,
)("$name gets $letter", async ({ name, letter, lost, charged = [] }) => {
  const result = grade(projectFile("grader/test/data/solver", `${name}.ts`));
  const short = result.parts.filter((part) => part.earned < part.points);
  expect(Object.fromEntries(short.map((part) => [part.id, part.points - part.earned]))).toEqual(lost);
  expect(result.findings.filter((finding) => finding.cost > 0).map((finding) => finding.rule)).toEqual(charged);
  expect(result.letter).toBe(letter);
});

longTest("the reference and the other right solutions get A+, without even advice", async () => {
  const solutions = readdirSync(join(ROOT, "fixtures/solver/solutions"));
  for (const path of ["reference/solver/solver.ts", ...solutions.map((name) => `fixtures/solver/solutions/${name}`)]) {
    expect(grade(projectFile(path)), path).toMatchObject({ letter: "A+", findings: [] });
  }
});
