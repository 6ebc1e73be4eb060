import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { d2lFolder, zipOf } from "../../test/support/lms.ts";
import { scratch } from "../../test/support/run.ts";
import { GIVEN, Grader, NAMES, shopSuite, textOf } from "../../test/support/shop.ts";
import { gradeWith } from "../../test/support/stand-in-grader.ts";
import { gradeClass } from "../grade-class.ts";
import { Gradebook } from "../gradebook.ts";

gradeWith(Grader);

const [cart, money, tests] = NAMES.map((name) => (points, more) => textOf(name, points, more));
const ALL = { "cart.ts": cart(4), "money.ts": money(4), "cart.test.ts": tests(4) };
const under = (prefix, files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [prefix + name, text]));
/** The deadline is the end of the 7th. */
const on = (day, files) => under(`${d2lFolder(1, "Ada Ng", `Mar ${day}, 2026 900 AM`)}/`, files);

/** A class of one, graded after each of these downloads. */
async function graded(downloads, late) {
  const [out, suite] = [join(scratch(), "out"), shopSuite(late)];
  const reports = { student: () => ({ html: "", markdown: "" }), classPage: () => "" };
  const services = { reports: async () => reports, openSuite: async () => suite };
  const options = { due: "2026-03-07T23:59", timezone: "UTC" };
  const book = new Gradebook(out, services);
  const rowIn = ({ overview, changes }) => {
    expect(overview.rows).toHaveLength(1);
    return Object.assign(room, { row: overview.rows[0], why: changes[0]?.why }).row;
  };
  const room = {
    book,
    grade: async (files) =>
      rowIn(await gradeClass({ out, suite, downloads: [scratch(files)], options, cache: true }, services)),
    decide: async (ruling) =>
      rowIn(await book.record([{ student: room.row.id }], { why: "a reason", ...ruling }, "ta")),
  };
  for (const files of downloads) await room.grade(files);
  return room;
}

const MOODLE = "Ada Ng_1_assignsubmission_file/";
const BLACKBOARD = (day) => `A1_ada_attempt_2026-03-0${day}-09-00-00_`;
const NO_MONEY = { "cart.ts": cart(4), "cart.test.ts": tests(4) };
const CODE = { "cart.ts": cart(4), "money.ts": money(4) };

test.each([
  ["all at once", [on(5, ALL)], 12, [], undefined],
  ["one file again", [{ ...on(5, ALL), ...on(6, { "money (1).ts": money(1) }) }], 9, [], /no cart.ts, so an earlier/],
  ["one file again, renamed", [on(5, ALL), on(6, { "fixed.ts": money(1) })], 9, [], /named fixed.ts, not money.ts/],
  ["the starter again", [on(5, ALL), on(6, { ...ALL, "money.ts": money() })], 12, [], /only the starter's money.ts/],
  ["an untouched starter", [on(5, { ...ALL, "money.ts": money() })], 8, [], undefined],
  ["a missing file", [on(5, NO_MONEY)], 8, [], /money.ts was not handed in/],
  ["a missing main file", [on(5, { "money.ts": money(4) })], 4, [], /cart.ts was not handed in/],
  ["a late file", [on(5, NO_MONEY), on(8, { "money.ts": money(4) })], 8, [], /is late, so its money.ts was not/],
  ["only late files", [on(8, ALL)], null, ["no-mark"], undefined],
  ["an empty file", [on(5, ALL), on(6, { "money.ts": "" })], 8, ["misjudged"], /money.ts is empty/],
  ["a large file", [on(5, { ...ALL, "money.ts": money(4, "x".repeat(2000)) })], 8, ["misjudged"], /larger than/],
  ["a notebook", [on(5, { ...NO_MONEY, "a.ipynb": "{}" })], 8, ["misjudged"], /a.ipynb is a notebook/],
  ["a later file that may be either", [on(5, ALL), on(6, { "x.ts": "1" })], 12, ["which-file"], /may be .*x.ts/],
  ["a stray beside a starter", [on(5, { ...ALL, "money.ts": money(), "x.ts": "1" })], 8, ["which-file"], /x.ts/],
  [
    "tests under another name",
    [on(5, { ...CODE, "mine.ts": 'test("earns 3")' })],
    11,
    [],
    /named mine.ts, not cart.test/,
  ],
  [
    "such tests that earn nothing",
    [on(5, { ...CODE, "mine.ts": 'test("")' })],
    8,
    ["which-file"],
    /Nothing shows that/,
  ],
  ["tests that do not compile", [on(5, { ...ALL, "cart.test.ts": tests(4, "(((") })], 8, ["broken"], undefined],
  ["tests among the code", [on(5, { ...CODE, "cart.ts": cart(4, 'test("")') })], 8, ["misjudged"], /has tests in it/],
  ["the staff's tests", [on(5, { ...ALL, "cart.test.ts": tests(), "given.test.ts": GIVEN })], 8, [], undefined],
  [
    "tests added to the staff's",
    [on(5, { ...ALL, "cart.test.ts": tests(), "given.test.ts": `${GIVEN};` })],
    8,
    ["which-file"],
    /given.test/,
  ],
  ["a stray beside all the work", [on(5, { ...ALL, "x.ts": "1" })], 12, [], undefined],
  ["a later archive that is not opened", [on(5, ALL), on(6, { "a.rar": "1" })], 12, ["which-file"], /a.rar/],
  ["only such an archive", [on(5, { "a.rar": "1" })], null, ["no-mark"], /^a.rar is a kind[^.]*\.gz are\)\.$/],
  ["Blackboard", [{ ...under(BLACKBOARD(5), ALL), ...under(BLACKBOARD(6), { "cart.ts": cart(0) }) }], 8, [], /earlier/],
  ["Moodle, with a file taken out", [under(MOODLE, ALL), under(MOODLE, NO_MONEY)], 12, ["which-file"], /no longer has/],
  ["loose files", [under("ada_", ALL)], 12, [], undefined],
  [
    "Canvas, in two downloads",
    [{ "ng_1_11_cart.ts": cart(1), "ng_1_12_money.ts": money(4) }, { "ng_1_13_cart-1.ts": cart(4) }],
    ...[8, ["which-file"], /has no cart.test.ts. Look for it/],
  ],
  ["Canvas, with one attempt", [{ "ng_1_11_cart.ts": cart(4) }], 4, [], /earlier one may have money.ts/],
])("%s", async (_name, downloads, total, doubts, said) => {
  const { row } = await graded(downloads);
  expect([row.total, row.doubts]).toEqual([total, doubts]);
  expect(row.review).toEqual(said ? expect.arrayContaining([expect.stringMatching(said)]) : []);
});

