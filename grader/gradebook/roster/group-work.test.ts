import { expect, test } from "vitest";
import { d2lRoster, saved } from "../../test/support/lms.ts";
import { Directory } from "./directory.ts";
import { matchSenders } from "./match.ts";
import { readTable } from "./read-table.ts";
import { readRoster } from "./roster.ts";

/** The match for the first of the senders, each an id and a name, with ids in place of people. */
function match(text, lms, ...senders) {
  const roster = readRoster(readTable(saved("roster.csv", text)), undefined, "Sums", 12);
  const uploads = senders.map(([id, name]) => ({ lms, id, name, key: id }));
  const found = matchSenders(uploads, roster, new Directory(roster.people), new Map()).get(uploads[0].key);
  return { ...found, person: found.person?.id, candidates: found.candidates?.map(({ id }) => id) };
}

const WORKSHEET = [
  ["Identifier", "Full name", "Status", "Group", "Grade", "Last modified (submission)"],
  ["Participant 1", "Ada Ng", "Submitted for grading", "Ng_Li: Owls", "", "7 March 2026 21:10"],
  ["Participant 2", "Bo Li", "Submitted for grading", "Ng_Li: Owls", "", "7 March 2026 21:10"],
  ["Participant 3", "Cy Ng", "No submission", "Foxes", "", "-"],
];
const without = (...columns) => WORKSHEET.map((row) => row.filter((_, at) => !columns.includes(at)).join()).join("\n");

test.each([
  ["names and groups", without()],
  ["no names", without(1)],
  ["no groups", without(3)],
  ["neither", without(1, 3)],
])("a Moodle group's id is never a participant's, on a worksheet with %s", (_, roster) => {
  for (const id of ["1", "3", "77"]) {
    const candidates = expect.arrayContaining(["1", "2"]);
    const group = expect.stringContaining("Owls");
    expect(match(roster, "moodle", [id, "Ng Li Owls"])).toMatchObject({ person: undefined, candidates, group });
  }
});

test.each(["Ada Ng", "Ng Ada", "Ada Mei Ng", "ang7 Ada Ng", "Participant", "Ng Li Owls-Ada Ng"])(
  "%s is the Moodle participant with that id",
  (name) => expect(match(without(), "moodle", ["1", name])).toMatchObject({ person: "1", group: undefined }),
);

test("blind marking's word need not be the worksheet's", () => {
  expect(match(without(1, 3), "moodle", ["1", "Deltaker"], ["2", "Deltaker"]).person).toBe("1");
});

const canvas = (name) => `Student,ID,SIS User ID,Section,A1 (5)\n"${name}",7,8,L1,\n`;

test.each([
  ["O'Neil-Day, Zoë", "oneildayzoë"],
  ["O'Neil-Day, Zoë", "oneildayzo"],
  ["Ng, Jr., Ada", "ngjrada"],
  ["李, 明", "李明"],
  ["ΠΑΠΑΣ, ΝΙΚΟΣ", "παπασνικοσ"],
  ["İnan, Işıl", "i̇nanişıl"],
  ["शर्मा, प्रिया", "शर्माप्रिया"],
  ["Sukarno", "sukarno"],
])("in Canvas, %s hands in alone as %s", (name, written) => {
  expect(match(canvas(name), "canvas", ["7", written])).toEqual({ person: "7" });
});

test.each(["owls", "ngadateam", "第三组"])("Canvas's group %s is matched to the member with its id", (group) => {
  const note = expect.stringContaining(group);
  expect(match(canvas("Ng, Ada"), "canvas", ["7", group])).toEqual({ person: "7", group, note });
});

test("Canvas's anonymous work is nobody's, and says what to do", () => {
  const found = match(canvas("Ng, Ada"), "canvas", ["anon_x7Kq2", ""]);
  expect(found).toEqual({ why: expect.stringContaining("Turn anonymous grading off"), candidates: [] });
});

test.each([
  ["Owls - Ada Ng", "Owls"],
  ["Lab 2 - Owls - u301 Ada Ng", "Lab 2 - Owls"],
  ["u301 - Ada Ng", undefined],
  ["Ada Ng - u301", undefined],
])("in D2L, the group of %s is %s", (name, group) => {
  expect(match(d2lRoster([[301, "Ada", "Ng"]]), "d2l", ["5", name])).toMatchObject({ person: "301", group });
});
