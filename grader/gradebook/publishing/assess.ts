import type { Seen } from "../../core/model/decision.ts";
import { type Doubt, type DoubtKind, REMEDIES } from "../../core/model/doubt.ts";
import type { PartSummary, Row } from "../../core/model/overview.ts";
import type { PartResult, Result } from "../../core/model/result.ts";
import type { Suite } from "../../core/model/suite.ts";
import { wantedNames } from "../../core/model/wanted-files.ts";
import { withComments } from "../../core/marking/comment.ts";
import { decide, seenIn } from "../../core/marking/decide.ts";
import { digest } from "../../core/text/digest.ts";
import { tally } from "../../core/marking/marks.ts";
import { lastSet } from "../decisions/history.ts";
import { unique } from "../lists.ts";
import type { PastMark } from "../store/memory.ts";
import type { ResultCache } from "../store/result-cache.ts";
import type { Class, Student } from "../students/class.ts";
import { showTime } from "../students/deadline.ts";
import type { CountedFile, Submission } from "../students/submission.ts";
import { type Clock, showDeadline } from "../students/timing.ts";
import { gradeSubmissions } from "./best-submission.ts";
import { gatherDoubts } from "./doubts.ts";
import { basisOf, pastMarks, withPublished } from "./falls.ts";
import { liftedBy, looksAt, looksOf, openDoubts } from "./rule.ts";
import { isAbsent } from "./absence.ts";
import { ByHand } from "./by-hand.ts";

export interface Assessment {
  result: Result;
  row: Row;
  counted: Submission;
  /** What a decision made now would record. */
  seen: Seen;
  /** Every doubt, open or lifted. */
  doubts: Doubt[];
  /** What to remember once the upload is written. */
  published: PastMark[];
}

/** These say only why there is no row in the upload. The result has its own words for them, or they need no look. */
const NOT_FOR_REVIEW: DoubtKind[] = ["broken", "exempt", "no-mark", "unmarked"];

/** Lays lateness and decisions over the machine's result, and says who must look and whether it is published. */
export async function assess(student: Student, theClass: Class, cache: ResultCache): Promise<Assessment> {
  const { id, name, fileName, history, unmatched, group } = student;
  const { suite } = cache;
  const zeroMissing = theClass.classFile.options.zeroMissing ?? false;
  const [counted, ...rivals] = await gradeSubmissions(student, cache);
  const { submission, result: machine } = counted;
  const byHand = new ByHand(student, counted, suite);
  const settled = withExtension(decide(byHand.result, student.decisions, suite.parts), student, theClass.clock);
  const decided = withComments(withGroup(settled, student), student.decisions, student.reused);
  const basis = basisOf(student, decided, theClass.classFile, suite.staff?.fixtures);
  const marks = pastMarks(student, basis, theClass);
  const seen = { ...seenOf(machine, machine.status === "late" ? [] : submission.files, suite), manual: byHand.work };

  const evidence = { student, counted, rivals, decided, seen, basis, lastPublished: marks.at(-1), zeroMissing, suite };
  const doubts = gatherDoubts({ ...evidence, byHand });
  const open = openDoubts(doubts, student, seen);
  const isOpen = (kind: DoubtKind): boolean => open.some((doubt) => doubt.kind === kind);

  const notes = unique([...machine.review, ...submission.notes, ...student.notes]);
  const unseenNotes = notes.filter((note) => looksAt(note, student, seen).length === 0);
  const review = unique([...messagesOf(open.filter(({ kind }) => !NOT_FOR_REVIEW.includes(kind))), ...unseenNotes]);
  const looks = looksOf(student, seen);
  const shown = looks.flatMap(({ decision }) => (decision.seen ? (decision.seen.review ?? []) : notes));

  const mayBeAbsent =
    !isOpen("no-mark") && !isOpen("exempt") && !student.absenceDoubts.some((each) => open.includes(each));
  const isZero = isAbsent(decided) && mayBeAbsent;
  const marked = isZero ? { ...decided, ...tally({ ...decided, parts: [], manual: [] }) } : decided;
  const { format, assignment, ...rest } = marked;
  const published = isOpen("fell") ? marks.at(-1)!.total : undefined;
  const result: Result = { format, assignment, student: { id, name }, ...rest, review, published };

  const { status, style, total, letter } = result;
  // In a sheet, the points so far would pass for all of them.
  const base = total === null ? null : result.base;
  const isApart = history.some(({ stands, decision, undoes }) => {
    const undone = history.find(({ number }) => number === undoes)?.decision;
    return stands && decision.only && !undone?.only;
  });
  const row: Row = {
    ...{ id, name, section: student.person?.section ?? "", fileName, status, base, style, total, letter, review },
    group: group && { name: group.name, members: group.members, isApart },
    settled: unique(shown).filter((reason) => !review.includes(reason)),
    ...{ done: looks.length > 0 && review.length === 0, held: isOpen("held"), stale: isOpen("stale") },
    candidates: unmatched?.candidates.map((person) => ({ id: person.id, name: person.name })),
    doubts: unique(open.map(({ kind }) => kind)),
    leftOut: open.at(0)?.message,
    parts: machine.status === "graded" ? result.parts.map(summarise) : [],
    manual: byHand.summaries(decided),
    charged: unique(result.findings.filter(({ cost }) => cost > 0).map(({ rule }) => rule)),
    revision: digest([id, history, student.reused, submission.files.map(({ hash }) => hash), seen, review]),
  };

  const liftable = doubts.filter(({ kind }) => REMEDIES[kind] !== "mend" && !NOT_FOR_REVIEW.includes(kind));
  const reasons = unique([...notes, ...messagesOf(liftable)]);
  const falls = doubts.filter(({ kind }) => kind === "fell");
  const confirmedBy = falls.flatMap((doubt) => liftedBy(doubt, student, seen).at(0)?.id ?? []);
  return {
    ...{ result, row, doubts, counted: submission },
    seen: reasons.length > 0 ? { ...seen, review: reasons } : seen,
    published: open.length > 0 ? marks : withPublished(marks, total!, basis, confirmedBy),
  };
}

function seenOf(machine: Result, files: CountedFile[], { brief }: Suite): Seen {
  if ((wantedNames(brief).length === 1 && files.length === 1) || files.length === 0)
    return seenIn(machine, files[0]?.hash);
  const hashes = Object.fromEntries(files.map(({ wanted, hash }) => [wanted, hash]));
  return { ...seenIn(machine, digest(hashes)), files: hashes };
}

function messagesOf(doubts: Doubt[]): string[] {
  return doubts.map(({ message }) => message);
}

function withGroup(result: Result, { group }: Student): Result {
  return group ? { ...result, group: { name: group.name, members: group.members.map(({ name }) => name) } } : result;
}

function withExtension(result: Result, student: Student, clock: Clock): Result {
  const isListed = student.extensions.some((each) => each.place && !clock.isEarly(each));
  const listed = isListed && clock.due ? showDeadline(clock.listedDeadline(student)!) : undefined;
  const due = lastSet("due", student.decisions) ?? listed;
  if (due === undefined) return result;
  return { ...result, adjustments: [`A TA moved your deadline to ${showTime(due)}.`, ...(result.adjustments ?? [])] };
}

function summarise({ id, earned, notStarted, diagnosis, fingerprint, checks }: PartResult): PartSummary {
  const failed = checks.filter(({ verdict }) => verdict !== "passed").map((check) => [check.id, check.verdict]);
  return { id, earned, notStarted, diagnosis, fingerprint, failed: Object.fromEntries(failed) };
}