test("a zip and a file beside it go together", async () => {
  const { row } = await graded([on(5, { "a.zip": await zipOf(under("kit/", NO_MONEY)), "money.ts": money(4) })]);
  expect([row.total, row.review]).toEqual([12, []]);
});

test("the latest version of each file counts, and they are as late as the latest of them", async () => {
  const upload = fc.record({
    day: fc.integer({ min: 5, max: 10 }),
    points: fc.dictionary(fc.constantFrom(...NAMES), fc.nat(4), { minKeys: 1 }),
  });
  const uploads = fc.uniqueArray(upload, { selector: ({ day }) => day, minLength: 1, maxLength: 4 });
  const holds = fc.asyncProperty(uploads, fc.boolean(), async (given, hasPenalty) => {
    const filesOf = ({ day, points }) =>
      on(day, Object.fromEntries(Object.entries(points).map(([name, earned]) => [name, textOf(name, earned)])));
    // The downloads come in any order.
    const { row } = await graded(given.map(filesOf), hasPenalty ? { penaltyPerDay: 1, maxDays: 2 } : undefined);
    const inTime = given.filter(({ day }) => day <= (hasPenalty ? 9 : 7)).sort((a, b) => a.day - b.day);
    const worth = inTime.map(({ day }, at) => {
      const points = Object.values(Object.assign({}, ...inTime.slice(0, at + 1).map((each) => each.points)));
      const isReplaced = inTime[at + 1]?.day <= 7;
      return isReplaced ? 0 : Math.max(0, points.reduce((sum, each) => sum + each) - Math.max(0, day - 7));
    });
    expect(row.total).toBe(inTime.length > 0 ? Math.max(...worth) : null);
    // An older upload that turns up afterwards is no stated cause of a fall.
    const isInOrder = given.every(({ day }, at) => at === 0 || given[at - 1].day < day);
    expect(row.doubts.filter((kind) => isInOrder || kind !== "fell")).toEqual(inTime.length > 0 ? [] : ["no-mark"]);
  });
  await fc.assert(holds, { seed: 13, numRuns: 40 });
});

describe("a decision", () => {
  const FIRST = { "cart.ts": cart(2), "money.ts": money(2, "let turns"), "cart.test.ts": tests(2) };

  test.each([
    [{ parts: { cents: 3 } }, ["money.ts"]],
    [{ parts: { total: 3 } }, ["cart.ts", "money.ts"]],
    [{ parts: { tests: 3 } }, ["cart.test.ts"]],
    [{ waive: ["no-globals"] }, ["money.ts"]],
    [{ style: 0 }, ["cart.ts", "money.ts"]],
  ])("of %j goes stale only with %j", async (ruling, names) => {
    for (const name of NAMES) {
      const room = await graded([on(5, FIRST)]);
      await room.decide(ruling);
      const row = await room.grade(on(6, { [name]: `${FIRST[name]};` }));
      expect(row.leftOut).toEqual(names.includes(name) ? expect.stringContaining(`stale: ${name} has`) : undefined);
      expect((await room.decide({ ok: true })).doubts).toEqual([]);
    }
  });

  test("stays confirmed when another file changes", async () => {
    const room = await graded([on(4, FIRST)]);
    await room.decide({ parts: { cents: 3 } });
    await room.grade(on(5, { "money.ts": money(1) }));
    await room.decide({ ok: true });
    expect((await room.grade(on(6, { "cart.ts": cart(4) }))).doubts).toEqual([]);
    expect(room.why).toBe("another cart.ts counts (total 2 to 4)");
  });

  test("chooses each file apart from the others", async () => {
    const room = await graded([
      on(5, { ...ALL, "x.ts": "// earns 3" }),
      on(6, { "cart.ts": cart(1), "money.ts": money(1) }),
    ]);
    const { attempts } = await room.book.student("1");
    expect(attempts.map(({ countsFor }) => countsFor)).toEqual([["cart.test.ts"], ["cart.ts", "money.ts"]]);
    expect((await room.decide({ file: attempts[0].files.find((path) => path.endsWith("/cart.ts")) })).total).toBe(9);
    await expect(room.decide({ file: "x.ts" })).rejects.toThrow("Nothing shows whether x.ts is their");
    await expect(room.decide({ file: "x.ts", as: "y.ts" })).rejects.toThrow("has no file y.ts");
    expect(await room.decide({ file: "x.ts", as: "money.ts" })).toMatchObject({ total: 11, doubts: [] });
    expect(await room.decide({ undo: true })).toMatchObject({ total: 9, doubts: [] });
  });

  test("that lowers a published mark by its choice of another file holds the mark", async () => {
    const room = await graded([on(5, { ...ALL, "x.ts": "// earns 3" })]);
    expect(await room.decide({ file: "x.ts", as: "money.ts" })).toMatchObject({ total: 11, doubts: ["fell"] });
  });
});
