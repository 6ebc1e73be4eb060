// A published mark falls only for a stated cause.
import { isDeepStrictEqual } from "node:util";
import type { HistoryEntry } from "../../core/model/decision.ts";
import { type Doubt, doubtsOf } from "../../core/model/doubt.ts";
import type { Result } from "../../core/model/result.ts";
import { count } from "../../core/text/words.ts";
import { changesMarks } from "../../core/marking/decide.ts";
import { digest } from "../../core/text/digest.ts";
import type { ClassFile } from "../store/class-file.ts";
import type { PastMark } from "../store/memory.ts";
import type { Class, Student } from "../students/class.ts";
import type { Submission } from "../students/submission.ts";
import { isAbsent } from "./absence.ts";
import { handMarked } from "../../core/marking/hand-marks.ts";

/** What a mark rests on. */
export type Basis = Omit<PastMark, "total" | "confirmations">;

export function basisOf(
  student: Student,
  { file, otherFiles = [], answers = [], late, suite, undeducted, group }: Result,
  { options }: ClassFile,
  fixtures?: string,
): Basis {
  const { attempts, person, history, choices, extensions } = student;
  const own = person?.listing.due;
  // Their own row of the roster is given as it is spelt, since that may not be readable.
  const others = extensions.filter(({ due, place }) => place || !own?.time?.startsWith(due)).map(({ due }) => due);
  return {
    work: digest([file?.text, late?.days ?? 0, ...otherFiles, ...answers.map(({ hash }) => hash)]),
    undeducted,
    attempts: attempts.map(({ key }) => key),
    suite,
    fixtures,
    deadline: [options.due, options.timezone].join(" "),
    listedDue: [own?.spelt ?? [], others.sort()].flat().join(" ") || undefined,
    group: group && student.group && digest(student.group.members.map(({ id }) => id)),
    choices: choices.map(({ id }) => id),
    settings: settingsIn(history.filter(({ stands }) => stands)),
  };
}

function settingsIn(entries: HistoryEntry[]): string[] {
  return entries.flatMap(({ decision }) =>
    changesMarks(decision) || handMarked(decision).length > 0 ? [digest(decision)] : [],
  );
}

/**
 * The student's published marks, oldest first. An undo must leave things as if its decision had never been made, so
 * the last marks are left out where they rest on one that was taken back: a fall is measured from the mark before.
 */
export function pastMarks(student: Student, now: Basis, theClass: Class): PastMark[] {
  const { undone } = theClass;
  const marks = rememberedMarks(student, theClass);
  // Even without its points, a first mark or one for other work shows that that work once counted.
  const showsWork = ({ attempts, work }: PastMark, at: number): boolean =>
    attempts.length > 0 && (at === 0 || work !== now.work);
  const restsOnUndone = (mark: PastMark, at: number): boolean =>
    (hasUndoneSetting(mark, student) && !showsWork(mark, at)) ||
    mark.confirmations.some((id) => undone.has(id)) ||
    differsByUndoneChoice(mark, now, undone, student);
  return marks.slice(0, marks.findLastIndex((mark, at) => !restsOnUndone(mark, at)) + 1);
}

/** Where memory.jsonl has none of theirs, their last result stands in. */
function rememberedMarks(student: Student, { memory }: Class): PastMark[] {
  const { students, inferred, earlierClassFile } = memory;
  const known = students.get(student.id)?.published ?? inferred.get(student.id);
  if (known) return known;
  const result = earlierClassFile && memory.earlierResult(student.fileName);
  const total = result?.published ?? result?.total ?? undefined;
  const marks: PastMark[] = [];
  if (result && total !== undefined) {
    const basis = basisOf(student, result, earlierClassFile);
    const given = new Set(earlierClassFile.downloads.flatMap((download) => download.attempts));
    // What a mark rested on before a fall is not known, so nothing may pass for its cause.
    const unknown = result.published !== undefined && { work: "unknown", choices: ["unknown"] };
    marks.push({
      total,
      ...basis,
      attempts: basis.attempts.filter((key) => given.has(key)),
      confirmations: [],
      ...unknown,
    });
  }
  inferred.set(student.id, marks);
  return marks;
}

