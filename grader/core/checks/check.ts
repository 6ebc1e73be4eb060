import { type Execution, type ExecutionOptions, isUnsure } from "../model/execution.ts";
import type { CheckOutcome } from "../model/outcome.ts";
import type { Failure, Mismatch, Verdict } from "../model/result.ts";
import type { Call, Case, Check } from "../model/suite.ts";
import { plain } from "../values/terms.ts";
import { compare, looseActual } from "./compare.ts";
import { execute, type Subject, testOf } from "./subject.ts";

export interface Tried {
  execution: Execution;
  mismatch?: Mismatch;
  /** Equal for two programs that fail this case in the same way. */
  token?: string;
}

/**
 * How much is wanted of a check: its verdict, its wrong answers too, or also its failing case, if visible or even if
 * hidden. "first failure" is the verdict and the failing case, with no case run after that one.
 */
export type Detail = "verdict" | "answers" | "visible case" | "any case" | "first failure";

/** Leaves room for far more cases in a check than anyone would write. */
const SEEDS_FOR_A_RUN = 1_000_003;

export function optionsFor({ steps, expect, program }: Case, seed: number): ExecutionOptions {
  const wantReturned = !program && (Boolean(expect.returns || expect.judge) || expect.throws !== undefined);
  const wantStderr = expect.stderr !== undefined;
  const wantPrinted = Boolean(program) || wantStderr || expect.prints !== undefined;
  const [wantAfter, wantFiles] = [Boolean(expect.after), Boolean(expect.writes)];
  return { steps, seed, wantReturned, wantAfter, wantPrinted, wantStderr, wantFiles };
}

export const seedFor = (subject: Subject, index: number): number => subject.seed * SEEDS_FOR_A_RUN + index + 1;

/** Runs one case of a check on the function `name`. */
export function tryCase(subject: Subject, name: string, check: Check, testCase: Case, index: number): Tried {
  const execution = execute(subject, name, testCase, optionsFor(testCase, seedFor(subject, index)));
  const mismatch = compare(check, testCase, execution);
  if (mismatch) return { execution, mismatch, token: `${index} ${tokenOf(mismatch)}` };
  const answers = testCase.program ? [execution.printed] : (execution.returned ?? null);
  const complaint = testCase.expect.judge && subject.judge(testCase, answers);
  return { execution, mismatch: complaint?.mismatch, token: complaint?.reason };
}

function tokenOf(mismatch: Mismatch): string {
  if (!("actual" in mismatch)) return mismatch.kind;
  if (mismatch.kind === "prints" || mismatch.kind === "stderr" || mismatch.kind === "writes") {
    return JSON.stringify(looseActual(mismatch));
  }
  const asSet = mismatch.kind === "returns" && mismatch.anyOrder;
  // The same mistake may come in a tuple or a list, and in either language.
  const actual = mismatch.actual === undefined ? undefined : plain(mismatch.actual);
  return JSON.stringify(actual, (key, value) => (asSet && Array.isArray(value) ? distinct(value) : value));
}

/** The items' texts, once each and in order. */
const distinct = (items: unknown[]): string => [...new Set(items.map((item) => JSON.stringify(item)))].sort().join();

/**
 * Runs a check. All the visible cases are run, since known faults are told apart by them, but for two exceptions: an
 * overrun ends the check, and so does a judge's complaint, after which the rest is down to chance. With credit for
 * each case, nothing ends it.
 */
export function runCheck(subject: Subject, name: string, check: Check, hidden: Case[], detail: Detail): CheckOutcome {
  const cases = [...check.cases, ...hidden];
  const failures: (Tried & { index: number })[] = [];
  let finished = 0;
  const isBrief = detail === "verdict" || detail === "first failure";
  const runsAll = check.perCase && !isBrief;
  for (const [index, testCase] of cases.entries()) {
    const counted = failures.some(({ execution }) => !check.only || !execution.crash);
    if (counted && !runsAll && (isBrief || index >= check.cases.length)) break;
    const tried = tryCase(subject, name, check, testCase, index);
    const { crash } = tried.execution;
    if (!crash) finished++;
    if (tried.mismatch) failures.push({ ...tried, index });
    if (!runsAll && ((crash && crash.kind !== "threw") || tried.mismatch?.kind === "judged")) break;
  }

  const isTelling = ({ execution: { crash } }: Tried): boolean => !crash || isUnsure(crash);
  const counted = check.only && finished > 0 ? failures.filter(isTelling) : failures;
  if (counted.length === 0) return { verdict: "passed", wrongAnswers: "" };
  const [first] = counted;
  const visible = counted.filter(({ index }) => index < check.cases.length);
  const wrongAnswers = visible.map(({ token }) => `${check.id} ${token}`).join();
  const outcome: CheckOutcome = { verdict: verdictOf(first.mismatch!), wrongAnswers };
  if (visible.length === 0) outcome.hidden = true;
  if (runsAll && !counted.some(({ mismatch }) => isUnsure(mismatch!)))
    outcome.cases = { passed: cases.length - counted.length, total: cases.length };
  const lacks = counted.flatMap(({ execution }) => execution.lacks);
  if (lacks.length > 0) outcome.lacks = lacks;
  if (detail === "any case" || detail === "first failure" || (detail === "visible case" && !outcome.hidden)) {
    outcome.failure = failureOf(subject, name, cases[first.index], first);
  }
  return outcome;
}

function verdictOf(mismatch: Mismatch): Verdict {
  const { kind } = mismatch;
  if (isUnsure(mismatch)) return "unchecked";
  if (kind === "too-deep" || kind === "never-settled" || kind === "uncaught") return "threw";
  return kind === "threw" || kind === "out-of-steps" || kind === "out-of-memory" ? kind : "wrong";
}

/** A failed case that used its terminal while nobody listened is run once more, to hear what it said. */
export function failureOf(subject: Subject, name: string, testCase: Case, tried: Tried & { index: number }): Failure {
  const { execution, index } = tried;
  const options = optionsFor(testCase, seedFor(subject, index));
  const unheard = !options.wantPrinted && (execution.prints || execution.reads || testCase.stdin);
  const heard = unheard ? execute(subject, name, testCase, { ...options, wantPrinted: true }) : execution;
  const failure = spellOut(name, testCase, heard, tried.mismatch!);
  return testCase.test ? { ...failure, test: testOf(subject, testCase.test, execution.testLine) } : failure;
}

export function spellOut(name: string, call: Call, heard: Execution, mismatch: Mismatch): Failure {
  const { given, script, repeat, program, stdin, args, files } = call;
  const { printed, printedCut, dialogue, reads } = heard;
  return {
    function: name,
    given,
    ...(script && { script }),
    ...(repeat && repeat > 1 && { repeat }),
    ...(program && { program }),
    ...(stdin && { stdin }),
    ...(args && { args }),
    ...(files && { files }),
    ...{ mismatch, printed, printedCut },
    ...((program || stdin || reads) && dialogue && { dialogue }),
  };
}
