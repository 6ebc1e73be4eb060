import type { Code } from "../fixtures/code.ts";
import type { CoveredPart } from "./coverage.ts";
import type { Oracle } from "./oracle.ts";
import { excerpt, type Problems, unlessRefused } from "../fixtures/problems.ts";
import type { CasePlan, CheckPlan } from "../fixtures/read-plan.ts";

/** The cases that give an argument which its parameter's type does not take. A generator is tried once. */
export function mistypedCases(
  { language, starter, callables }: Code,
  targets: CoveredPart[],
  isNew: (target: CoveredPart, check: CheckPlan) => boolean,
  oracle: Oracle,
  problems: Problems,
): Set<CasePlan> {
  const probes = targets.flatMap((target) =>
    target.plan.checks
      .filter((check) => isNew(target, check))
      .flatMap((check) =>
        check.cases.flatMap((plan) => {
          const call = unlessRefused(() =>
            "given" in plan
              ? oracle.written(target, check, plan, plan.at())
              : oracle.draw(target, check, plan.generate, 0, 0, plan.at()),
          );
          if (!call || call.script !== undefined || call.program) return [];
          const { callable } = target;
          return Object.values(call.given).map((value, index) => ({
            plan,
            callable,
            name: callable.name,
            index,
            value,
          }));
        }),
      ),
  );
  const mistyped = new Set<CasePlan>();
  const wrong = Object.entries(starter.sources).flatMap(([file, text]) => {
    const own = probes.filter(({ name }) => callables.some((each) => each.name === name && each.file === file));
    return own.length > 0 ? language.mistyped(text, own).map((at) => own[at]) : [];
  });
  for (const { plan, callable, index, value } of wrong) {
    const { name, type } = callable.parameters[index];
    const [place, giver] = "given" in plan ? [plan.at("given", name), "this case"] : [plan.at(), plan.generate];
    problems.add(
      place,
      `${callable.name} takes ${name} as ${type}, but ${giver} gives ${excerpt(value)}. ${["string", "str"].includes(type) ? "Put it in quotes" : "Mend the value"}.`,
    );
    mistyped.add(plan);
  }
  return mistyped;
}