function hasUndoneSetting({ settings }: PastMark, { history }: Student): boolean {
  return settingsIn(history.filter(({ stands }) => !stands)).some((each) => settings.includes(each));
}

/** Whether an undone choice is the only reason why other work counts now. Any other change may be a slip. */
function differsByUndoneChoice(mark: PastMark, now: Basis, undone: Class["undone"], student: Student): boolean {
  const choices = mark.choices.flatMap((id) => undone.get(id) ?? []);
  const moves = choices.filter(({ is }) => is !== undefined);
  // An older choice that had gone away with the work, and has come back with it, is no change.
  const isNew = ({ id, decision }: Student["choices"][number]): boolean =>
    !mark.choices.includes(id) && !moves.some(({ when = "" }) => Date.parse(decision.when ?? "") < Date.parse(when));
  if (choices.length === 0 || student.choices.some(isNew) || mark.listedDue !== now.listedDue) return false;
  return includesAll(now.attempts, mark.attempts) ? mark.work !== now.work : moves.length > 0;
}

/** Missing and late work counts as 0 here, so that --zero-missing cannot pass for the cause of its fall. */
export function fallDoubts(
  last: PastMark | undefined,
  now: Basis,
  decided: Result,
  student: Student,
  counted: Submission,
): Doubt[] {
  const { status } = decided;
  const total = decided.total ?? (isAbsent(decided) ? 0 : Infinity);
  if (!last || total >= last.total || hasCause(last, now, student, counted)) return [];
  // What reusable comments cost is a stated cause, but only of so much of a fall as it comes to.
  if (last.work === now.work && (now.undeducted ?? total) >= (last.undeducted ?? last.total)) return [];
  const times = last.confirmations.length;
  return doubtsOf(
    "fell",
    `The mark was ${last.total}, and ${status === "graded" ? `is now ${total}` : `the work is now ${status}`}, ` +
      `with no newer file or change of marks to explain it${times > 0 ? `, after ${count(times, "such fall")} before` : ""}.`,
  );
}

/** Each cause is believed only of the kind of fall that it can bring about. */
function hasCause(last: PastMark, now: Basis, student: Student, { attempt, refusal, late }: Submission): boolean {
  if (last.work === now.work) {
    return !includesAll(last.settings, now.settings) || hasUndoneSetting(last, student) || hasNewFixtures(last, now);
  }
  const { attempts } = student;
  if (!includesAll(now.attempts, last.attempts) || !isDeepStrictEqual(last.choices, now.choices)) return false;
  const earlier = attempts.filter(({ key }) => last.attempts.includes(key));
  const [isSameGroup, isSameDue] = [last.group === now.group, last.listedDue === now.listedDue];
  const isNewer =
    !refusal &&
    (isSameDue || !late) &&
    attempts.indexOf(attempt!) > attempts.indexOf(earlier.at(-1)!) &&
    ((isSameGroup && now.group !== undefined && earlier.length > 0) ||
      earlier.some(({ sender }) => sender.key === attempt!.sender.key));
  return isNewer || (isSameGroup && isSameDue && (last.deadline !== now.deadline || hasNewFixtures(last, now)));
}

/** A new Dozen may also give the suite a new version. Where the earlier files are not known, it may have been that. */
function hasNewFixtures(last: PastMark, now: Basis): boolean {
  return last.suite !== now.suite && (!now.fixtures || (last.fixtures !== undefined && last.fixtures !== now.fixtures));
}

/** The marks with one more. `confirmedBy` has the decisions that let it out, if it is a fall that was in doubt. */
export function withPublished(marks: PastMark[], total: number, now: Basis, confirmedBy: string[]): PastMark[] {
  const last = marks.at(-1);
  const mark = { total, ...now, confirmations: [...(last?.confirmations ?? []), ...confirmedBy] };
  if (mark.choices.length + mark.confirmations.length + mark.settings.length === 0) return [mark];
  const isSame = (key: "choices" | "confirmations" | "settings"): boolean => isDeepStrictEqual(last?.[key], mark[key]);
  return [...(isSame("choices") && isSame("confirmations") && isSame("settings") ? marks.slice(0, -1) : marks), mark];
}

function includesAll(all: string[], some: string[]): boolean {
  return some.every((each) => all.includes(each));
}
