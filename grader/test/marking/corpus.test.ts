import { expect } from "vitest";
import { marksIn, openSubmission } from "../support/corpus.ts";
import { lost } from "../support/grading.ts";
import { sweep } from "../support/long.ts";

const HANDFUL = /^minesweeper\/.*(latin1|main-input|shared-rows|tabs-and-spaces|whole-program)/;
const [inTypeScript, inPython] = [marksIn("typescript"), marksIn("python")];
const rows = [...inTypeScript, ...inPython];
const share = [...inTypeScript.filter((_, at) => at % 3 === 0), ...inPython.filter(({ file }) => HANDFUL.test(file))];

sweep(rows, ...share.map((row) => rows.indexOf(row)))("$file gets $letter", async ({ file, ...marks }) => {
  const { grade, text } = await openSubmission(file);
  const result = grade(text);
  const charged = [...new Set(result.findings.filter(({ cost }) => cost > 0).map(({ rule }) => rule))];
  expect({ letter: result.letter, lost: lost(result), charged, flagged: result.review.length > 0 }).toEqual(marks);
});
