import { expect, test } from "vitest";
import { daysInMonth, isLeapYear } from "./dates.ts";

test("January has 31 days", () => {
  expect(daysInMonth(2023, 1)).toBe(31);
});

// TODO: add your tests here.
