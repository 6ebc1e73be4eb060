import { expect, test } from "vitest";
import { readLmsTime } from "./lms-time.ts";
import { LOCALES } from "./months.ts";

test.each([
  ["Mar 7, 2026 1159 PM", "2026-03-07T23:59:00"],
  ["Mar 7, 2026 141 PM", "2026-03-07T13:41:00"],
  ["Mar 7, 2026 1201 AM", "2026-03-07T00:01:00"],
  ["Mar 7, 2026 1201 PM", "2026-03-07T12:01:00"],
  ["Sept 17, 2026 1_05 AM", "2026-09-17T01:05:00"],
  ["March 7, 2026 11 59 PM", "2026-03-07T23:59:00"],
  ["Mar 17, 2026 1-41 PM", "2026-03-17T13:41:00"],
  ["Mar. 7, 2026 11:59\u202fp.m.", "2026-03-07T23:59:00"],
  ["07 March 2026 2359", "2026-03-07T23:59:00"],
  ["7 août 2026 23 h 59", "2026-08-07T23:59:00"],
  ["7 fe\u0301vr. 2026 059", "2026-02-07T00:59:00"],
  ["mar., 7 de abr. de 2026 1159 p. m.", "2026-04-07T23:59:00"],
  ["Samstag, 7. März 2026, 23:59 Uhr", "2026-03-07T23:59:00"],
  ["Samstag, 7. März 2026 um 11:59", "2026-03-07T11:59:00"],
  ["sábado, 7 de março de 2026 às 23:59", "2026-03-07T23:59:00"],
  ["7 mrt 2026 2359", "2026-03-07T23:59:00"],
  ["Saturday, 7 March 2026, 11:59 PM", "2026-03-07T23:59:00"],
  ["2026年3月7日 下午1159", "2026-03-07T23:59:00"],
  ["srijeda, 7. listopada 2026., 21:10", "2026-10-07T21:10:00"],
  ["sobota, 7 listopada 2026, 21:10", "2026-11-07T21:10:00"],
  ["7 d’octubre 2026, 21:10", "2026-10-07T21:10:00"],
  ["7 Mart 2026 Cumartesi, ÖS 11:59", "2026-03-07T23:59:00"],
  ["Extended to mar. 7 April 2026, 23:59", "2026-04-07T23:59:00"],
  ["March 7th, 2026 1159 PM", "2026-03-07T23:59:00"],
  ["2026-03-07-23-59-04", "2026-03-07T23:59:04"],
  ["2026-03-07 2359", "2026-03-07T23:59:00"],
  ["07.03.2026 23:59", "2026-03-07T23:59:00"],
  ["3/17/2026 23:59", "2026-03-17T23:59:00"],
  ["17/3/2026 23:59", "2026-03-17T23:59:00"],
])("reads %s", (spelt, time) => expect(readLmsTime(spelt)).toBe(time));

test.each([
  "3/7/2026 23:59",
  "Mar 7, 2026",
  "Feb 30, 2026 141 PM",
  "Mar 7, 2026 1341 PM",
  "Mar 7, 2026 2375",
  "7 listopada 2026, 21:10",
  "7. srp 2026 2110",
  "mar., 7 Mawrthx 2026 2359",
  "7 มีนาคม 2569 23:59",
  "2026年3月7日 晚上11:59",
  "-",
  "Ada Ng",
])("does not guess at %s", (spelt) => expect(readLmsTime(spelt)).toBeUndefined());

test("no language's month is read as another, and with its weekday nearly every one is read", () => {
  const unread = new Set();
  for (const language of ["en", "vi", "he", "zh", "ja", "ko", ...LOCALES]) {
    const format = (style) =>
      new Intl.DateTimeFormat(language, { ...style, calendar: "gregory", numberingSystem: "latn", timeZone: "UTC" });
    for (const style of [
      { dateStyle: "full" },
      { dateStyle: "long" },
      { year: "numeric", month: "short", day: "numeric" },
    ]) {
      const dates = format(style);
      for (let month = 0; month < 12; month++) {
        const date = new Date(Date.UTC(2026, month, 7, 21, 10));
        const spelt = `${dates.format(date)}, 21:10`;
        const time = readLmsTime(spelt);
        if (time) expect(time, `${language}: ${spelt}`).toBe(date.toISOString().slice(0, 19));
        else if (style.dateStyle === "full") unread.add(language);
      }
    }
  }
  expect(unread.size).toBeLessThan(LOCALES.length / 7);
});
