import { expect, test } from "vitest";
import { result } from "../../test/support/made-up.ts";
import { markChange, standingOf } from "./changes.ts";

test("a change of letter alone names both letters", () => {
  const before = standingOf(result({ total: 12, letter: "A" }));
  const after = standingOf(result({ total: 12, letter: "A+", adjustments: ["The bonus was awarded."] }));
  expect(markChange(before, after).why).toBe("a TA's decision (letter A to A+)");
});

const unmarked = (status, total) => ({
  marks: { status, base: total, style: total, total, letter: total === null ? null : "F" },
  ...{ parts: {}, suite: "1", adjustments: "", lateDays: 0 },
});

test.each([
  ["--zero-missing applies", unmarked("missing", null), unmarked("missing", 0)],
  ["--zero-missing no longer applies", unmarked("late", 0), unmarked("late", null)],
  ["the upload changed", unmarked("missing", null), unmarked("unreadable", null)],
])("with no file to grade, a mark moves because %s", (why, before, after) => {
  expect(markChange(before, after).why).toBe(why);
});
