// Random days of grading, held against a simple model. DOZEN_DAYS and DOZEN_SEED ask for more days, or other ones.
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { actOutDays, IN_GROUPS } from "./act-out.ts";
import { LONG } from "../support/long.ts";
import { BY_HAND } from "./hand-days.ts";

vi.mock("../../hosts/node/grader.ts", () => import("./fake-grader.ts"));
vi.mock("../../gradebook/similarity/similarity.ts", () => ({ findSimilar: async () => [] }));

const { DOZEN_DAYS = LONG ? 40 : 8, DOZEN_SEED = 1 } = process.env;

test("no day puts a wrong mark in the upload, or keeps a plain one out", { timeout: 0 }, async () => {
  const details = await actOutDays({ numRuns: Number(DOZEN_DAYS), seed: Number(DOZEN_SEED) });
  expect(details.failed, fc.defaultReportMessage(details)).toBe(false);
});

test("nor does a day in groups", { timeout: 0 }, async () => {
  const details = await actOutDays({ numRuns: Math.ceil(Number(DOZEN_DAYS) / 2), seed: Number(DOZEN_SEED) }, IN_GROUPS);
  expect(details.failed, fc.defaultReportMessage(details)).toBe(false);
});

test("nor does a day of marking by hand", { timeout: 0 }, async () => {
  const details = await actOutDays({ numRuns: Math.ceil(Number(DOZEN_DAYS) / 2), seed: Number(DOZEN_SEED) }, BY_HAND);
  expect(details.failed, fc.defaultReportMessage(details)).toBe(false);
});
