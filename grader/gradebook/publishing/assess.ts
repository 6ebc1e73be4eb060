import type { Seen } from "../../model/decision.ts";
import type { PartSummary, Row } from "../../model/overview.ts";
import type { PartResult, Result } from "../../model/result.ts";
import type { Suite } from "../../model/suite.ts";
import { changeSince, changesMarks, decide, seenIn, staleDecisions } from "../../result/decide.ts";
import { tally } from "../../result/marks.ts";
import { showTime } from "../students/deadline.ts";
import { digest } from "../../result/digest.ts";
import { listed, unique } from "../lists.ts";
import type { Student } from "../students/students.ts";
import type { Work } from "../students/submission.ts";

/** All that a student's result and row depend on, besides the machine's result. */
export interface Case {
  student: Student;
  work: Work;
  /** The LMS has excused them, which a mark would undo. */
  excused: boolean;
  zeroMissing: boolean;
}

export interface Assessment {
  result: Result;
  row: Row;
  seen: Seen;
}

const CONFIRM = "Check the marks and confirm them (o in review, or adjust --ok).";

/** Lays lateness and decisions over the machine's result, and says who must look and whether it is safe to publish. */
export function assess(studentCase: Case, graded: Result, suite: Suite): Assessment {
  const { student, work } = studentCase;
  const { id, name, fileName, decisions, unmatched } = student;
  const penalised = { ...graded, late: work.late };
  const machine = work.late && graded.status === "graded" ? { ...penalised, ...tally(penalised) } : penalised;

  const mayOwn =
    student.mayOwn.length > 0 && !work.file ? [`The work of ${listed(student.mayOwn)} may be theirs.`] : [];
  const reasons = unique([...machine.review, ...work.doubts, ...work.notes, ...student.notes, ...mayOwn]);
  const seen = seenIn(machine, work.file?.hash, reasons);
  const looks = decisions.filter((each) => (each.ok || changesMarks(each)) && !changeSince(each, seen));
  const settled = reasons.filter((reason) => looks.some((look) => !look.seen || look.seen.review?.includes(reason)));
  const isOpen = (reason: string): boolean => !settled.includes(reason);

  const stale = [...staleReasons(student, seen), ...misfits(student, suite)];
  const held = decisions.findLast(({ hold }) => hold !== undefined)?.hold ?? false;
  const blockers = [
    ...(unmatched ? [`${unmatched.why} Say whose it is (i in review, or adjust --is).`] : []),
    ...(held ? ["A TA is holding the mark back."] : []),
    ...stale,
  ];
  const review = [...blockers, ...reasons.filter(isOpen)];
  const decided = withExtension(decide(machine, decisions, suite.parts), student);
  const isZero = ["missing", "late"].includes(decided.status) && studentCase.zeroMissing && !studentCase.excused;
  const zeroed = isZero && !mayOwn.some(isOpen) ? { ...decided, ...tally({ ...decided, parts: [] }) } : decided;
  const { format, assignment, ...rest } = zeroed;
  const result: Result = { format, assignment, student: { id, name }, ...rest, review };

  const unseenBreak = machine.broken.length > 0 && looks.length === 0;
  const leftOut = [
    ...blockers,
    ...(studentCase.excused ? ["The roster has them as excused."] : []),
    ...(result.total === null ? [...mayOwn.filter(isOpen), result.problem!] : []),
    ...(unseenBreak ? [`Part of the file does not compile or load, and no TA has looked. ${CONFIRM}`] : []),
    ...work.doubts.filter(isOpen),
  ].at(0);

  const { status, base, style, total, letter } = result;
  const row: Row = {
    ...{ id, name, section: student.person?.section ?? "", fileName, status, base, style, total, letter },
    ...{ review, settled, done: looks.length > 0 && review.length === 0, held, stale: stale.length > 0 },
    candidates: unmatched?.candidates.map((person) => ({ id: person.id, name: person.name })),
    leftOut,
    parts: machine.status === "graded" ? result.parts.map(summarise) : [],
    charged: unique(result.findings.filter(({ cost }) => cost > 0).map(({ rule }) => rule)),
    revision: digest([decisions, seen]),
  };
  return { result, row, seen };
}

function staleReasons({ decisions }: Student, now: Seen): string[] {
  const changes = unique(staleDecisions(decisions, now).map((decision) => changeSince(decision, now)));
  if (changes.length === 0) return [];
  const what = changes.includes("file") ? "file has" : "machine's marks have";
  return [`A decision is stale: the ${what} changed since it was made. ${CONFIRM}`];
}

/** Points that the rubric cannot take, after a slip in a hand-written decision or a change to the assignment. */
function misfits({ decisions }: Student, { parts, marking }: Suite): string[] {
  const unconfirmed = decisions.slice(decisions.findLastIndex(({ ok, seen }) => ok && seen) + 1);
  const style = unconfirmed.findLast((decision) => decision.style !== undefined)?.style ?? 0;
  const wrong = [...new Map(unconfirmed.flatMap((decision) => Object.entries(decision.parts ?? {})))]
    .filter(([id, points]) => points < 0 || points > (parts.find((part) => part.id === id)?.points ?? -1))
    .concat(style > 0 || style < -marking.maxStyleCost ? [["style", style]] : []);
  return wrong.map(([id, points]) => `A decision gives ${points} for ${id}, which the rubric does not allow. Mend it.`);
}

function withExtension(result: Result, { decisions }: Student): Result {
  const due = decisions.findLast((decision) => decision.due !== undefined)?.due;
  if (due === undefined) return result;
  return { ...result, adjustments: [`A TA moved your deadline to ${showTime(due)}.`, ...(result.adjustments ?? [])] };
}

function summarise({ id, earned, notStarted, diagnosis, fingerprint, checks }: PartResult): PartSummary {
  const failed = checks.filter(({ verdict }) => verdict !== "passed").map((check) => [check.id, check.verdict]);
  return { id, earned, notStarted, diagnosis, fingerprint, failed: Object.fromEntries(failed) };
}
