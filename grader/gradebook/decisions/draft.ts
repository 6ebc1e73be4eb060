// Turns a ruling into the entries that would be stored, and works out what they would do. It stores nothing.
import { type Decision, decisionSchema, type HistoryEntry, type Ruling } from "../../core/model/decision.ts";
import { Refusal } from "../../core/model/errors.ts";
import { changesMarks } from "../../core/marking/decide.ts";
import type { Suite } from "../../core/model/suite.ts";
import { handedNames } from "../../core/model/wanted-files.ts";
import { list } from "../../core/text/words.ts";
import { standsFor } from "../students/chosen-files.ts";
import { withReusable } from "../comments/amend.ts";
import { type CommentFile, reusablesIn } from "../comments/comment-files.ts";
import { commentedLine } from "../comments/commented-line.ts";
import { listed } from "../lists.ts";
import { assess } from "../publishing/assess.ts";
import { filesNamed, pathsIn } from "../store/attempts.ts";
import type { ResultCache } from "../store/result-cache.ts";
import { type Class, resolveClass, type Student } from "../students/class.ts";
import { ownAttempts } from "../students/member.ts";
import { type Filed, idOf, stemFor } from "./decision-files.ts";
import { findOwner } from "./find-student.ts";
import { type Targets, withGroups } from "./group-targets.ts";
import { choosesWork, timeAfter } from "./history.ts";
import { markIn, storedMarks } from "../../core/marking/hand-marks.ts";

export interface Drafts {
  /** One for each target, and then for the others in their groups. */
  entries: Filed[];
  /** The class as they would leave it. */
  after: Class;
  /** Whose each entry would then be. */
  owners: Student[];
  /** The first version of a comment that they keep for reuse. */
  kept?: CommentFile[];
}

export async function draft(
  targets: Targets,
  asked: Ruling,
  who: string,
  theClass: Class,
  cache: ResultCache,
): Promise<Drafts> {
  const { comments = [] } = theClass;
  const { ruling, kept } = withReusable(asked, who, reusablesIn(comments), cache.suite);
  return {
    ...(await draftEntries(targets, ruling, who, { ...theClass, comments: [...comments, ...kept] }, cache)),
    kept,
  };
}

async function draftEntries(
  named: Targets,
  ruling: Ruling,
  who: string,
  theClass: Class,
  cache: ResultCache,
): Promise<Drafts> {
  const targets = withGroups(named, ruling, theClass.students, (...target) => revised(...target, ruling)?.decision);
  // One time for all, by which they are later known to have been decided together.
  const earlier = [...targets.keys()].flatMap(({ history, choices }) => [...history, ...choices]);
  const signature = { who, when: timeAfter(earlier.map(({ decision }) => decision)) };
  const signed = [...targets].map(([student, number]) =>
    entryFor(student, number, { ...signature, ...ruling }, theClass, cache.suite),
  );
  // What a decision overrules is the file that counts once its own extension or match has taken effect.
  const trial = withEntries(signed, theClass, cache);
  // A reusable comment that is free today may be given a cost.
  const needsSeen = changesMarks(signed[0].decision) || ruling.ok || ruling.use || ruling.at;
  if (!needsSeen && !signed[0].decision.manual) return trial;
  const entries: Filed[] = [];
  for (const [at, entry] of signed.entries()) {
    const assessment = await assess(trial.owners[at], trial.after, cache);
    const { seen, row } = assessment;
    if (changesMarks(entry.decision) && row.status !== "graded") throw unmarkable(row.name, row.status);
    if (entry.decision.manual && !row.manual) throw unmarkable(row.name, row.status);
    const marks = Object.entries(entry.decision.manual ?? {}).map(([id, mark]) => [
      id,
      { ...mark, work: seen.manual![id] },
    ]);
    const manual = entry.decision.manual && Object.fromEntries(marks);
    const line = ruling.at && commentedLine(ruling.at, assessment, cache.suite);
    entries.push({ ...entry, decision: { ...entry.decision, ...line, manual, seen: needsSeen ? seen : undefined } });
  }
  if (entries.some(({ decision }) => decision.anchor?.file !== entries[0].decision.anchor?.file)) {
    throw new Refusal("These students' files differ, so a comment on a line must go to one at a time.");
  }
  return withEntries(entries, theClass, cache);
}

function withEntries(drafted: Filed[], theClass: Class, { suite }: ResultCache): Drafts {
  // As they will be read back, so that their hashes are the same then.
  const entries = drafted.map((entry) => ({ ...entry, decision: decisionSchema.parse(entry.decision) }));
  const after = resolveClass({ ...theClass, decisions: [...theClass.decisions, ...entries] }, suite);
  const owners = new Map(after.students.flatMap((student) => student.history.map(({ id }) => [id, student])));
  // What undoes the identity of work that is gone may be nobody's.
  return { entries, after, owners: entries.flatMap(({ id }) => owners.get(id) ?? []) };
}

