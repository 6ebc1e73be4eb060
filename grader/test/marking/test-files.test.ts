import { describe, expect, test } from "vitest";
import { buildSuite } from "../../authoring/build/build.ts";
import { passedByConstant } from "../../authoring/verify/passed-by-constant.ts";
import { forKit } from "../../core/model/for-kit.ts";
import { failuresOf, lost, partOf } from "../support/grading.ts";
import { filesOf, refusalsOf, smallCourse } from "../support/small-course.ts";

/** Each language's way to write the function, and a file of tests from rows of a name, a year and its answer. */
const LANGUAGES = {
  ts: {
    leap: (body) => `export function isLeap(year: number): boolean {\n  return ${body};\n}\n`,
    tests: (...rows) =>
      'import { expect, test } from "vitest";\nimport { isLeap } from "./lab";\n' +
      rows.map(([name, year, is]) => `test("${name}", () => {\n  expect(isLeap(${year})).toBe(${is}); });\n`).join(""),
    bodies: [
      "year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)",
      "year % 4 === 0",
      "year % 4 === 0 && year % 100 !== 0",
    ],
    constants: ["null as any", "true", "false"],
    comment: "//",
    lacking: 'import "left-pad";\n',
  },
  py: {
    leap: (body) => `def isLeap(year):\n    return ${body}\n`,
    tests: (...rows) =>
      "import pytest\nfrom lab import isLeap\n" +
      rows
        .map(([name, year, is]) => `def ${name}():\n    assert isLeap(${year}) == ${is ? "True" : "False"}\n`)
        .join(""),
    bodies: [
      "year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)",
      "year % 4 == 0",
      "year % 4 == 0 and year % 100 != 0",
    ],
    constants: ["None", "True", "False"],
    comment: "#",
    lacking: "import numpy\n",
  },
};
const [PLAIN, FOURTH, CENTURY, FOURTH_CENTURY] = [
  ["test_plain", 2023, false],
  ["test_fourth", 2024, true],
  ["test_century", 1900, false],
  ["test_fourth_century", 2400, true],
];

describe.each(Object.entries(LANGUAGES))("test files in .%s", async (ending, language) => {
  const { leap, tests, bodies, constants, comment, lacking } = language;
  const [right, everyFourth, noCentury] = bodies.map(leap);
  const [file, own] = [`lab.${ending}`, `own_test.${ending}`];
  const texts = {
    [`starter/${file}`]: leap(constants[0]),
    [`reference/${file}`]: right,
    [`fixtures/shown.${ending}`]: tests(PLAIN, FOURTH, CENTURY),
    [`fixtures/kept.${ending}`]: tests(FOURTH_CENTURY),
    [`fixtures/faults/isLeap/every-fourth.${ending}`]: `${comment} Centuries count.\n${everyFourth}`,
    [`fixtures/faults/isLeap/no-century.${ending}`]: `${comment} No century counts.\n${noCentury}`,
    "fixtures/assignment.yaml": `parts:
  isLeap: { points: 8, tests: shown.${ending}, hiddenTests: kept.${ending} }
  own: { points: 4, studentTests: ${own} }`,
  };
  const { suite, mark, inKit } = await smallCourse(texts);
  const thorough = { [own]: tests(CENTURY, FOURTH_CENTURY) };

  test("each test is a check, with its values and its code", () => {
    const result = mark({ ...thorough, [file]: everyFourth });
    expect(lost(result)).toEqual({ isLeap: 6 });
    expect(partOf(result, "isLeap").diagnosis).toBe("Centuries count.");
    expect(failuresOf(result, "isLeap")).toMatchObject([
      { mismatch: { kind: "assertion", actual: true, expected: false }, test: { from: 7, line: 8 } },
    ]);
  });

  test.each(constants)("always answering %s earns nothing", (constant) => {
    const result = mark({ ...thorough, [file]: leap(constant) });
    expect([lost(result), result.doubts]).toEqual([{ isLeap: 0 }, undefined]);
  });

  test("an attempt that passes only what a constant does is in doubt, and no other is", () => {
    const attempt = { ...thorough, [file]: leap("year > 0") };
    expect(lost(mark(attempt))).toEqual({ isLeap: 0 });
    expect(mark(attempt).doubts).toEqual([
      { kind: "taken-for-constant", message: expect.stringMatching(/^isLeap passes 2 tests and earns nothing/) },
    ]);
    expect([inKit(attempt).doubts, mark({ [file]: everyFourth }).doubts]).toEqual([undefined, undefined]);
  });

  test("verify warns where a constant passes all the visible tests", async () => {
    const alike = { ...texts, [`fixtures/shown.${ending}`]: tests(PLAIN, CENTURY) };
    expect(passedByConstant(await buildSuite(filesOf(alike)))).toMatchObject([
      { line: 2, message: expect.stringContaining("all the visible tests of isLeap") },
    ]);
    expect(passedByConstant(await buildSuite(filesOf(texts)))).toEqual([]);
  });

  test("of a hidden test, a student gets the title and verdict", () => {
    const result = mark({ ...thorough, [file]: noCentury });
    expect(partOf(result, "isLeap").checks.at(-1)).toMatchObject({ verdict: "wrong", hidden: true });
    expect(JSON.stringify([result, forKit(suite)])).not.toContain("2400");
  });

  test("one that uses what Dozen lacks is refused with its line", async () => {
    const refusals = await refusalsOf({ ...texts, [`fixtures/shown.${ending}`]: tests(PLAIN, FOURTH) + lacking });
    expect(refusals).toEqual([expect.stringMatching(/^shown\.\w+:7: .*(left-pad|numpy)/)]);
  });

  test("a student's tests earn a share for each fault that they catch", () => {
    const earned = (text) => partOf(mark({ [own]: text }), "own").earned;
    expect([thorough[own], tests(CENTURY), tests(PLAIN, FOURTH), undefined].map(earned)).toEqual([4, 2, 0, 0]);
  });

  test("a test that right code fails is named, and catches nothing", () => {
    const part = partOf(mark({ [own]: tests(["test_wrong", 2024, false], CENTURY) }), "own");
    expect(part.earned).toBe(2);
    expect(part.tests).toEqual([
      { name: "test_wrong", line: 3, passed: false },
      { name: "test_century", line: 5, passed: true },
    ]);
  });

  test("a kit shows a mutant of the student's own code that their tests miss", () => {
    const { mutants } = partOf(inKit({ [own]: tests(PLAIN) }), "own");
    expect(mutants.caught).toBeLessThan(mutants.total);
    expect(mutants.missed.line).toBe(2);
  });
});
