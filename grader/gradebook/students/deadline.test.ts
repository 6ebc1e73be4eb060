import { expect, test } from "vitest";
import { checkZone, daysLate, readDeadline } from "./deadline.ts";

// In Edmonton in 2026, clocks go forward on 8 March and back on 1 November.
test.each([
  { why: "the deadline's own minute", due: "2026-03-07T23:59", time: "2026-03-07T23:59:04", days: 0 },
  { why: "the minute after", due: "2026-03-07T23:59", time: "2026-03-08T00:00:00", days: 1 },
  { why: "a deadline with seconds", due: "2026-03-07T23:59:00", time: "2026-03-07T23:59:04", days: 1 },
  { why: "a day alone", due: "2026-03-07", time: "2026-03-07T23:59:59", days: 0 },
  { why: "a space for the T", due: "2026-03-07 17:00", time: "2026-03-07T17:01:00", days: 1 },
  { why: "an offset, on time", due: "2026-03-08T06:59Z", time: "2026-03-07T23:59:00", days: 0 },
  { why: "an offset, late", due: "2026-03-07T23:59-05:00", time: "2026-03-07T22:00:00", days: 1 },
  { why: "a day of 23 hours", due: "2026-03-07T23:59", time: "2026-03-09T00:10:00", days: 2 },
  { why: "a day of 25 hours", due: "2026-10-31T23:59", time: "2026-11-01T23:59:00", days: 1 },
  { why: "an hour that happens twice", due: "2026-11-01T07:45Z", time: "2026-11-01T01:30:00", days: 0 },
])("$why", ({ due, time, days }) => expect(daysLate(time, readDeadline(due, "America/Edmonton"))).toBe(days));

test.each(["2026/03/07 23:59", "2026.3.7 23:59", "7 Mar 2026 23:59", "march 7, 2026, 23:59", "7 March 2026"])(
  "reads the deadline %j",
  (due) => expect(readDeadline(due, "UTC").toISO()).toBe("2026-03-07T23:59:59.999Z"),
);

test.each([
  "tomorrow",
  "7 Mar 2026 11:59 PM",
  "7 Mar 26",
  "07.03.2026",
  "03/07/2026",
  "23:59",
  "2026-02-30",
  "2026",
  "",
])("refuses the deadline %j", (due) => {
  expect(() => readDeadline(due, "UTC")).toThrow("is not a deadline");
});

test("refuses an unknown zone", () => expect(() => checkZone("Mars/Olympus")).toThrow("is not a time zone"));
