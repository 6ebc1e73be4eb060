// Random days of grading, held against a simple model. DOZEN_DAYS and DOZEN_SEED ask for more days, or other ones.
import fc from "fast-check";
import { expect } from "vitest";
import { actOutDays, IN_GROUPS } from "./act-out.ts";
import { randomTest } from "../support/long.ts";
import { gradeWith } from "../support/stand-in-grader.ts";
import { Grader } from "./fake-grader.ts";
import { BY_HAND } from "./hand-days.ts";

gradeWith(Grader);

const { DOZEN_DAYS, DOZEN_SEED = 1 } = process.env;
const DAYS = { short: Number(DOZEN_DAYS ?? 8), long: Number(DOZEN_DAYS ?? 40) };

randomTest("no day puts a wrong mark in the upload, or keeps a plain one out", DAYS, async (days) => {
  const details = await actOutDays({ numRuns: days, seed: Number(DOZEN_SEED) });
  expect(details.failed, fc.defaultReportMessage(details)).toBe(false);
});

randomTest("nor does a day in groups", DAYS, async (days) => {
  const details = await actOutDays({ numRuns: Math.ceil(days / 2), seed: Number(DOZEN_SEED) }, IN_GROUPS);
  expect(details.failed, fc.defaultReportMessage(details)).toBe(false);
});

randomTest("nor does a day of marking by hand", DAYS, async (days) => {
  const details = await actOutDays({ numRuns: Math.ceil(days / 2), seed: Number(DOZEN_SEED) }, BY_HAND);
  expect(details.failed, fc.defaultReportMessage(details)).toBe(false);
});
