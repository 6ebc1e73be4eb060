import { isUnsure } from "../../grader/core/model/execution.ts";
import type { Place } from "../../grader/core/model/place.ts";
import type { CheckResult, PartResult, Result, Verdict } from "../../grader/core/model/result.ts";
import { type FailureView, failureView } from "./failure.ts";
import { panelText } from "./panel.ts";
import { missedMistake, ownTestsLabel, testName, testsThatCount } from "./own-tests.ts";
import { fileNameOf, type QuotedMessage, quoteLine, quoteMessage } from "./place.ts";
import { count, list, printable, sentence } from "../wording.ts";

const VERDICTS: Record<Verdict, string> = {
  passed: "passed",
  wrong: "wrong answer",
  threw: "stopped with an error",
  "out-of-steps": "ran too long",
  "out-of-memory": "used too much memory",
  missing: "not run",
  blocked: "not counted",
  unchecked: "this browser cannot check it",
};

/** The checks of a student's own tests are known faults. */
const FAULT_VERDICTS: Partial<Record<Verdict, string>> = { passed: "caught", wrong: "not caught" };

export interface CheckView extends Pick<CheckResult, "id" | "title" | "points" | "verdict"> {
  /** The verdict in words. */
  label: string;
  passed: boolean;
  earned: number;
  /** A sentence that says that it did not pass. */
  heading: string;
  bonus: boolean;
  /** It is a bonus check that the student has not asked for, so failing it is nothing to fix. */
  optional: boolean;
  /** How many of its cases passed, or why it has no failing case to show. */
  note: string | undefined;
  failure: FailureView | undefined;
}

/**
 * `optional`: nothing in it is due, as with a bonus that was not asked for. `missing`: its function could not be run.
 * `unchecked`: it passes all that the browser can check, but that is not all.
 */
export type PartState =
  "passed" | "failed" | "not-started" | "blocked" | "missing" | "optional" | "manual" | "unchecked";

export interface PartView extends Pick<PartResult, "id" | "points"> {
  /** A part that is marked by hand has none until it is. */
  earned: number | undefined;
  state: PartState;
  /** The state in a few words: "2 of 3 checks passed", "blocked: fix average first". */
  label: string;
  toFix: boolean;
  /** Sentences on the whole part: why it was not run, that it is a stub, that it was run a second time. */
  notes: string[];
  checks: CheckView[];
  /** Lines of the student's that are likely to be why it fails, that break a restriction, or that their tests miss. */
  hints: QuotedMessage[];
  /** "Your answers match a common mistake: ...". */
  diagnosis: string | undefined;
  /** Where to look. Set when the part has failed or is not started. */
  nextStep?: string;
  /** It is a program that fails, so it is worth running by hand. How to do that depends on where this is shown. */
  isWorthTrying?: boolean;
}

export function partView(part: PartResult, result: Result): PartView {
  const checks = part.checks.map((check) => checkView(check, part, result));
  const due = checks.filter((check) => !check.optional);
  if (checks.length === 0 && part.kind === "own-tests" && result.hiddenCases !== undefined)
    return ownTestsInKit(part, result);
  if (checks.length === 0 && !part.restricted) return uncheckedView(part, result);
  const state = stateOf(part, checks);
  const hints = state === "failed" || state === "not-started" || state === "unchecked" ? (part.hints ?? []) : [];
  const tally = `${due.filter((check) => check.passed).length} of ${due.length}`;
  const counted =
    part.kind === "own-tests" ? `${tally} known faults caught` : `${tally} checks passed${uncounted(part)}`;
  const labels: Record<PartState, string> = {
    passed: checks.every((check) => check.passed) ? "passed" : "passed, without the bonus",
    failed: part.restricted ? `${checks.length > 0 ? `${counted}, but ` : ""}not written as asked` : counted,
    "not-started": "not started",
    blocked: `blocked: fix ${list(part.blockedBy ?? [])} first`,
    missing: "could not be run",
    manual: "marked by hand",
    unchecked: `${counted}, and this browser cannot check the rest`,
    optional: part.notStarted ? "optional bonus, not started" : "optional bonus, not passed",
  };
  return {
    id: part.id,
    points: part.points,
    earned: part.earned,
    state,
    label: labels[state],
    toFix: state !== "passed" && state !== "optional",
    notes: notesOn(part, state, result),
    checks,
    hints: [
      ...(part.restricted?.places ?? []).map((place) => quoteMessage(place, place.message, result)),
      ...hints.map((hint) => quoteMessage(hint, `A likely cause is ${onLine(hint, result)}. ${hint.message}`, result)),
    ],
    diagnosis: part.diagnosis ? `Your answers match a common mistake: ${continuing(part.diagnosis)}` : undefined,
    nextStep: nextStep(part, state, result),
    isWorthTrying: state === "failed" && part.kind === "program",
  };
}

