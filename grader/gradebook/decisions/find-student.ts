import { Refusal } from "../../core/model/errors.ts";
import { nearMiss } from "../../core/text/near-miss.ts";
import type { Class, Student } from "../students/class.ts";
import { isGroupCalled } from "../students/list-rows.ts";
import { ownAttempts } from "../students/member.ts";
import { readLabel } from "../intake/entry-names.ts";
import { simplify } from "../../core/text/simplify.ts";
import { firstFilled, listed } from "../lists.ts";
import type { Lms } from "../lms.ts";
import { Directory } from "../roster/directory.ts";

/** The one student whom a TA means, by an id, a username, the LMS's id, a whole name or the name of their upload. */
export function findStudent({ students, roster }: Class, wanted: string): Student {
  const text = wanted.normalize().trim();
  const exact = students.find((student) => student.id === wanted || student.id === text);
  if (exact) return exact;
  const people = new Directory(roster?.people ?? []).withKey(text);
  const tests: ((student: Student) => boolean)[] = [
    (student) =>
      people.includes(student.person!) ||
      ownAttempts(student).some(({ sender }) => [sender.id, `${sender.lms}-${sender.id}`].includes(text)),
    (student) => simplify(text) !== "" && [student.id, student.name].some((each) => simplify(each) === simplify(text)),
    (student) => ownAttempts(student).some(({ sender }) => sender.key === senderKeyIn(text, sender.lms)),
    ({ person }) => person?.account?.login.toLowerCase() === text.toLowerCase(),
    ({ id, group }) => group?.members[0].id === id && isGroupCalled(group.name, text),
  ];
  const found = firstFilled(tests.map((test) => students.filter(test)));
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    throw new Refusal(`"${wanted}" could be ${listed(found.map((student) => student.id))}. Give one of those ids.`);
  }
  const near = nearMiss(
    text,
    students.map((student) => student.name).filter((name) => !/^\d+$/.test(name)),
  );
  throw new Refusal(
    `There is no student "${wanted}" in this class. ${near ? `Did you mean ${near}?` : "grades.csv lists the ids."}`,
  );
}

/** A TA may paste the name of an entry in the download, or the two ids that D2L starts it with. */
function senderKeyIn(text: string, lms: Lms): string | undefined {
  const label = readLabel(text.replace(/[\\/].*/, ""), true);
  const id = label?.lms === lms ? label.id : lms === "d2l" ? /^(\d+)-\d+$/.exec(text)?.[1] : undefined;
  return id && `${lms} ${id}`;
}

/** The roster's id for the one person whom --is names, by an id, a username, an email or a whole name. */
export function findOwner(wanted: string, student: Student, { roster }: Class): string {
  if (!roster) throw new Refusal("There is no roster to find that id on.", "Run dozen grade with --roster first.");
  if (student.attempts.length === 0) {
    throw new Refusal(
      `${student.id} handed nothing in, so there is no work to give to anybody.`,
      "Name the unmatched work first, and its owner after --is.",
    );
  }
  const people = new Directory(roster.people).withKeyOrName(wanted);
  if (people.length === 1) return people[0].id;
  if (people.length === 0)
    throw new Refusal(`${wanted} is nobody on ${roster.table.file}. Give an id from grades.csv.`);
  throw new Refusal(`"${wanted}" could be ${listed(people.map(({ id }) => id))}. Give one of those ids.`);
}
