import type { Suite } from "../../model/suite.ts";
import type { Case } from "../publishing/assess.ts";
import type { Attempt } from "../store/attempts.ts";
import type { ClassFile } from "../store/class-file.ts";
import type { Filed } from "../decisions/decision-files.ts";
import { listed } from "../lists.ts";
import { readRoster, type Roster } from "../roster/roster.ts";
import { gatherStudents } from "./students.ts";
import { Clock } from "./timing.ts";
import { findWork } from "./submission.ts";

/** The grading folder's stored data. Everything else in it follows from these and the suite. */
export interface Stored {
  classFile: ClassFile;
  attempts: Map<string, Attempt>;
  decisions: Filed[];
}

/** Who is in the class and which file counts for each. Nothing has been graded yet. */
export interface Class {
  classFile: ClassFile;
  roster?: Roster;
  clock: Clock;
  cases: Case[];
  warnings: string[];
}

export function rosterOf({ roster, options }: ClassFile, suite: Suite): Roster | undefined {
  return roster && readRoster(roster, options.item, suite.title, suite.marking.outOf);
}

export function resolveClass({ classFile, attempts, decisions }: Stored, suite: Suite): Class {
  const roster = rosterOf(classFile, suite);
  const clock = new Clock(classFile);
  const { students, warnings } = gatherStudents([...attempts.values()], decisions, classFile.downloads, roster);
  const cases = students.map((student) => ({
    student,
    work: findWork(student, clock, suite),
    excused: /^(EX|Excused|Exempt)$/i.test(student.person?.row[roster?.item.column ?? -1]?.trim() ?? ""),
    zeroMissing: classFile.options.zeroMissing ?? false,
  }));
  const all = [
    ...(roster?.warnings ?? []),
    ...warnings,
    ...lostAttempts(classFile, attempts),
    ...classWarnings(cases, roster),
  ];
  return { classFile, roster, clock, cases, warnings: all };
}

function lostAttempts({ downloads }: ClassFile, attempts: Map<string, Attempt>): string[] {
  const partial = downloads.filter((download) => download.attempts.some((key) => !attempts.has(key)));
  return partial.map(({ name }) => `submissions/ lacks some of the work in ${name}. Give that download again.`);
}

function classWarnings(cases: Case[], roster: Roster | undefined): string[] {
  const untimed = cases.filter(({ work }) => work.untimed).map(({ student }) => student.id);
  const senders = cases.filter(({ student }) => student.attempts.length > 0);
  const unmatched = senders.filter(({ student }) => student.unmatched);
  const shortened = senders.find(({ student: { id, attempts } }) =>
    attempts.some(({ sender }) => sender.id !== id && sender.id.replace(/^0+/, "") === id),
  );
  const hasNames = roster?.people.some(({ name }) => name !== "");
  const mend = hasNames ? "Check that both are from the same course." : "Export it with first and last names.";
  return [
    !roster && "There is no roster, so upload/grades.csv is not in an LMS's format. Give the export with --roster.",
    untimed.length > 0 &&
      `The deadline could not be checked where the download has no times; taken as on time: ${listed(untimed)}.`,
    unmatched.length * 2 > senders.length && `Most of the work matches nobody in ${roster!.table.file}. ${mend}`,
    shortened !== undefined &&
      `The roster's ids, such as ${shortened.student.id}, have lost leading zeros, so the LMS may refuse the upload. ` +
        "Export it again, and give it without saving it from a spreadsheet.",
    unmatched.length > 0 &&
      cases[0].zeroMissing &&
      "Some work matches nobody, so a student who gets 0 as missing may have handed it in. Settle those first.",
  ].filter((warning) => warning !== false);
}
