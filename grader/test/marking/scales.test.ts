import { describe, expect, test } from "vitest";
import { renderReport } from "../../../reports/report.ts";
import { distribution } from "../../../reports/html/statistics.ts";
import { buildSuite } from "../../authoring/build/build.ts";
import { scaleWarnings } from "../../authoring/verify/scale-warnings.ts";
import { tally } from "../../core/marking/marks.ts";
import { intake } from "../support/intake.ts";
import { d2lFolder } from "../support/lms.ts";
import { filesOf, refusalsOf, smallCourse } from "../support/small-course.ts";

const WORK = "export function twice(n) { return 2 * n; }";
const half = (body) => `export function half(n: number): number {\n  ${body}\n}\n`;
/** Of the ten cases, three have the answer 0. The last is hidden. */
const CASES = [0, 1, 0.5, 2, 4, 6, 8, 10, 12, 14].map(
  (n) => `{ given: { n: ${n} }, returns: ${Math.floor(n / 2)}, hidden: ${n === 14} }`,
);
const lab = (settings, outOf, checks = `all: { title: halves, credit: per-case, cases: [${CASES}] }`) => ({
  "starter/lab.ts": half("return -1;"),
  "reference/lab.ts": half("return Math.floor(n / 2);"),
  "fixtures/assignment.yaml": `outOf: ${outOf}\n${settings}\nparts:\n  half: { points: ${outOf}, checks: { ${checks} } }`,
});

test.each([
  [2.5, 3, 1, 3],
  [2.49, 3, 0.01, 2.49],
  [0.35, 3, 0.1, 0.4],
  [84.75, 100, 0.5, 85],
  [84.74, 100, 0.5, 84.5],
  [2.5, 2.5, 1, 2.5],
  [2.4, 2.4, 1, 2.4],
])("%s out of %s, in steps of %s, is %s", (earned, outOf, roundTo, total) => {
  const marking = { outOf, roundTo, maxStyleCost: 0, scale: [{ letter: "F", from: 0 }] };
  expect(tally({ parts: [{ earned }], findings: [], marking }).total).toBe(total);
});

describe("credit for each case", async () => {
  const { mark, inKit } = await smallCourse(lab("roundTo: 0.01", 5));
  const marked = (body) => mark({ "lab.ts": half(body) });

  test.each([
    ["all are right", "return Math.floor(n / 2);", 5],
    ["two are wrong", "return n / 2;", 4],
    ["the hidden one is wrong", "return n > 12 ? 0 : Math.floor(n / 2);", 4.5],
    ["one never ends", "while (n === 1); return Math.floor(n / 2);", 4.5],
    ["it is the best constant", "return 0;", 0],
    ["it does only as well as that", "return n > 9 ? n / 2 : -1;", 0],
    ["it does better than that", "return n > 7 ? n / 2 : -1;", 2],
  ])("%s", (_, body, base) => expect(marked(body).base).toBe(base));

  test("is shown in the report, and a kit counts only what it has", () => {
    expect(renderReport(marked("return n / 2;")).markdown).toMatch(/It passes 8 of 10 cases\. \| 4 \/ 5/);
    expect(renderReport(marked("return 0;")).markdown).toContain("so that earns nothing");
    expect(inKit({ "lab.ts": half("return n / 2;") }).parts[0].checks[0].cases).toEqual({ passed: 7, total: 9 });
  });
});

test("costs, penalties and letters may be shares", async () => {
  const settings = `rules: { no-globals: 5% }\nmaxStyleCost: 12.5 %\nscale: { Pass: 50%, Fail: 0 }
late: { penaltyPerDay: 10%, graceMinutes: 10 }`;
  expect((await smallCourse(lab(settings, 40))).suite.marking).toMatchObject({
    ...{ costs: { "no-globals": 2 }, maxStyleCost: 5, late: { penaltyPerDay: 4 }, graceMinutes: 10 },
    scale: [{ from: 20 }, { from: 0 }],
  });
});

test.each([
  ["roundTo: 0.001", /"roundTo" cannot be 0.001/],
  ["maxStyleCost: much", /"maxStyleCost" cannot be "much": it takes a number, or a share such as 5%/],
  ["late: { maxDays: 2 }", /penaltyPerDay" is missing/],
])("%s is refused", async (settings, message) => {
  expect(await refusalsOf(lab(settings, 12))).toEqual([expect.stringMatching(message)]);
});

const SOUND = "scale: { A: 85%, F: 0 }\nmaxStyleCost: 20%\n";

test.each([
  [12, "", []],
  [3, `${SOUND}roundTo: 0.01`, []],
  [100, SOUND, []],
  [
    3,
    "",
    [
      /leave 2.7 points, which is rounded to 3 out of 3. Set roundTo/,
      /maxStyleCost: 25%/,
      /quarter/,
      /default letters/,
    ],
  ],
  [100, "", [/3 of 100 points/, /25 out of 100 is a D/]],
  [100, `${SOUND}late: { penaltyPerDay: 0.1 }`, [/penaltyPerDay: 10%/]],
  [100, "maxStyleCost: 20%\nscale: { A: 12, B: 9, F: 0 }", [/12 out of 100 earns A/]],
  [20, "maxStyleCost: 20%\nscale: { A: 17.9, B: 17.5, F: 0 }", [/no total earns B/]],
])("out of %s with %j, verify's warnings", async (outOf, settings, warnings) => {
  const checks = `a: { title: a, weight: 9, cases: [${CASES}] }, b: { title: b, cases: [${CASES}] }`;
  const { plan, suite } = await buildSuite(filesOf(lab(settings, outOf, checks)));
  expect(scaleWarnings(plan, suite).map(({ message }) => message)).toEqual(
    warnings.map((each) => expect.stringMatching(each)),
  );
});

test("work is not late until the grace period has ended", async () => {
  const download = {
    [`${d2lFolder(1, "Ada Ng", "Mar 8, 2026 1209 AM")}/sums.ts`]: WORK,
    [`${d2lFolder(2, "Bo Li", "Mar 8, 2026 1210 AM")}/sums.ts`]: WORK,
  };
  const students = await intake(download, { due: "2026-03-07T23:59", graceMinutes: 10 });
  expect(Object.values(students).map(({ refusal }) => refusal?.status)).toEqual([undefined, "late"]);
});

test("work that Canvas marks late may be within the grace period, so it is held", async () => {
  const students = await intake({ "ngada_LATE_1_9_sums.ts": WORK }, { due: "2026-03-07T23:59", graceMinutes: 10 });
  expect(Object.values(students)).toMatchObject([{ text: WORK, doubts: [expect.stringContaining("10 minutes")] }]);
});

test.each([
  [3, 0.01, [0, 2.7, 2.74, 3], { "0 to 0.24": 1, "2.5 to 2.74": 2, 3: 1 }],
  [100, 1, [84, 85, 89], { "80 to 84": 1, "85 to 89": 2 }],
])("the class page counts every mark out of %s", (outOf, roundTo, totals, counts) => {
  const bars = distribution(totals, { outOf, roundTo, scale: [] }).filter(({ students }) => students > 0);
  expect(Object.fromEntries(bars.map(({ range, students }) => [range, students]))).toEqual(counts);
});
