// What each thing that a build keeps depends on. Anything that is left out here would be stale after an edit.
import type { TestFiles } from "../../core/checks/subject.ts";
import type { Setting } from "../../core/model/script-scope.ts";
import type { Check, Limits } from "../../core/model/suite.ts";
import { store } from "../../core/values/revive.ts";
import { languageOf } from "../../languages/languages.ts";
import type { Code } from "../fixtures/code.ts";
import type { Fault } from "../fixtures/edition.ts";
import type { CheckPlan } from "../fixtures/read-plan.ts";
import type { Wordings } from "../fixtures/wordings.ts";
import { FunctionCode } from "../fixtures/yaml-values.ts";
import type { Memo } from "../memo.ts";
import type { CoveredPart } from "./coverage.ts";

/** All the code but the faults, with what it runs beside. */
export function memoOfCode(memo: Memo, code: Code, setting: Setting, limits: Limits, testFiles: TestFiles): Memo {
  const { entry, starter, reference, solutions, generators, judges, lenders } = code;
  return memo.given(
    [entry.id, { ...setting, brief: { ...setting.brief, rules: [] } }, limits, testFiles],
    [starter, reference, ...solutions].map(({ sources }) => sources),
    [...generators, judges].map(({ file, text }) => [file, text]),
    lenders.map((lender) => [lender.starter.sources, lender.drivers.text, lender.providedFiles, lender.standIns]),
  );
}

/** A check's cases do not depend on its title or its worth. */
export function memoOfCheck(ofCode: Memo, { callable, plan }: CoveredPart, check: CheckPlan): Memo {
  const cases = check.cases.map((each) => [
    store({ ...each, at: null }),
    "given" in each && Object.values(each.given).map((value) => value instanceof FunctionCode),
  ]);
  const rest = { ...check, cases, title: null, weight: null, points: null };
  return ofCode.given("check", callable, plan.allows, plan.program, rest);
}

/** A fault of another language runs that language's scripts. */
export function memoOfFault(ofCheck: Memo, fault: Fault, { cases }: Check, wordings: Wordings): Memo {
  const { id } = languageOf(fault.file);
  const texts = cases.flatMap(({ script, expect }) => [script, expect.throws].flatMap((text) => text ?? []));
  return ofCheck.given(
    "fault",
    id,
    fault.sources,
    texts.map((text) => wordings.translate(text, id)),
  );
}
