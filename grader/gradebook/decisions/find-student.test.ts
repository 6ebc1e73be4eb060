import { expect, test } from "vitest";
import { resolved } from "../../test/support/intake.ts";
import { d2lFolder, d2lRoster } from "../../test/support/lms.ts";
import { findStudent, findOwner } from "./find-student.ts";

const roster = d2lRoster([
  [301, "Sam", "Lee"],
  [302, "Sam", "Lee"],
  [303, "Zoë", "Roy"],
]);
const FOLDER = d2lFolder(48202, "Sam Lee");
const theClass = await resolved({ [`${FOLDER}/sums.ts`]: "a" }, { roster }, (found) => found);
const unmatched = findStudent(theClass, "48202");

test.each(["48202-77105", FOLDER, `${FOLDER}/sums.ts`])("unmatched work is found as %s", (typed) => {
  expect(findStudent(theClass, typed)).toBe(unmatched);
});

test.each(["303", "#303", "U303", "zoe roy", "Roy, Zoë"])("its owner is found as %s", (typed) => {
  expect(findOwner(typed, unmatched, theClass)).toBe("303");
});

test.each([
  ["Sam Lee", "could be 301, 302"],
  ["Zoë", "is nobody"],
])("%s is not one owner", (typed, message) => {
  expect(() => findOwner(typed, unmatched, theClass)).toThrow(message);
});
