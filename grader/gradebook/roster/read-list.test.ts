import { expect, test } from "vitest";
import { saved } from "../../test/support/lms.ts";
import { readList } from "./read-list.ts";

const read = (kind, text) => readList(saved("list.csv", text), kind).rows;
const said = (kind, text) => read(kind, text).map(({ student, value }) => `${student.join("/")}: ${value}`);

test.each([
  ["clean", "group,student\nOwls,ada\nOwls,bo\n"],
  ["with a title and empty rows", "Pairs for A1;;\n;;\nSTUDENT ; Group;\n ada ;Owls;\n;;\nbo;Owls;\n"],
  ["in UTF-16", Buffer.from("\uFEFFTeam Name\tUser Name\r\nOwls\tada\r\nOwls\tbo\r\n", "utf16le")],
  ["with its header twice", "group,student\nOwls,ada\ngroup,student\nOwls,bo\n"],
  ["with a row for each group", "Group,Student 1,Student 2,Student 3\nOwls,ada,bo,\n"],
])("groups, %s", (_, text) => expect(said("groups", text)).toEqual(["ada: Owls", "bo: Owls"]));

test("words for having no group name none", () => {
  expect(said("groups", "group,student\nN/A,ada\n-,bo\nsolo,cy\n")).toEqual(["ada: ", "bo: ", "cy: "]);
});

test.each([
  ["2026-03-09", "2026-03-09"],
  ["9 March 2026", "2026-03-09"],
  ["09.03.2026", "2026-03-09"],
  ["2026-03-09T23:59", "2026-03-09T23:59"],
  ["2026-03-09 23:59:00", "2026-03-09T23:59"],
  ["2026/3/9 9:05", "2026-03-09T09:05"],
  ['"Mar 9, 2026 11:59 PM"', "2026-03-09T23:59"],
  ["3/19/2026 11:59:00 PM", "2026-03-19T23:59"],
  ["2026-03-09 06:59:59 UTC", "2026-03-09T06:59:59+00:00"],
  ["2026-03-09T06:59:59.123Z", "2026-03-09T06:59:59+00:00"],
  ["2026-03-09 06:59:59 -0700", "2026-03-09T06:59:59-07:00"],
])("%s is %s", (cell, time) => expect(said("extensions", `student,due\nada,${cell}\n`)).toEqual([`ada: ${time}`]));

test("one row's day settles the order of the others'", () => {
  expect(said("extensions", "student,due\nada,04/03/2026\nbo,13/03/2026\n")[0]).toBe("ada: 2026-03-04");
  expect(said("extensions", "student,due\nada,04/03/2026\nbo,03/13/2026\n")[0]).toBe("ada: 2026-04-03");
});

test.each([
  [
    "extensions",
    "Title\n\nstudent,due\n\nada,04/03/2026\n",
    'row 5: "04/03/2026" is not a time, or can be read in two',
  ],
  ["extensions", "student,due\nada,46090\n", 'row 2: "46090" is a spreadsheet'],
  ["extensions", "student,due\nada,2026-02-30\n", 'row 2: "2026-02-30" is not a time'],
  ["extensions", "student,due\nada,2026-03-09 23:59 EST\n", "row 2"],
  ["times", "student,submitted\nada,2026-03-07\n", "has no time of day"],
  ["groups", "group,student\nOwls,3.0E+07\n", "row 2: a spreadsheet has rewritten the id"],
  ["groups", "group,student\nOwls,\n", "row 2: no student is named"],
  ["groups", "group,student\nOwls,ada\n,bo\nFoxes,cy\n,di\n", "row 3: bo has no group"],
  ["groups", "Owls,ada\nOwls,bo\n", "lacks the columns student and group"],
])("%s: %j is refused", (kind, text, message) => expect(() => read(kind, text)).toThrow(message));
