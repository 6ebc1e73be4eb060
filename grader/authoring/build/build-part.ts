import { JudgeError } from "../../core/checks/judge.ts";
import type { Case, Check } from "../../core/model/suite.ts";
import { inPoints, pointsOfChecks } from "../fixtures/marking.ts";
import { suggest } from "../fixtures/problems.ts";
import type { CheckPlan } from "../fixtures/read-plan.ts";
import type { Memo } from "../memo.ts";
import { hasAnswer, ignoredBy } from "./aspects.ts";
import { draftCases } from "./cases.ts";
import type { CoveredPart } from "./coverage.ts";
import { idleCredit } from "./idle-credit.ts";
import { addFaults } from "./known-faults.ts";
import { measure } from "./measure.ts";
import { memoOfCheck } from "./memo-keys.ts";
import { buildStudentTests } from "./student-tests.ts";
import { draftTests, type TestDraft } from "./test-files.ts";
import { setGates, setIdle } from "./unearned.ts";
import type { BuiltPart, Workshop } from "./workshop.ts";

interface BuiltCheck {
  check: Check;
  hidden: Case[];
  memo: Memo;
}

export function buildPart(workshop: Workshop, target: CoveredPart): BuiltPart {
  const { plan, code, right, problems, leftToDo, skipped } = workshop;
  const { id, points, needs, program, cost, at } = target.plan;
  if (target.plan.studentTests) return { ...buildStudentTests(target.plan, plan, code, problems), hidden: {} };
  const before = problems.all.length;
  const built: BuiltPart = { part: { id, points, covers: target.covers, needs, checks: [], faults: [] }, hidden: {} };
  Object.assign(built.part, program && { program }, cost !== undefined && { cost: inPoints(cost, plan) });
  try {
    const tests = draftTests(right[0], target.plan, problems, (draft) => skipped.push(draft));
    if (problems.all.length > before) return built;
    const shares = pointsOfChecks(target.plan, tests.length, plan.whole, problems);
    const drafts = [...target.plan.checks, ...tests].map((draft, index) => ({ draft, points: shares[index] }));
    const checks = workshop.memo.mapShared(drafts, ({ draft, points }) =>
      "testCase" in draft ? buildTest(workshop, draft, points) : buildCheck(workshop, target, draft, points),
    );
    for (const { check, hidden, memo } of checks.flatMap((each) => each ?? [])) {
      built.part.checks.push(check);
      built.hidden = { ...built.hidden, [check.id]: hidden };
      workshop.memos.set(check, memo);
    }
    if (!plan.whole || problems.all.length > before) return built;
    if (tests.length === 0 && !target.plan.checks.some(({ cases }) => cases.some(hasAnswer))) {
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

function buildCheck(workshop: Workshop, target: CoveredPart, spec: CheckPlan, points: number): BuiltCheck | undefined {
  const { plan, code, oracle, right, problems } = workshop;
  const { id, title, bonus, tolerance, anyOrder, expect, judge } = spec;
  const judges = code.judges.program.flatMap(({ names }) => names);
  if (judge && !judges.includes(judge)) {
    problems.add(spec.at("judge"), `${code.judges.file} has no function "${judge}". ${suggest(judge, judges)}`);
    return undefined;
  }
  if (spec.repeat > 1 && target.plan.program)
    problems.add(spec.at("repeat"), "A program is run once for each case. Remove this.");
  else if (spec.repeat > 1 && !judge)
    problems.add(spec.at("repeat"), '"repeat" needs a "judge". Add one, or remove it.');

  const only = expect === "unchanged" || expect === "nothing-returned" ? expect : undefined;
  const check: Check = { id, title, points, bonus, gated: Boolean(only), only, tolerance, anyOrder, cases: [] };
  if (spec.credit === "per-case") check.perCase = true;
  if (ignoredBy(spec).length > 0) check.ignore = ignoredBy(spec);

  const makeCases = (): Case[][] => {
    const drafts = draftCases(oracle, target, spec, problems);
    const lists = [false, true].map((wanted) => drafts.filter((draft) => draft.hidden === wanted));
    measure(right, target.callable.name, check, lists.flat(), plan.limits, problems);
    return lists.map((list) => list.map(({ testCase }) => testCase));
  };
  // A generator tells a script's other wordings only as it runs, and a lent fault needs them.
  const mustRun = ([visible]: Case[][]): boolean =>
    code.lenders.length > 0 && spec.cases.some((each) => "generate" in each) && visible.some(({ script }) => script);
  const memo = memoOfCheck(workshop.memo, target, spec);
  const [cases, hidden] = memo.recall(makeCases, (made) => problems.all.length === 0 && !mustRun(made));
  return { check: { ...check, cases }, hidden, memo };
}

function buildTest(workshop: Workshop, test: TestDraft, points: number): BuiltCheck {
  const { plan, right, problems } = workshop;
  const { id, title, hidden } = test;
  const check: Check = { id, title, points, bonus: false, gated: false, tolerance: 0, anyOrder: false, cases: [] };
  const measured = (): Case => {
    measure(right, "", check, [{ ...test, hidden: false }], plan.limits, problems);
    return test.testCase;
  };
  const memo = workshop.memo.given("test", id, test.testCase.test);
  // After one problem, later tests may not have been measured.
  const testCase = memo.recall(measured, () => problems.all.length === 0);
  return { check: { ...check, cases: hidden ? [] : [testCase] }, hidden: hidden ? [testCase] : [], memo };
}
