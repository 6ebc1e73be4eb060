import type { CheckResult, PartResult, Result, Verdict } from "../../grader/core/model/result.ts";
import { type FailureView, failureView, type QuotedMessage, quoteMessage } from "./failure.ts";
import { list, printable, sentence } from "../wording.ts";

const VERDICTS: Record<Verdict, string> = {
  passed: "passed",
  wrong: "wrong answer",
  threw: "stopped with an error",
  "out-of-steps": "ran too long",
  "out-of-memory": "used too much memory",
  missing: "not run",
  blocked: "not counted",
};

export interface CheckView extends Pick<CheckResult, "id" | "title" | "points" | "verdict"> {
  /** The verdict in words. */
  label: string;
  passed: boolean;
  bonus: boolean;
  /** It is a bonus check that the student has not asked for, so failing it is nothing to fix. */
  optional: boolean;
  /** Why a check that did not pass has no failing case to show. */
  note: string | undefined;
  failure: FailureView | undefined;
}

/** `optional`: nothing in it is due, as with a bonus that was not asked for. `missing`: its function could not be run. */
export type PartState = "passed" | "failed" | "not-started" | "blocked" | "missing" | "optional";

export interface PartView extends Pick<PartResult, "id" | "points" | "earned"> {
  state: PartState;
  /** The state in a few words: "2 of 3 checks passed", "blocked: fix average first". */
  label: string;
  toFix: boolean;
  /** Sentences on the whole part: why it was not run, that it is a stub, that it was run a second time. */
  notes: string[];
  checks: CheckView[];
  /** Lines of the student's that are likely to be why it fails. */
  hints: QuotedMessage[];
  /** "Your answers match a common mistake: ...". */
  diagnosis: string | undefined;
  /** Where to look. Set when the part has failed or is not started. */
  nextStep?: string;
}

export function partView(part: PartResult, result: Result): PartView {
  const checks = part.checks.map((check) => checkView(check, part, result));
  const due = checks.filter((check) => !check.optional);
  if (checks.length === 0) return uncheckedView(part, result);
  const state = stateOf(part, checks);
  const hints = state === "failed" || state === "not-started" ? (part.hints ?? []) : [];
  const labels: Record<PartState, string> = {
    passed: checks.every((check) => check.passed) ? "passed" : "passed, without the bonus",
    failed: `${due.filter((check) => check.passed).length} of ${due.length} checks passed`,
    "not-started": "not started",
    blocked: `blocked: fix ${list(part.blockedBy ?? [])} first`,
    missing: "could not be run",
    optional: part.notStarted ? "optional bonus, not started" : "optional bonus, not passed",
  };
  return {
    id: part.id,
    points: part.points,
    earned: part.earned,
    state,
    label: labels[state],
    toFix: state !== "passed" && state !== "optional",
    notes: notesOn(part, state),
    checks,
    hints: hints.map((hint) => quoteMessage(hint, `A likely cause is on line ${hint.line}. ${hint.message}`, result)),
    diagnosis: part.diagnosis ? `Your answers match a common mistake: ${continuing(part.diagnosis)}` : undefined,
    nextStep: nextStep(part, state, result.file?.name),
  };
}

/** A part has no checks where a TA marked the file by hand, and in a kit when all its cases are hidden. */
function uncheckedView({ id, points, earned }: PartResult, result: Result): PartView {
  const part = { id, points, earned, notes: [], hints: [], checks: [], diagnosis: undefined };
  if (result.hiddenCases !== undefined)
    return { ...part, state: "optional", label: "has only hidden cases", toFix: false };
  return { ...part, state: earned < points ? "failed" : "passed", label: "marked by a TA", toFix: earned < points };
}

function stateOf(part: PartResult, checks: CheckView[]): PartState {
  if (checks.every((check) => check.passed)) return "passed";
  if (checks.every((check) => check.optional)) return "optional";
  if (checks.every((check) => check.passed || check.optional)) return "passed";
  if (part.problem) return "missing";
  if (part.notStarted) return "not-started";
  return part.blockedBy?.length ? "blocked" : "failed";
}

function checkView(check: CheckResult, part: PartResult, result: Result): CheckView {
  const { id, title, points, verdict, bonus = false } = check;
  const optional = bonus && !result.bonus?.claimed;
  // A second run has the reference's code in it, so nothing that happened there is shown.
  const failure = check.failure && !part.retriedWith?.length ? failureView(check.failure, result) : undefined;
  const note = failure ? undefined : noteOn(check, part);
  const passed = verdict === "passed";
  return { id, title, points, verdict, label: VERDICTS[verdict], passed, bonus, optional, failure, note };
}

function noteOn({ hidden, verdict }: CheckResult, part: PartResult): string | undefined {
  if (hidden) return "It fails on a hidden case.";
  if (verdict !== "blocked" || part.blockedBy?.length || part.notStarted) return undefined;
  return `Yours passes this, but so would code that does nothing or always gives the same answer. It counts only if ${part.id} also passes a check that such code fails.`;
}

function notesOn({ id, problem, blockedBy = [], retriedWith = [] }: PartResult, state: PartState): string[] {
  const notes = problem ? [printable(sentence(problem))] : [];
  if (state === "not-started") notes.push(`${id} is still the stub that came with the assignment.`);
  if (state === "blocked") notes.push(`${id} relies on ${list(blockedBy)}, which must pass first.`);
  if (retriedWith.length > 0) {
    const others = list(retriedWith);
    notes.push(`${id} was checked again with a working ${others}, so that a mistake there is not charged twice.`);
  }
  return notes;
}

function nextStep({ id, line }: PartResult, state: PartState, file: string = "your file"): string | undefined {
  const where = printable(line === undefined ? file : `${file}, from line ${line}`);
  if (state === "not-started") return `Read about ${id} in the handout, then write it (${where}).`;
  return state === "failed" ? `Look at ${id} (${where}).` : undefined;
}

/** A sentence as it reads after a colon. A first word such as "NaN", "None" or "I" keeps its capital. */
function continuing(text: string): string {
  return sentence(text.replace(/^(?!(None|True|False|Python)\b)(A|[A-Z][a-z]+)\b/, (word) => word.toLowerCase()));
}
