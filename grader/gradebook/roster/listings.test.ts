import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { saved } from "../../test/support/lms.ts";
import { readTable } from "./read-table.ts";
import { readRoster } from "./roster.ts";

const read = (rows) => readRoster(readTable(saved("roster.csv", Papa.unparse(rows))), undefined, "Sums", 12);
/** Only the facts that hold. */
const listings = (rows) =>
  read(rows).people.map(({ listing }) => Object.fromEntries(Object.entries(listing).filter(([, fact]) => fact)));

test.each([
  ["", {}],
  ["0.00", {}],
  ["-", {}],
  ["7,5", { signOfWork: "7,5" }],
  ["Needs Grading", { signOfWork: "Needs Grading" }],
  ["In Progress(0.00)", { signOfWork: "In Progress(0.00)" }],
  ["Necesita calificación", { signOfWork: "Necesita calificación" }],
  [" EX ", { exemption: "excused" }],
  ["Exempt", { exemption: "excused" }],
  ["N/A", { exemption: "unassigned" }],
])("a grade item's cell that says '%s'", (cell, listing) => {
  const headers = [
    ["Username", "Section", "A1 [Total Pts: 12] |5"],
    ["Username", "Section", "A1 Points Grade"],
    ["ID", "Section", "A1 (5)"],
  ];
  for (const header of headers) expect(listings([header, ["7", "L01", cell]])).toEqual([listing]);
});

const ENGLISH = {
  start: ["Identifier", "Full name", "Email address", "Status"],
  dates: ["Allow submissions from", "Due date", "Cut-off date"],
  group: "Group",
  end: ["Grade", "Maximum grade", "Grade can be changed", "Last modified (submission)", "Last modified (grade)"],
  none: "No submission - Assignment is overdue by: 2 days 3 hours",
  submitted: "Submitted for grading -  - ",
  late: "Submitted for grading - 2 hours 5 mins late - Graded",
  draft: "Draft (not submitted)",
  reopened: "Reopened",
  extension: "Extension granted until: ",
  day: (day) => `Monday, ${day} March 2026, 9:10 PM`,
};
/** Dozen knows none of these headings. */
const HUNGARIAN = {
  start: ["Azonosító", "Teljes név", "Levélcím", "Állapot"],
  dates: ["Kezdés", "Határidő", "Lezárás"],
  group: "Csoport",
  end: ["Pont", "Legtöbb pont", "Módosítható", "Utolsó módosítás (leadás)", "Utolsó módosítás (pont)"],
  none: "Nincs leadott munka - Késés: 2 nap 3 óra",
  submitted: "Leadva",
  late: "Leadva - 2 óra 5 perc késés - Osztályozva",
  draft: "Piszkozat (nincs leadva)",
  reopened: "Újranyitva",
  extension: "Hosszabbítás eddig: ",
  day: (day) => `2026. március ${day}., hétfő, 21:10`,
};

describe.each([ENGLISH, HUNGARIAN])("a worksheet that starts $start.0", (words) => {
  const time = (day) => ({ spelt: words.day(day), time: `2026-03-${day}T21:10:00` });
  /** Each row is a status, the day of the submission, and the cells of the `optional` columns. */
  const worksheet = (rows, optional = []) => [
    [...words.start, ...optional, ...words.end],
    ...rows.map(([status, day, ...cells], at) => {
      const who = [`P ${at + 1}`, `Student ${"ABCDEFG"[at]}`, `s${at}@example.edu`];
      return [...who, status, ...cells, "", "12.00", "Y", day ? words.day(day) : "-", "-"];
    }),
  ];

  test("tells work that is absent, submitted, late, a draft or reopened", () => {
    const rows = [[words.none], [words.submitted, 11], [words.late, 12], [words.draft, 11], [words.reopened, 11]];
    const there = (day) => ({ signOfWork: expect.stringContaining(words.day(day)), submitted: time(day) });
    expect(listings(worksheet(rows))).toEqual([
      {},
      there(11),
      { ...there(12), isLate: true },
      { ...there(11), isDraft: true },
      { ...there(11), isDraft: true },
    ]);
    expect(read(worksheet(rows)).people[0].name).toBe("Student A");
  });

  test("knows a draft with no other work to compare it with", () => {
    expect(listings(worksheet([[words.draft, 11]]))).toMatchObject([{ isDraft: true }]);
  });

  test("gives the later of an extension and an override, also where most have an override", () => {
    const extended = (day) => `${words.none} - ${words.extension}${words.day(day)}`;
    const row = (status, due) => [status, undefined, "", words.day(due), ""];
    const rows = [row(words.none, 10), row(words.none, 14), row(extended(12), 14), row(extended(16), 14)];
    expect(listings(worksheet(rows, words.dates))).toEqual([{}, ...[14, 14, 16].map((day) => ({ due: time(day) }))]);
    expect(listings(worksheet([rows[1], rows[1]], words.dates))).toEqual([{}, {}]);
  });

  test("keeps an extension that cannot be read", () => {
    const rows = [[`${words.none} - ${words.extension}3/4/2026 21:10`]];
    expect(listings(worksheet(rows))).toEqual([{ due: { spelt: "3/4/2026 21:10" } }]);
  });

  test("finds the groups, with overrides and under blind marking", () => {
    const rows = [[words.none, undefined, "", words.day(10), "", "Owls"]];
    const named = worksheet(rows, [...words.dates, words.group]);
    expect(listings(named)).toEqual([{ group: "Owls" }]);
    const blind = read(named.map((row) => row.toSpliced(1, 2)));
    expect(blind.people).toMatchObject([{ name: "", listing: { group: "Owls" } }]);
  });

  test("does not take a department for the status", () => {
    const rows = worksheet([
      [words.submitted, 11],
      [words.late, 12],
    ]);
    const withDepartment = rows.map((row, at) => row.toSpliced(3, 0, at === 0 ? "Tanszék" : "Physics"));
    expect(listings(withDepartment)).toEqual(listings(rows));
  });

  test("does not take markers for groups", () => {
    const rows = [11, 12].map((day) => [words.submitted, day, "Dr Roy"]);
    const withWorkflow = worksheet(rows, ["Értékelő"]).map((row) => row.toSpliced(7, 0, "Folyamat"));
    expect(listings(withWorkflow).map(({ group }) => group)).toEqual([undefined, undefined]);
  });
});

test("an English worksheet's columns may have been moved", () => {
  const header = [...ENGLISH.start, ...ENGLISH.end];
  const rows = [header, ["P 1", "Ada Ng", "a@example.edu", ENGLISH.late, "", "12", "Yes", ENGLISH.day(11), "-"]];
  const moved = rows.map((row) => row.toReversed());
  expect(listings(moved)).toEqual(listings(rows));
  expect(read(moved).item.max).toBe(12);
});
