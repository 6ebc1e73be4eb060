import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openSuite } from "../../apps/cli/course.ts";
import { Grader } from "../../hosts/node/grader.ts";
import { lost as lostIn, partOf } from "../support/grading.ts";
import { withoutThreads } from "../support/in-process.ts";
import { projectFile, ROOT } from "../support/run.ts";

// `lost` gives what each part earns where that is not all of its points. `charged` lists the style rules that cost.
// `told` has words of the known fault's sentence that a part is given.
const IN_TYPESCRIPT = [
  { name: "ada-ng", total: 12 },
  { name: "bruno-costa", total: 12 },
  { name: "chloe-martin", total: 12 },
  { name: "dev-patel", total: 12 },
  { name: "elif-kaya", total: 12 },
  { name: "farid-haddad", total: 12, lost: { isMine: 0.5 } },
  { name: "grace-liu", total: 10, lost: { createBoard: 1.25, hasWon: 0.75 } },
  { name: "hugo-berg", total: 11, lost: { numMines: 2 } },
  { name: "imani-reid", total: 10, lost: { reveal: 1.25 } },
  { name: "jonas-weber", total: 9, lost: { createBoard: 0.25, numMines: 2, isVisible: 0.75 } },
  { name: "keiko-sato", total: 10, lost: { reveal: 1 } },
  { name: "liam-doyle", total: 10, charged: ["no-globals", "code-in-functions"] },
  { name: "maya-cohen", total: 11, charged: ["header-comment", "no-nested-functions"] },
  { name: "noor-rahman", total: 10, lost: { reveal: 1 } },
  { name: "oscar-lind", total: 9, lost: { numMines: 0 }, flagged: true },
  { name: "priya-nair", total: 4, lost: { numMines: 0, hasWon: 0, reveal: 0 } },
  {
    name: "quinn-avery",
    total: 0,
    lost: { createBoard: 0, isMine: 0, numMines: 0, isVisible: 0, hasWon: 0, reveal: 0 },
  },
  { name: "rosa-marin", total: 12 },
  { name: "sam-tran", total: 12 },
  { name: "tomas-novak", total: 10, lost: { hasWon: 0 } },
];

const IN_PYTHON = [
  { name: "amara-diallo", total: 12 },
  { name: "ben-ortiz", total: 11, lost: { numMines: 2 }, told: { numMines: "index -1" } },
  { name: "carmen-silva", total: 11, lost: { createBoard: 1 }, told: { createBoard: "the same list" } },
  { name: "daniel-kim", total: 11, lost: { isMine: 0 }, told: { isMine: "Printing" } },
  { name: "esther-mbeki", total: 10, lost: { hasWon: 0 }, flagged: true },
  { name: "felix-wagner", total: 10, charged: ["no-globals", "code-in-functions"] },
  {
    name: "gita-rao",
    total: 9,
    lost: { createBoard: 0.25, isVisible: 0 },
    told: { createBoard: "randint", isVisible: "None" },
  },
  {
    name: "henry-walsh",
    total: 6,
    lost: { createBoard: 1.25, hasWon: 0, reveal: 0 },
    told: { createBoard: "too few" },
  },
];

describe.each([
  { language: "typescript", folder: "minesweeper", ending: ".ts", samples: IN_TYPESCRIPT },
  { language: "python", folder: "minesweeper-python", ending: ".py", samples: IN_PYTHON },
])("the class in $language", ({ language, folder, ending, samples }) => {
  let grader;
  beforeAll(async () => {
    grader = new Grader(await openSuite(ROOT, "minesweeper", { language }), { jobs: 1 });
  });
  afterAll(() => grader?.close());

  test("every sample has a row", () => {
    const files = readdirSync(join(ROOT, "samples", folder)).filter((file) => file.endsWith(ending));
    expect(files.toSorted()).toEqual(samples.map(({ name }) => name + ending));
  });

  test.each(samples)(
    "$name gets $total",
    async ({ name, total, lost = {}, told = {}, charged = [], flagged = false }) => {
      const bytes = Buffer.from(projectFile("samples", folder, name + ending));
      const result = await withoutThreads(() => grader.grade({ name: `minesweeper${ending}`, bytes }));
      expect({
        total: result.total,
        lost: lostIn(result),
        charged: result.findings.filter(({ cost }) => cost > 0).map(({ rule }) => rule),
        flagged: result.review.length > 0,
      }).toEqual({ total, lost, charged, flagged });
      for (const [id, words] of Object.entries(told)) expect(partOf(result, id).diagnosis).toContain(words);
    },
  );
});
