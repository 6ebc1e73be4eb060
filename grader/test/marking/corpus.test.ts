import { expect, test } from "vitest";
import { marksIn, openSubmission } from "../support/corpus.ts";
import { lost } from "../support/grading.ts";
import { LONG } from "../support/long.ts";

const HANDFUL = /^minesweeper\/.*(latin1|main-input|shared-rows|tabs-and-spaces|whole-program)/;
const rows = [...marksIn("typescript"), ...marksIn("python").filter(({ file }) => LONG || HANDFUL.test(file))];

test.each(rows)("$file gets $letter", async ({ file, ...marks }) => {
  const { grade, text } = await openSubmission(file);
  const result = grade(text);
  const charged = [...new Set(result.findings.filter(({ cost }) => cost > 0).map(({ rule }) => rule))];
  expect({ letter: result.letter, lost: lost(result), charged, flagged: result.review.length > 0 }).toEqual(marks);
});
