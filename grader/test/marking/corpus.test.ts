import { expect, test } from "vitest";
import { grading, lost } from "../support/grading.ts";
import { projectFile } from "../support/run.ts";

const read = (file) => projectFile("grader", "test", "data", "corpus", file);
const graders = {};

test.each(JSON.parse(read("marks.json")))("$file gets $letter", async ({ file, ...marks }) => {
  const [assignment] = file.split("/");
  const result = (graders[assignment] ??= await grading(assignment)).grade(read(file));
  const charged = [...new Set(result.findings.filter(({ cost }) => cost > 0).map(({ rule }) => rule))];
  expect({ letter: result.letter, lost: lost(result), charged, flagged: result.review.length > 0 }).toEqual(marks);
});
