import type { Reusable } from "../../core/model/comment.ts";
import type { Doubt } from "../../core/model/doubt.ts";
import type { Suite } from "../../core/model/suite.ts";
import { reusablesIn } from "../comments/comment-files.ts";
import { reusedBy, reuseDoubts, withWords } from "../comments/reuse.ts";
import type { Filed } from "../decisions/decision-files.ts";
import { listed, unique } from "../lists.ts";
import { absenceDoubts, isAbsent } from "../publishing/absence.ts";
import { classDoubts } from "../publishing/class-doubts.ts";
import { linkAccounts } from "../roster/classroom.ts";
import { readRoster, type Roster } from "../roster/roster.ts";
import { hasWhole } from "../store/attempts.ts";
import type { ClassFile } from "../store/class-file.ts";
import type { RowProblem } from "../store/student-list.ts";
import { grantExtensions } from "./extensions.ts";
import { pinListedTimes } from "./listed-times.ts";
import { shareWork } from "./shared-work.ts";
import type { Stored } from "./gathered.ts";
import type { Member, Members } from "./member.ts";
import { gatherMembers } from "./gather.ts";
import { findSubmissions, type Submission } from "./submission.ts";
import { Clock, pinRosterTimes } from "./timing.ts";

/** A member of the class, with all that their mark depends on but the grading itself. */
export interface Student extends Member {
  /** The files that may count, the least late first, or else one that says why none does. */
  submissions: Submission[];
  /** What speaks against a 0 for absence. */
  absenceDoubts: Doubt[];
  /** The reusable comments that they have. */
  reused: Reusable[];
}

/** All that is stored, put together. Nothing has been graded yet. */
export interface Class extends Stored, Omit<Members, "members"> {
  roster?: Roster;
  clock: Clock;
  students: Student[];
  warnings: string[];
  /** What is wrong with rows of the files of groups, extensions and times. The warnings tell it too. */
  problems: RowProblem[];
  /** The times from --times, by the key of the attempt. */
  listedTimes: Record<string, string>;
}

export function rosterOf({ roster, options }: ClassFile, suite: Suite): Roster | undefined {
  return roster && readRoster(roster, options.item, suite.title, suite.marking.outOf);
}

export function resolveClass(stored: Stored, suite: Suite): Class {
  const { classFile, attempts, decisions } = stored;
  const roster = rosterOf(classFile, suite);
  const unlinked = linkAccounts(roster?.people ?? [], classFile.lists ?? {});
  const unshared = gatherMembers([...attempts.values()], decisions, classFile, roster);
  const { members, strays, undone, groups } = unshared;
  const { pinned: listedTimes, problems: undated } = pinListedTimes(members, groups, classFile);
  const problems = [...unlinked, ...unshared.problems, ...grantExtensions(members, classFile), ...undated];
  const clock = new Clock(
    { ...classFile, listedTimes, rosterTimes: pinRosterTimes(members, classFile.rosterTimes) },
    roster,
    suite.marking.graceMinutes,
  );
  for (const group of groups) shareWork(group, classFile.downloads, clock);
  const gathered = { ...stored, clock, members, strays };
  const [fromClass, againstAbsence] = [classDoubts(gathered), absenceDoubts(gathered)];
  const reusables = reusablesIn(stored.comments ?? []);
  const students = members.map((member): Student => {
    const submissions = findSubmissions(member, clock, suite);
    const reused = reusedBy(member.decisions, reusables);
    const doubts = [...member.doubts, ...reuseDoubts(reused, suite), ...fromClass(member)];
    return {
      ...member,
      doubts,
      submissions,
      reused,
      history: withWords(member.history, reusables),
      absenceDoubts: isAbsent(submissions[0].refusal) ? againstAbsence(member) : [],
    };
  });
  const warnings = [
    ...(roster?.warnings ?? []),
    ...unshared.warnings,
    ...problems.map(({ message }) => message),
    ...classWarnings(students, strays, stored, roster),
  ];
  return { ...stored, roster, clock, students, strays, undone, warnings, problems, listedTimes };
}

function classWarnings(students: Student[], strays: Filed[], stored: Stored, roster: Roster | undefined): string[] {
  const partial = stored.classFile.downloads.filter(({ attempts }) => !hasWhole(stored.attempts, attempts));
  const untimed = students
    .filter(({ submissions, unmatched }) => submissions[0].untimed && !unmatched)
    .map(({ id }) => id);
  const senders = students.filter(({ attempts }) => attempts.length > 0);
  const unmatched = senders.filter((student) => student.unmatched && !student.handedAs);
  const shortened = senders.find(({ id, attempts }) =>
    attempts.some(({ sender }) => sender.id !== id && sender.id.replace(/^0+/, "") === id),
  );
  const hasNames = roster?.people.some(({ name }) => name !== "");
  const mend = hasNames ? "Check that both are from the same course." : "Export it with first and last names.";
  const gone = unique(strays.map(({ student }) => student));
  return [
    gone.length > 0 && `decisions/ has decisions for ${listed(gone)}, whom the class does not have. They are kept.`,
    ...partial.map(({ name }) => `submissions/ lacks some of the work in ${name}. Give that download again.`),
    !roster && "There is no roster, so upload/grades.csv is not in an LMS's format. Give the export with --roster.",
    untimed.length > 0 &&
      `The deadline could not be checked where the download has no times; taken as on time: ${listed(untimed)}. ` +
        "Give the times with --times.",
    unmatched.length * 2 > senders.length && `Most of the work matches nobody in ${roster!.table.file}. ${mend}`,
    shortened !== undefined &&
      `The roster's ids, such as ${shortened.id}, have lost leading zeros, so the LMS may refuse the upload. ` +
        "Export it again, and give it without saving it from a spreadsheet.",
  ].filter((warning) => warning !== false);
}
