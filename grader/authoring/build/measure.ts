import { describeCrash } from "../../core/model/execution.ts";
import type { Mismatch } from "../../core/model/result.ts";
import { list } from "../../core/text/words.ts";
import type { Case, Check, Limits } from "../../core/model/suite.ts";
import { type Tried, tryCase } from "../../core/checks/check.ts";
import type { Subject } from "../../core/checks/subject.ts";
import { describeCall } from "./describe-call.ts";
import type { Drafted } from "./cases.ts";
import { excerpt, type Problems } from "../fixtures/problems.ts";

/** The most that a hidden case gets for the sake of the visible ones: about a second. */
const MOST_PATIENCE = 100_000_000;
const MEND_SCRIPT = 'Mend the script. In two languages, write it as "script: { typescript: ..., python: ... }".';

/** Holds each case against the reference, and sets its step limit from the slowest right solution. */
export function measure(
  [reference, ...solutions]: Subject[],
  name: string,
  check: Check,
  drafts: Drafted[],
  limits: Limits,
  problems: Problems,
): void {
  const reported = new Set<number | undefined>();
  /** How many times slower than right code a function can be and still pass the visible cases, which come first. */
  let leeway = Infinity;
  for (const [index, { testCase, at, generated, hidden }] of drafts.entries()) {
    // Each such test takes many seconds to refuse, and a slow reference often has several.
    if (testCase.test && problems.overruns.has("steps-of-a-test")) return;
    const tried = tryOnReference(reference, name, check, testCase, index);
    const { execution } = tried;
    const message = whyUnfit(testCase, tried, generated, limits);
    if (message && !reported.has(at.line)) {
      reported.add(at.line);
      problems.add({ ...at, line: execution.testLine ?? at.line }, message);
      if (tried.mismatch?.kind === "out-of-memory") problems.overruns.add("memory");
      if (tried.mismatch?.kind === "out-of-steps" && testCase.test) problems.overruns.add("steps-of-a-test");
    }
    let steps = execution.steps;
    // A solution that is wrong sets no limit. `verify` reports it.
    solutions = solutions.filter((solution) => {
      const { mismatch, execution } = tryCase(solution, name, check, testCase, index);
      if (!mismatch) steps = Math.max(steps, execution.steps);
      return !mismatch;
    });
    testCase.steps = stepLimit(steps, limits);
    if (!hidden) leeway = Math.min(leeway, testCase.steps / steps);
    else {
      // The kit has told such a student that the function is right, so a hidden case is as patient.
      const asPatient = stepLimit(Math.ceil(Math.min(steps * leeway, MOST_PATIENCE)), { ...limits, stepFactor: 1 });
      testCase.steps = Math.max(testCase.steps, asPatient);
    }
  }
}

/** A test that passes only after the file's earlier ones is marked to be run in that way. */
function tryOnReference(reference: Subject, name: string, check: Check, testCase: Case, index: number): Tried {
  const alone = tryCase(reference, name, check, testCase, index);
  if (!alone.mismatch || !testCase.test || alone.mismatch.kind === "out-of-steps") return alone;
  const test = { ...testCase.test, afterEarlier: true };
  const inOrder = tryCase(reference, name, check, { ...testCase, test }, index);
  if (inOrder.mismatch) return alone;
  testCase.test = test;
  return inOrder;
}

function whyUnfit(
  testCase: Case,
  { execution, mismatch }: Tried,
  generated: boolean,
  limits: Limits,
): string | undefined {
  const which = generated ? `On ${describeCall(testCase)}, the` : "The";
  if (execution.printedCut && (testCase.program || mismatch)) {
    return `${which} reference prints more than ${limits.printedKB} KB. Make the case smaller, or raise "printedKB" under "limits".`;
  }
  if (!mismatch) return undefined;
  if (testCase.test && execution.lacks.length > 0) return lacking(execution.lacks);
  if (testCase.test && mismatch.kind === "out-of-steps") {
    return `The reference takes over ${testCase.steps / 1e6} million steps on this test. Make the test smaller or the reference quicker, or skip the test.`;
  }
  const isInScript = testCase.script !== undefined && mismatch.kind === "threw" && !mismatch.line;
  const naming = execution.lacks.some((lack) => lack.startsWith("the module ")) ? ` ${NAME_THE_MODULE}` : "";
  const lacks = execution.lacks.length > 0 ? ` It uses what the sandbox lacks: ${list(execution.lacks)}.${naming}` : "";
  const ranOut = execution.dialogue?.some(({ kind }) => kind === "no-input")
    ? ' It asks for more lines than "stdin" has.'
    : "";
  const mend = isInScript ? MEND_SCRIPT : "Mend whichever of the two is wrong.";
  return `${which} reference ${disagreement(mismatch)}.${lacks}${ranOut} ${mend}`;
}

const NAME_THE_MODULE =
  'If that is the assignment\'s own, put its files in the folders that the import spells, and name them so under "files" or "provided".';

export const lacking = (lacks: string[]): string =>
  `This uses what Dozen lacks or does in its own way: ${list(lacks)}. Write it without that, or skip the test.`;

/** The limit for a case that takes right code this many steps, rounded up to two significant digits. */
export function stepLimit(steps: number, { minSteps, stepFactor }: Limits): number {
  const unit = 10 ** Math.max(0, String(steps * stepFactor).length - 2);
  return Math.max(minSteps, Math.ceil((steps * stepFactor) / unit) * unit);
}

/** Completes "The reference ..." or "This solution ...". */
export function disagreement(mismatch: Mismatch): string {
  switch (mismatch.kind) {
    case "returns":
      return `returns ${excerpt(mismatch.actual)}, where the case says ${mismatch.accepted.map(excerpt).join(" or ")}`;
    case "after":
      return `leaves ${mismatch.argument} as ${excerpt(mismatch.actual)}, where the case says ${excerpt(mismatch.expected)}`;
    case "prints":
    case "stderr":
    case "writes": {
      const wanted = `where the case says ${mismatch.by ? `that it ${mismatch.by} ` : ""}${excerpt(mismatch.expected)}`;
      if (mismatch.kind === "writes" && mismatch.absent) return `writes no file ${mismatch.path}`;
      const where = mismatch.kind === "writes" ? mismatch.path : "standard error";
      if (mismatch.kind === "prints") return `prints ${excerpt(mismatch.actual)}, ${wanted}`;
      return `writes ${excerpt(mismatch.actual)} to ${where}, ${wanted}`;
    }
    case "exit":
      return `exits with status ${mismatch.actual}, where the case says ${mismatch.expected}`;
    case "assertion":
      return `fails the test (${mismatch.message.split("\n")[0]})`;
    case "throws":
      return `${mismatch.error ? `throws ${mismatch.error}` : "does not throw"}, where the case says ${mismatch.expected ? excerpt(mismatch.expected) : "that it throws"}`;
    case "judged":
      return `is refused by the judge (${mismatch.message})`;
    default:
      return describeCrash(mismatch) + (mismatch.line ? ` at its line ${mismatch.line}` : "");
  }
}
