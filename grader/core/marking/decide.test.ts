import { expect, test } from "vitest";
import { result } from "../../test/support/made-up.ts";
import { decide, seenIn, staleDecisions } from "./decide.ts";

// isMine has 9 of 9 and reveal 1 of 3. no-globals costs 1.
const MACHINE = result();
const RUBRIC = MACHINE.parts;
const SEEN = seenIn(MACHINE, "hash");

test.each([
  { name: "points", decisions: [{ parts: { reveal: 2.5 } }], marks: [11.5, -1, 11] },
  { name: "the later points", decisions: [{ parts: { reveal: 3 } }, { parts: { reveal: 0 } }], marks: [9, -1, 8] },
  { name: "no more points than a part is worth", decisions: [{ parts: { reveal: 30 } }], marks: [12, -1, 11] },
  { name: "a waiver", decisions: [{ waive: ["no-globals"] }], marks: [10, 0, 10] },
  {
    name: "a waiver taken back",
    decisions: [{ waive: ["no-globals"] }, { charge: ["no-globals"] }],
    marks: [10, -1, 9],
  },
  { name: "advice charged", decisions: [{ charge: ["names"] }], marks: [10, -1.5, 9] },
  { name: "a style mark", decisions: [{ waive: ["no-globals"] }, { style: -2 }], marks: [10, -2, 8] },
  { name: "a waiver after a style mark", decisions: [{ style: -2 }, { waive: ["no-globals"] }], marks: [10, -1, 9] },
])("applies $name", ({ decisions, marks }) => {
  const { base, style, total, machine } = decide(MACHINE, decisions, RUBRIC);
  expect([base, style, total]).toEqual(marks);
  expect(machine).toEqual({ base: 10, style: -1, total: 9, letter: "B" });
});

test("the student gets the comments, and never the reason", () => {
  const decided = decide(MACHINE, [{ why: "private", comment: "Well done.", style: 0 }], RUBRIC);
  expect(decided.comments).toEqual(["Well done."]);
  expect(JSON.stringify(decided)).not.toContain("private");
});

test("work with no mark can be marked by hand, but a correction to an earlier mark is not a whole one", () => {
  const unreadable = result({ status: "unreadable", parts: [], findings: [], base: null, style: null, total: null });
  const byHand = { parts: { isMine: 7 }, seen: seenIn(unreadable, "hash") };
  expect(decide(unreadable, [byHand], RUBRIC)).toMatchObject({ status: "graded", total: 7 });
  expect(decide(unreadable, [{ ...byHand, seen: SEEN }], RUBRIC)).toMatchObject({ status: "unreadable", total: null });
});

const NOW = { ...SEEN, parts: { isMine: 9, reveal: 2 } };
const OLD = { parts: { reveal: 3 }, seen: SEEN };

test.each([
  { name: "the marks changed", decisions: [OLD], stale: 1 },
  { name: "the file changed", decisions: [{ ...OLD, seen: { ...NOW, file: "other" } }], stale: 1 },
  { name: "only another part was decided since", decisions: [OLD, { parts: { isMine: 1 }, seen: NOW }], stale: 1 },
  { name: "it was confirmed before the change", decisions: [OLD, { ok: true, seen: SEEN }], stale: 1 },
  { name: "it was confirmed since", decisions: [OLD, { ok: true, seen: NOW }], stale: 0 },
  { name: "it was replaced", decisions: [OLD, { ...OLD, seen: NOW }], stale: 0 },
  { name: "it set no mark", decisions: [{ ok: true, comment: "Hm.", seen: SEEN }], stale: 0 },
])("$stale stale where $name", ({ decisions, stale }) => expect(staleDecisions(decisions, NOW)).toHaveLength(stale));