/** A signed and dated ruling, with the roster id, the file and any earlier entry spelt in full. */
function entryFor(target: Student, number: number | undefined, ruling: Ruling, theClass: Class, suite: Suite): Filed {
  const { undo, edit, ...rest } = ruling;
  const earlier = revised(target, number, { undo, edit });
  if (earlier) {
    const { id, decision: about } = earlier;
    // In the same file, so that neither can be lost without the other.
    const { student, part, file } = theClass.decisions.find((each) => each.id === id)!;
    const decision = { ...rest, [undo === undefined ? "edit" : "undo"]: id, group: about.group, about: student };
    return { id: idOf(student, decision), file, student, part, decision };
  }
  const { id, fileName, attempts } = target;
  const decision: Decision = {
    ...rest,
    ...storedMarks(ruling, suite.manual ?? []),
    is: ruling.is === undefined ? undefined : findOwner(ruling.is, target, theClass),
    ...(ruling.file !== undefined && fileChoice(ruling.file, ruling.as, target, suite)),
    about: id,
    ...workOf(target, ruling),
  };
  if (choosesWork(decision) || changesMarks(decision) || decision.ok) decision.newest = attempts.at(-1)?.key ?? "";
  const part = partAlone(decision, target, suite);
  return { id: idOf(id, decision), file: `${stemFor(fileName, part)}.yaml`, student: id, part, decision };
}

/** The entry that a ruling undoes or edits, if it does. */
function revised(
  target: Student,
  number: number | undefined,
  { undo, edit }: Partial<Ruling>,
): HistoryEntry | undefined {
  if (undo !== undefined) return undoable(number ?? undo, target);
  return edit === undefined ? undefined : editable(number ?? edit, target);
}

/** Whose uploads a decision is about, and whom else it goes to. */
function workOf(target: Student, { is, only }: Ruling): Pick<Decision, "sender" | "via" | "group"> {
  const { submissions, attempts, group } = target;
  const sender = (submissions[0].attempt ?? attempts.at(-1))?.sender.key;
  if (!group) return { sender };
  if (is !== undefined) return { sender: ownAttempts(target).at(-1)?.sender.key ?? sender };
  return { via: sender, group: only ? undefined : group.members.map(({ id }) => id) };
}

/** The one part that a decision marks by hand. A mark with no time is followed only by what comes later in its own file. */
function partAlone(decision: Decision, { decisions }: Student, { manual = [] }: Suite): string | undefined {
  const [id, another] = Object.keys(decision.manual ?? {});
  const part = manual.find((each) => each.id === id);
  const doesMore =
    another !== undefined || changesMarks(decision) || choosesWork(decision) || decision.hold !== undefined;
  return part && !doesMore && !decisions.some((each) => !each.when && markIn(each, part)) ? id : undefined;
}

function undoable(which: number | true, student: Student): HistoryEntry {
  if (which !== true) return standingEntry(which, student);
  const last = student.history.findLast(({ stands, decision }) => stands && decision.undo === undefined);
  if (last) return last;
  throw new Refusal(`${student.name} has no decision to take back.`);
}

function editable(number: number, student: Student): HistoryEntry {
  const entry = standingEntry(number, student);
  if (entry.edits) return standingEntry(entry.edits, student);
  if (entry.decision.use && !entry.decision.comment) {
    throw new Refusal(
      `Decision ${number} gives a reusable comment, whose words are everyone's.`,
      "Use dozen comments.",
    );
  }
  if (entry.decision.undo === undefined) return entry;
  throw new Refusal(`Decision ${number} for ${student.name} is an undo, which has no comment.`, LIST);
}

const LIST = "--list shows their decisions.";

function standingEntry(number: number, { name, history }: Student): HistoryEntry {
  const entry = history.find((each) => each.number === number);
  if (entry?.stands) return entry;
  const cause = entry
    ? `Decision ${number} for ${name} has already been taken back`
    : `${name} has no decision ${number}`;
  throw new Refusal(`${cause}.`, LIST);
}

function fileChoice(
  typed: string,
  as: string | undefined,
  student: Student,
  suite: Suite,
): Pick<Decision, "file" | "as"> {
  const file = filePath(typed, student);
  const names = handedNames(suite.brief);
  if (names.length === 1) return { file, as: undefined };
  as ??= standsFor(file, student.attempts, suite);
  if (as !== undefined) return { file, as };
  throw new Refusal(`Nothing shows whether ${typed} is their ${list(names, "or")}. Say which it is.`, "Use --as.");
}

function filePath(wanted: string, { id, attempts }: Student): string {
  const found = filesNamed(wanted, attempts);
  if (found.length === 1) return found[0];
  const choices = found.length > 1 ? found : attempts.flatMap(pathsIn);
  const cause = found.length > 1 ? "several files" : "no file";
  throw new Refusal(`${id} has ${cause} named ${wanted}. Choose from: ${listed(choices, 20)}.`);
}

function unmarkable(name: string, status: string): Refusal {
  const cause = `${name} has no marks to change: the status is ${status}.`;
  return status === "late"
    ? new Refusal(`${cause} Give an extension first.`, "Use --due.")
    : new Refusal(`${cause} To mark it by hand, set the points of its parts.`, "Use --part.");
}
