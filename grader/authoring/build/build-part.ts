import type { Program } from "../../core/model/program.ts";
import type { Case, Check, Part } from "../../core/model/suite.ts";
import { runCheck } from "../../core/checks/check.ts";
import type { Subject } from "../../core/checks/subject.ts";
import { JudgeError } from "../../core/checks/judge.ts";
import { visibleFingerprint } from "../../core/marking/diagnose.ts";
import { draftCases, type Drafted } from "./cases.ts";
import { allFaults, type Code } from "../fixtures/code.ts";
import type { Fault } from "../fixtures/edition.ts";
import { ignoredBy } from "./aspects.ts";
import { idleRuns, worthKeeping } from "./idle.ts";
import { idleCredit } from "./idle-credit.ts";
import { buildStudentTests } from "./student-tests.ts";
import { draftTests, type TestDraft } from "./test-files.ts";
import { calledIn } from "../../core/model/part-kind.ts";
import type { Target } from "./coverage.ts";
import { constantsFor, withConstant } from "./gates.ts";
import { inPoints, pointsOfChecks } from "../fixtures/marking.ts";
import { measure } from "./measure.ts";
import type { Oracle } from "./oracle.ts";
import { type Problems, suggest } from "../fixtures/problems.ts";
import type { CheckPlan, Plan } from "../fixtures/read-plan.ts";

/** What every part of an assignment is built with. */
export interface Workshop {
  plan: Plan;
  code: Code;
  oracle: Oracle;
  /** The reference, then the other right solutions. */
  right: Subject[];
  subject(program: Program): Subject;
  /** A fault of any language, unless that language lacks one of the part's scripts. */
  faulty(fault: Fault, part: Part): Subject | undefined;
  problems: Problems;
  /** What does not stop the assignment from being graded, and is for `verify` to report. */
  leftToDo: Problems;
  /** The tests that their files skip, and that are therefore no checks. */
  skipped: TestDraft[];
}

export interface BuiltPart {
  part: Part;
  /** The hidden cases, by check. */
  hidden: Record<string, Case[]>;
  /** For students' own tests: the code of the fault that each check is about. */
  faults?: Record<string, Program>;
}

export function buildPart(workshop: Workshop, target: Target): BuiltPart {
  const { plan, code, right, problems, leftToDo, skipped } = workshop;
  const { id, points, needs, program, cost, at } = target.plan;
  if (target.plan.studentTests) return { ...buildStudentTests(target.plan, plan, code, problems), hidden: {} };
  const before = problems.all.length;
  const built: BuiltPart = { part: { id, points, covers: target.covers, needs, checks: [], faults: [] }, hidden: {} };
  Object.assign(built.part, program && { program }, cost !== undefined && { cost: inPoints(cost, plan) });
  try {
    const folder = at().file.replace(/[^/]*$/, "");
    const tests = draftTests(right[0], target.plan, folder, problems, (draft) => skipped.push(draft));
    if (problems.all.length > before) return built;
    const shares = pointsOfChecks(target.plan, tests.length, plan.whole, problems);
    const drafts = target.plan.checks.flatMap((check, index) =>
      addCheck(workshop, target, check, shares[index], built),
    );
    for (const [index, test] of tests.entries())
      addTest(workshop, test, shares[target.plan.checks.length + index], built);
    if (!plan.whole || problems.all.length > before) return built;
    if (![...drafts, ...tests].some(({ answered }) => answered)) {
      leftToDo.add(at(), `${id} has no case with a written answer, so nothing vouches for the reference. Add one.`);
    }
    if (program || tests.length > 0) setIdle(workshop, target, built);
    else setGates(workshop, target, built);
    if (built.part.checks.some(({ perCase }) => perCase)) {
      built.part.idleCredit = idleCredit({ ...built, code, reference: right[0], subject: workshop.subject });
    }
    addFaults(workshop, built.part);
  } catch (error) {
    if (!(error instanceof JudgeError)) throw error;
    problems.add({ file: code.judges.file, line: error.line }, `${error.message}. A judge must cope with any answer.`);
  }
  return built;
}

