import { typeErrors } from "../../languages/typescript/compile/type-check.ts";
import type { Target } from "./coverage.ts";
import type { Oracle } from "./oracle.ts";
import { brief, type Problems, unlessRefused } from "../fixtures/problems.ts";
import type { CasePlan } from "../fixtures/read-plan.ts";

/** The cases that give an argument which its parameter's type does not take. A generator is tried once. */
export function mistypedCases(starter: string, targets: Target[], oracle: Oracle, problems: Problems): Set<CasePlan> {
  const probes = targets.flatMap((target) =>
    target.plan.checks.flatMap((check) =>
      check.cases.flatMap((plan) => {
        const call = unlessRefused(() =>
          "given" in plan
            ? oracle.callFrom(target, check, plan.given, plan.script, plan.at())
            : oracle.draw(target, check, plan.generate, 0, 0, plan.at()),
        );
        if (!call || call.script !== undefined) return [];
        return Object.values(call.given).map((value, index) => ({ plan, callable: target.callable, index, value }));
      }),
    ),
  );
  // Each probe is a line of its own below the starter. A tagged value has no literal, so it is let through.
  const lines = probes.map(({ callable, index, value }) => {
    const literal = JSON.stringify(value);
    return literal.includes('"$"')
      ? ""
      : `{ const value: Parameters<typeof ${callable.name}>[${index}] = ${literal}; }`;
  });
  const firstLine = starter.split("\n").length + 1;

  const mistyped = new Set<CasePlan>();
  for (const { line } of typeErrors([starter, ...lines].join("\n")).filter((error) => error.line >= firstLine)) {
    const { plan, callable, index, value } = probes[line - firstLine];
    const { name, type } = callable.parameters[index];
    const [place, giver] = "given" in plan ? [plan.at("given", name), "this case"] : [plan.at(), plan.generate];
    problems.add(
      place,
      `${callable.name} takes ${name} as ${type}, but ${giver} gives ${brief(value)}. ${type === "string" ? "Put it in quotes" : "Mend the value"}.`,
    );
    mistyped.add(plan);
  }
  return mistyped;
}
