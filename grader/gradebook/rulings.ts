import type { Ruling } from "../model/decision.ts";
import { DozenError } from "../model/errors.ts";
import { nearMiss } from "../model/near-miss.ts";
import type { Suite } from "../model/suite.ts";
import type { Case } from "./assess.ts";
import type { Class } from "./class.ts";
import { readDeadline } from "./deadline.ts";
import { fold } from "./fold.ts";
import { listed, unique } from "./lists.ts";
import { Directory } from "./roster/directory.ts";

/** The one student whom a TA means, by an id, a username, the LMS's id or a whole name. */
export function findCase({ cases, roster }: Class, wanted: string): Case {
  const text = wanted.normalize().trim();
  const exact = cases.find(({ student }) => student.id === wanted || student.id === text);
  if (exact) return exact;
  const people = new Directory(roster?.people ?? []).withKey(text);
  const tests: ((each: Case) => boolean)[] = [
    ({ student }) => people.includes(student.person!) || student.attempts.some(({ sender }) => sender.id === text),
    ({ student }) => fold(text) !== "" && [student.id, student.name].some((each) => fold(each) === fold(text)),
  ];
  const found = tests.map((test) => cases.filter(test)).find((some) => some.length > 0) ?? [];
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    throw new DozenError(
      `"${wanted}" could be ${listed(found.map(({ student }) => student.id))}. Give one of those ids.`,
    );
  }
  const near = nearMiss(
    text,
    cases.map(({ student }) => student.name).filter((name) => !/^\d+$/.test(name)),
  );
  throw new DozenError(
    `There is no student "${wanted}" in this class. ${near ? `Did you mean ${near}?` : "grades.csv lists the ids."}`,
  );
}

/** Refuses a ruling that no student could be given. */
export function checkRuling(ruling: Ruling, { classFile }: Class, { parts, marking }: Suite): void {
  const { why, ...rest } = ruling;
  if (why.trim() === "") throw new DozenError("A decision needs a reason. Give one with --why.");
  const isGiven = (value: unknown): boolean =>
    typeof value === "object" ? Object.keys(value!).length > 0 : value !== undefined && value !== "";
  if (!Object.values(rest).some(isGiven)) {
    throw new DozenError("There is nothing to record. Give a decision, such as --part, --due, --comment or --ok.");
  }
  for (const [id, points] of Object.entries(ruling.parts ?? {})) {
    const part = parts.find((each) => each.id === id);
    if (!part)
      throw new DozenError(`There is no part ${id}. The parts are ${parts.map((each) => each.id).join(", ")}.`);
    if (!(points >= 0 && points <= part.points)) {
      throw new DozenError(`${id} is worth ${part.points}, so it cannot get ${points}. Give 0 to ${part.points}.`);
    }
  }
  const { style = 0, waive = [], charge = [] } = ruling;
  if (!(style <= 0 && style >= -marking.maxStyleCost)) {
    throw new DozenError(`The style mark cannot be ${style}. Give 0 to -${marking.maxStyleCost}.`);
  }
  const off = [...waive, ...charge].find((rule) => !(rule in marking.costs));
  if (off) throw new DozenError(`This assignment has no rule ${off}. It has ${Object.keys(marking.costs).join(", ")}.`);
  const both = waive.find((rule) => charge.includes(rule));
  if (both) throw new DozenError(`${both} cannot be both waived and charged. Choose one.`);
  if (ruling.due !== undefined) readDeadline(ruling.due, classFile.options.timezone);
}

/** A ruling with the roster id and the file spelt in full. */
export function spellOut(ruling: Ruling, studentCase: Case, theClass: Class): Ruling {
  return {
    ...ruling,
    is: ruling.is === undefined ? undefined : rosterId(ruling.is, studentCase, theClass),
    file: ruling.file === undefined ? undefined : filePath(ruling.file, studentCase),
  };
}

function rosterId(wanted: string, { student }: Case, { roster }: Class): string {
  if (!roster) throw new DozenError("There is no roster to find that id on. Run dozen grade with --roster first.");
  if (student.attempts.length === 0) {
    throw new DozenError(`${student.id} handed nothing in. Name the unmatched work first, and its owner after --is.`);
  }
  const [person, another] = new Directory(roster.people).withKey(wanted);
  if (person && !another) return person.id;
  const cause = person ? "is more than one person" : "is nobody";
  throw new DozenError(`${wanted} ${cause} on ${roster.table.file}. Give --is an id from grades.csv.`);
}

export function filesOf({ key, files }: Case["student"]["attempts"][number]): string[] {
  return files.map(({ path }) => `${key}/${path}`);
}

function filePath(wanted: string, { student }: Case): string {
  const all = student.attempts.flatMap(filesOf);
  const typed = `/${wanted.normalize().replaceAll("\\", "/")}`;
  const found = unique(all.filter((path) => `/${path}`.endsWith(typed) || typed.endsWith(`/${path}`)));
  if (found.length === 1) return found[0];
  const cause = found.length > 1 ? "several files" : "no file";
  throw new DozenError(
    `${student.id} has ${cause} named ${wanted}. Choose from: ${listed(found.length > 1 ? found : all, 20)}.`,
  );
}