function addCheck(workshop: Workshop, target: Target, spec: CheckPlan, points: number, built: BuiltPart): Drafted[] {
  const { plan, code, oracle, right, problems } = workshop;
  const { id, title, bonus, tolerance, anyOrder, expect, judge } = spec;
  const judges = code.judges.program.flatMap(({ names }) => names);
  if (judge && !judges.includes(judge)) {
    problems.add(spec.at("judge"), `${code.judges.file} has no function "${judge}". ${suggest(judge, judges)}`);
    return [];
  }
  if (spec.repeat > 1 && target.plan.program)
    problems.add(spec.at("repeat"), "A program is run once for each case. Remove this.");
  else if (spec.repeat > 1 && !judge)
    problems.add(spec.at("repeat"), '"repeat" needs a "judge". Add one, or remove it.');

  const drafts = draftCases(oracle, target, spec, problems);
  const [visible, hidden] = [false, true].map((wanted) => drafts.filter((draft) => draft.hidden === wanted));
  const only = expect === "unchanged" || expect === "nothing-returned" ? expect : undefined;
  const cases = visible.map(({ testCase }) => testCase);
  const check: Check = { id, title, points, bonus, gated: Boolean(only), only, tolerance, anyOrder, cases };
  if (spec.credit === "per-case") check.perCase = true;
  if (ignoredBy(spec).length > 0) check.ignore = ignoredBy(spec);
  measure(right, target.callable.name, check, [...visible, ...hidden], plan.limits, problems);
  built.part.checks.push(check);
  built.hidden[id] = hidden.map(({ testCase }) => testCase);
  return drafts;
}

function addTest({ plan, right, problems }: Workshop, test: TestDraft, points: number, built: BuiltPart): void {
  const { id, title, testCase, hidden } = test;
  const plain = { bonus: false, gated: false, tolerance: 0, anyOrder: false };
  const check: Check = { id, title, points, ...plain, cases: hidden ? [] : [testCase] };
  measure(right, "", check, [{ ...test, hidden: false }], plan.limits, problems);
  built.part.checks.push(check);
  built.hidden = { ...built.hidden, [id]: hidden ? [testCase] : [] };
}

/** One test often has one answer, so here the part is looked at as a whole. */
function setIdle({ code, right, subject, problems }: Workshop, { plan }: Target, { part, hidden }: BuiltPart): void {
  const runs = idleRuns({ part, hidden, code, reference: right[0], subject });
  if (runs[0].length === part.checks.length) problems.add(plan.at(), stubPasses(part));
  part.idle = worthKeeping(runs, part);
}

const stubPasses = ({ id }: Part): string =>
  `The stub of ${id} passes every check. Add a case that it fails, or make the stub do less.`;

/** Finds the checks that the stub or a constant answer passes. */
function setGates(
  { code, subject, problems }: Workshop,
  { callable, plan }: Target,
  { part, hidden }: BuiltPart,
): void {
  const constants = constantsFor(
    part.checks.map((check) => [...check.cases, ...hidden[check.id]]),
    code.entry.terms,
  );
  const programs = constants.map((constant) => withConstant(code, callable.name, constant));
  const passes = (idle: Subject, check: Check): boolean =>
    runCheck(idle, callable.name, check, hidden[check.id], "verdict").verdict === "passed";
  const starter = subject(code.starter.program);
  for (const idle of [starter, ...programs.map(subject)]) {
    for (const check of part.checks) check.gated ||= passes(idle, check);
  }
  if (!part.checks.every(({ gated }) => gated)) return;
  const message = part.checks.every((check) => passes(starter, check))
    ? stubPasses(part)
    : `Each check of ${part.id} is passed by some constant answer, so none can earn points. ` +
      "Mix cases with different answers, such as true and false, in one check.";
  problems.add(plan.at(), message);
}

/** Of two faults with the same answers the first is told, so those of the suite's own language come first. */
function addFaults({ code, faulty }: Workshop, part: Part): void {
  for (const fault of allFaults(code).filter((each) => each.part === part.id)) {
    const subject = faulty(fault, part);
    const fingerprint = subject && fingerprintOf(subject, part);
    if (fingerprint) part.faults.push({ fingerprint, says: fault.says });
  }
}

export function fingerprintOf(subject: Subject, part: Part): string | undefined {
  return visibleFingerprint(part.checks.map((check) => runCheck(subject, calledIn(part), check, [], "answers")));
}
