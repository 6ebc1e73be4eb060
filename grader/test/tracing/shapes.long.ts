// The cases that only a whole suite has: hidden ones, tests of a test file, and a student's own tests.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { template } from "../../authoring/scaffold/new-assignment.ts";
import { traceCase } from "../../core/checks/trace-case.ts";
import { grade } from "../../core/grade.ts";
import { forKit } from "../../core/model/for-kit.ts";
import { grading } from "../support/grading.ts";

async function example(language, shape, from, to) {
  const { name, course } = template(language, shape);
  const { engine, suite } = await grading(name, course, language);
  const folder = join(course, "reference", name);
  const read = (file) => [file, readFileSync(join(folder, file), "utf8")];
  const right = Object.fromEntries(readdirSync(folder).map(read));
  const files = Object.fromEntries(Object.entries(right).map(([file, text]) => [file, text.replace(from, to)]));
  expect(files).not.toEqual(right);
  return { engine, suite, right, files };
}

const failedIn = ({ parts }) =>
  parts.flatMap(({ id: part, checks }) =>
    checks.flatMap(({ id, failure, hidden }) => (failure ? { part, check: id, failure, hidden } : [])),
  );
const calledIn = ({ trace }) => trace.calls.map(({ name }) => name);

describe.each([
  ["typescript", "isLeapYear"],
  ["python", "is_leap_year"],
])("%s", (language, leap) => {
  test("a test is traced through the code that it tests, whoever wrote it", async () => {
    const { engine, suite, files, right } = await example(language, "tests", "LEAP_CYCLE = 4", "LEAP_CYCLE = 3");
    const failed = failedIn(grade(engine, suite, files, { showHidden: true }));
    expect(failed.map(({ hidden }) => Boolean(hidden))).toEqual(expect.arrayContaining([true, false]));
    for (const { part, check, failure, hidden } of failed) {
      const found = traceCase(engine, suite, files, { part, check });
      expect([found.failure, found.hidden, found.diverged]).toEqual([failure, hidden, undefined]);
      expect(calledIn(found)).toContain(leap);
    }

    const kit = forKit(suite);
    const own = grade(engine, kit, files).parts.find(({ kind }) => kind === "own-tests");
    const { failure } = own.tests.find(({ passed }) => !passed);
    const request = { part: own.id, check: "test-0", failure };
    const found = traceCase(engine, kit, files, request);
    expect([found.failure, found.diverged]).toEqual([failure, undefined]);
    expect(calledIn(found)).toContain(leap);
    const mended = traceCase(engine, kit, right, request);
    expect([mended.failure, mended.isChecked, mended.test.from]).toEqual([undefined, true, failure.test.from]);
  });

  test("a script is traced through a class and into another file", async () => {
    const { engine, suite, files, right } = await example(language, "modules", "cents += ", "cents = ");
    const failed = failedIn(grade(engine, suite, files)).find(({ failure }) => failure.script);
    const found = traceCase(engine, suite, files, failed);
    expect([found.failure, found.diverged]).toEqual([failed.failure, undefined]);
    expect(calledIn(found).some((name) => name.startsWith("Cart."))).toBe(true);
    expect(new Set(found.trace.steps.map(({ file }) => file)).size).toBe(2);
    expect(() => traceCase(engine, suite, right, { part: failed.part, check: failed.check })).toThrow(
      "every case of that check passes",
    );
  });
});
