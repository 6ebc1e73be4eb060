import { expect, test } from "vitest";
import { result } from "../test/made-up.ts";
import { changeBetween, standingOf } from "./changes.ts";

test("a change of letter alone names both letters", () => {
  const before = standingOf(result({ total: 12, letter: "A" }));
  const after = standingOf(result({ total: 12, letter: "A+", adjustments: ["The bonus was awarded."] }));
  expect(changeBetween(before, after).why).toBe("a TA's decision (letter A to A+)");
});