/** The one failing check to show first. An earlier one is more basic, so it is preferred unless its case is far larger. */
export function simplestFailure({ state, checks }: PartView): CheckView | undefined {
  const failed = state === "failed" ? checks.filter(countsAgainst) : [];
  const least = Math.min(...failed.map(size));
  return failed.find((check) => size(check) <= 2 * least);
}

function size({ failure }: CheckView): number {
  return failure ? failure.code.length + failure.setting.map(panelText).join("").length : Infinity;
}

export function countsAgainst({ passed, optional, verdict }: CheckView): boolean {
  return !passed && !optional && verdict !== "blocked";
}

/** A student who runs the test file elsewhere sees these pass. */
function uncounted({ kind, checks }: PartResult): string {
  const { length } = checks.filter(({ verdict }) => verdict === "blocked");
  return length > 0 && (kind === "program" || kind === "tests") ? `, and ${length} not counted yet` : "";
}

function onLine(place: Place, result: Result): string {
  return `${fileNameOf(place, result) ? "in" : "on"} ${quoteLine(place, result).at}`;
}

/** Each test stands as a check. A planted mistake that gets through is advice, unless they all do. */
function ownTestsInKit(part: PartResult, result: Result): PartView {
  const { id, points, earned, tests = [], mutants, problem, notStarted } = part;
  const checks = tests.map(({ name, passed, failure }, index): CheckView => {
    const title = testName(name);
    const verdict = passed ? "passed" : failure && isUnsure(failure.mismatch) ? "unchecked" : "wrong";
    const shown = checkView({ id: `test-${index}`, title, points: 0, verdict, failure }, part, result);
    if (verdict === "unchecked") return { ...shown, heading: `This browser cannot finish your test "${title}".` };
    return { ...shown, label: passed ? "passed" : "failed", heading: `Your code fails your test "${title}".` };
  });
  const anyFails = checks.some(isFailed);
  const unlessUnchecked = checks.every(({ passed }) => passed) ? "passed" : "unchecked";
  const catchesNone = tests.length === 0 || (Boolean(mutants?.total) && mutants!.caught === 0);
  const state = problem ? "missing" : notStarted ? "not-started" : anyFails || catchesNone ? "failed" : unlessUnchecked;
  const label = problem ? "could not be run" : notStarted ? "not started" : ownTestsLabel(part);
  const either = "Either the test or your code is wrong. In marking, a test that right code fails is left out.";
  const notes = [
    ...notesOn({ ...part, tests: undefined }, state, result),
    ...(anyFails && !notStarted ? [either] : []),
  ];
  const hints = anyFails || notStarted ? [] : missedMistake(part, result);
  const more = { diagnosis: undefined, nextStep: anyFails && !notStarted ? undefined : nextStep(part, state, result) };
  return { id, points, earned, state, label, toFix: state !== "passed", notes, checks, hints, ...more };
}

/** A part has no checks where a TA marked the file by hand, and in a kit when all its cases are hidden. */
function uncheckedView({ id, points, earned }: PartResult, result: Result): PartView {
  const part = { id, points, earned, notes: [], hints: [], checks: [], diagnosis: undefined };
  if (result.hiddenCases !== undefined)
    return { ...part, state: "optional", label: "has only hidden cases", toFix: false };
  return { ...part, state: earned < points ? "failed" : "passed", label: "marked by a TA", toFix: earned < points };
}

function stateOf(part: PartResult, checks: CheckView[]): PartState {
  const unlessRestricted = part.restricted ? "failed" : "passed";
  if (checks.every((check) => check.passed)) return unlessRestricted;
  if (checks.every((check) => check.optional)) return "optional";
  if (checks.every((check) => check.passed || check.optional)) return unlessRestricted;
  if (part.problem) return "missing";
  if (part.notStarted) return "not-started";
  if (part.blockedBy?.length) return "blocked";
  return part.restricted || checks.some(isFailed) ? "failed" : "unchecked";
}

function isFailed({ passed, optional, verdict }: CheckView): boolean {
  return !passed && !optional && verdict !== "unchecked";
}

function checkView(check: CheckResult, part: PartResult, result: Result): CheckView {
  const { id, title, points, verdict, bonus = false } = check;
  const optional = bonus && !result.bonus?.claimed;
  // A second run has the reference's code in it, so nothing that happened there is shown.
  const failure = check.failure && !part.retriedWith?.length ? failureView(check.failure, result) : undefined;
  const note = creditNote(check, result) ?? (failure ? undefined : noteOn(check, part));
  const passed = verdict === "passed";
  const label = (part.kind === "own-tests" && FAULT_VERDICTS[verdict]) || VERDICTS[verdict];
  const heading = headingOf(check, part, failure ? undefined : label);
  const earned = check.earned ?? (passed ? points : 0);
  return { id, title, points, earned, verdict, label, heading, passed, bonus, optional, failure, note };
}

