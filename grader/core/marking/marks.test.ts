import { expect, test } from "vitest";
import { markingOf } from "../../authoring/fixtures/marking.ts";
import { settingsSchema } from "../../authoring/fixtures/schema.ts";
import { sumPoints, tally } from "./marks.ts";

const marking = markingOf({ ...settingsSchema.parse({ parts: {} }), parts: [], manual: [], whole: false });
const marks = (earned, costs = {}, more = {}) => {
  const findings = Object.entries(costs).flatMap(([rule, each]) => [each].flat().map((cost) => ({ rule, cost })));
  return tally({ parts: [{ earned }], findings, marking, ...more });
};

test("every total has its letter", () => {
  const letters = Array.from({ length: 13 }, (_, total) => marks(total).letter);
  expect(letters.join(" ")).toBe("F F F D D+ C- C C+ B- B B+ A- A");
});

test.each([
  { name: "halves go up", got: marks(12, { signature: 0.5 }), want: { style: -0.5, total: 12, letter: "A" } },
  { name: "less than a half goes down", got: marks(11.49), want: { total: 11 } },
  { name: "a rule is charged once", got: marks(12, { "no-globals": [1, 1, 0] }), want: { style: -1, total: 11 } },
  { name: "style stops at -3", got: marks(12, { a: 1, b: 1, c: 1, d: 1 }), want: { style: -3, total: 9 } },
  { name: "the total stops at 0", got: marks(1, { a: 1, b: 1 }), want: { base: 1, total: 0 } },
  { name: "no style cost is 0, not -0", got: marks(12), want: { style: 0 } },
  { name: "lateness counts before rounding", got: marks(12, {}, { late: { penalty: 1.5 } }), want: { total: 11 } },
  { name: "A+", got: marks(12, {}, { bonus: { passed: true } }), want: { letter: "A+" } },
  { name: "no A+ by rounding", got: marks(12, { a: 0.5 }, { bonus: { passed: true } }), want: { letter: "A" } },
  { name: "no A+ without the bonus", got: marks(12, {}, { bonus: { passed: false } }), want: { letter: "A" } },
])("$name", ({ got, want }) => expect(got).toMatchObject(want));

test("2 points split over three checks add up to 2", () => {
  expect(sumPoints([2 / 3, 2 / 3, 2 / 3])).toBe(2);
  expect(sumPoints([0.1, 0.2])).toBe(0.3);
});
