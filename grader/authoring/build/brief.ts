import { ownerOf } from "../../core/model/analysis.ts";
import { namesOf } from "../../core/model/names-of.ts";
import type { RuleId } from "../../core/model/rules.ts";
import type { Setting } from "../../core/model/script-scope.ts";
import type { Brief, Marking } from "../../core/model/suite.ts";
import type { Code } from "../fixtures/code.ts";
import { type Edition, wantedIn } from "../fixtures/edition.ts";
import type { AssignmentFiles } from "../fixtures/files.ts";
import type { Plan } from "../fixtures/read-plan.ts";
import type { CoveredPart } from "./coverage.ts";

/** A key that an assignment has no use for is left out, so that its suite's version does not depend on it. */
export function briefOf(
  files: AssignmentFiles,
  plan: Plan,
  code: Code,
  targets: CoveredPart[],
  { costs }: Marking,
): Brief {
  const [main, ...otherFiles] = wantedIn(code.starter, code.earlier);
  const studentTests = [...new Set(plan.parts.flatMap((part) => part.studentTests ?? []))].map((file) => ({
    file,
    starter: files.get("starter", file).text ?? "",
    earlierStarters: [],
  }));
  const restrictions = targets
    .filter(({ plan }) => plan.mustNotUse.length > 0 || plan.mustRecurse)
    .map(({ plan: { id, mustNotUse, mustRecurse }, covers }) => ({ part: id, covers, mustNotUse, mustRecurse }));
  return {
    ...main,
    required: [...new Set(targets.flatMap(({ covers }) => covers))],
    mustCall: Object.fromEntries(targets.filter((t) => t.mustCall.length).map((t) => [t.callable.name, t.mustCall])),
    rules: Object.keys(costs) as RuleId[],
    allowCallbacks: plan.allowCallbacks,
    sayReturnsNothing: plan.sayReturnsNothing,
    ...(otherFiles.length > 0 && { otherFiles }),
    ...(studentTests.length > 0 && { studentTests }),
    ...(code.providedFiles && { providedFiles: code.providedFiles }),
    ...(plan.parts.some(({ program }) => program) && { program: true }),
    ...(restrictions.length > 0 && { restrictions }),
  };
}

/** A driver takes the place of provided code of the same name. Only a script has a use for either. */
export function settingOf({ starter, drivers, standIns, modules }: Edition, brief: Brief, plan: Plan): Setting {
  const taken = new Set([...brief.required.map(ownerOf), ...namesOf(drivers.program)]);
  const mayHaveScripts = plan.parts.some(({ program, checks }) => !program && checks.length > 0);
  const provided = starter.program.filter(
    ({ names, programOnly }) =>
      mayHaveScripts && !programOnly && names.length > 0 && !names.some((name) => taken.has(name)),
  );
  return { brief, drivers: drivers.program, provided, standIns, modules };
}

/** The brief as another language's edition has it, for its faults. */
export function briefIn({ starter, providedFiles }: Edition, brief: Brief): Brief {
  const [main, ...otherFiles] = wantedIn(starter);
  return { ...brief, ...main, otherFiles, providedFiles };
}