function headingOf({ title, verdict, bonus }: CheckResult, { id, kind }: PartResult, label?: string): string {
  if (kind === "own-tests") return sentence(`No test of yours ${title}`);
  const named = `the ${bonus ? "bonus " : ""}${kind === "tests" ? "test" : "check"} "${title}"`;
  if (verdict === "unchecked") return `This browser cannot finish ${named} of ${id}.`;
  if (label && verdict === "blocked") return `${id} gets no credit for ${named}.`;
  return `${id} fails ${named}${label ? ` (${label})` : ""}.`;
}

function creditNote({ cases, earned, points, hidden }: CheckResult, { base }: Result): string | undefined {
  if (!cases) return undefined;
  const tally = `It passes ${cases.passed} of ${count(cases.total, "case")}${hidden ? ", and fails only on hidden ones" : ""}.`;
  const isIdle = base !== null && earned === 0 && (points * cases.passed) / cases.total >= 0.005;
  return isIdle ? `${tally} Code that always gives the same answer does as well, so that earns nothing.` : tally;
}

function noteOn({ hidden, verdict }: CheckResult, part: PartResult): string | undefined {
  if (hidden) return part.kind === "tests" ? "This test is hidden." : "It fails on a hidden case.";
  if (verdict === "unchecked" && !part.blockedBy?.length)
    return "Yours passes this, but it counts only with a check that this browser cannot finish.";
  if (verdict !== "blocked" || part.blockedBy?.length || part.notStarted) return undefined;
  if (part.kind === "program" || part.kind === "tests") {
    const idle =
      part.kind === "program"
        ? "A program that does nothing or always prints the same"
        : "Code that does nothing or always gives the same answer";
    return `Yours passes this. ${idle} would pass all that yours does, so it counts only once ${part.id} passes more.`;
  }
  return `Yours passes this, but so would code that does nothing or always gives the same answer. It counts only if ${part.id} also passes a check that such code fails.`;
}

function notesOn(part: PartResult, state: PartState, result: Result): string[] {
  const { id, problem, restricted, blockedBy = [], retriedWith = [] } = part;
  const notes = problem ? [printable(sentence(problem))] : [];
  if (state === "not-started") {
    notes.push(
      isWholeFile(part)
        ? `${fileOf(part, result)} is still as it came with the assignment.`
        : `${id} is still the stub that came with the assignment.`,
    );
  }
  if (state === "blocked") notes.push(`${id} relies on ${list(blockedBy)}, which must pass first.`);
  if (retriedWith.length > 0) {
    const others = list(retriedWith);
    notes.push(`${id} was checked again with a working ${others}, so that a mistake there is not charged twice.`);
  }
  if (restricted) {
    const cost =
      result.base === null
        ? ", and that costs marks"
        : restricted.cost > 0
          ? `, which cost ${count(restricted.cost, "point")}`
          : "";
    notes.push(`${id} is not written in the way that the assignment asks${cost}.`);
  }
  return [...notes, ...testsThatCount(part)];
}

/** Whether a part is a file that runs from its top, and not some of a file's functions. */
export function isWholeFile({ kind }: PartResult): boolean {
  return kind === "program" || kind === "own-tests";
}

function fileOf(part: PartResult, { file }: Result): string {
  return printable(part.file ?? file?.name ?? "your file");
}

function nextStep(part: PartResult, state: PartState, result: Result): string | undefined {
  const { id, kind, line } = part;
  const file = fileOf(part, result);
  // A test file may be about many functions, and `line` is only the first one's.
  const where = line === undefined || (kind === "tests" && state === "failed") ? file : `${file}, from line ${line}`;
  if (state === "not-started" && isWholeFile(part)) {
    return `Read the handout, then write your ${kind === "program" ? "program" : "tests"} in ${file}.`;
  }
  if (state === "not-started") return `Read about ${id} in the handout, then write it (${where}).`;
  if (state !== "failed") return undefined;
  if (kind === "own-tests") return `Add to your tests in ${file}.`;
  return kind === "program" ? `Look at ${file}.` : `Look at ${id} (${where}).`;
}

/** A sentence as it reads after a colon. A first word such as "NaN", "None" or "I" keeps its capital. */
function continuing(text: string): string {
  return sentence(text.replace(/^(?!(None|True|False|Python)\b)(A|[A-Z][a-z]+)\b/, (word) => word.toLowerCase()));
}
