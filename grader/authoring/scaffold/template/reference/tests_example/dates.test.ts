// verify runs these as a student's own tests, to prove that every known fault can be caught.
import { expect, test } from "vitest";
import { daysInMonth, isLeapYear } from "./dates.ts";

test("1900 was not a leap year, but 2000 was", () => {
  expect([isLeapYear(1900), isLeapYear(2000)]).toEqual([false, true]);
});

test("a leap year has 366 days", () => {
  let days = 0;
  for (let month = 1; month <= 12; month++) {
    days += daysInMonth(2024, month);
  }
  expect(days).toBe(366);
});

test("there is no month 0", () => {
  expect(() => daysInMonth(2023, 0)).toThrow(RangeError);
});
