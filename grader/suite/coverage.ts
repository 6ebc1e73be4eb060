import { type Callable, readStarter } from "../analysis/starter.ts";
import type { Place } from "../model/verification.ts";
import type { Code } from "./code.ts";
import { type Problems, suggest } from "./problems.ts";
import type { PartPlan, Plan } from "./read-plan.ts";

/** A part, with the starter's functions that its names stand for. */
export interface Target {
  plan: PartPlan;
  /** What a case with no script calls. */
  callable: Callable;
  covers: string[];
  mustCall: string[];
}

const shortName = ({ name }: Callable): string => name.split(".").at(-1)!;

/** Joins the parts to the starter's functions, and reports each name that matches nothing. */
export function findTargets(plan: Plan, code: Code, problems: Problems): Target[] {
  const functions = code.callables.filter(({ kind }) => kind !== "class");
  const solved = new Set(readStarter(code.reference.text).map(({ name }) => name));
  const find = (name: string, place: Place): Callable[] => {
    const found = functions.find((each) => each.name === name) ?? functions.find((each) => shortName(each) === name);
    const mend = `Add its stub there. ${suggest(name, functions.map(shortName))}`;
    if (!found) problems.add(place, `${code.starter.file} exports no function "${name}". ${mend}`);
    else if (solved.has(found.name)) return [found];
    else problems.add(place, `${code.reference.file} does not export ${found.name}. Add its solution there.`);
    return [];
  };
  const ids = plan.parts.map(({ id }) => id);
  const requirePart = (id: string, place: Place): void => {
    if (plan.whole && !ids.includes(id)) problems.add(place, `There is no part "${id}". ${suggest(id, ids)}`);
  };

  for (const { part, file } of code.faults) requirePart(part, { file });
  return plan.parts.flatMap((part) => {
    const named = (key: "covers" | "mustCall"): string[] =>
      part[key].flatMap((name) => find(name, part.at(key))).map(({ name }) => name);
    const [covers, mustCall] = [named("covers"), named("mustCall")];
    for (const id of part.needs) requirePart(id, part.at("needs"));
    if (part.checks.length === 0 && plan.whole) problems.add(part.at("checks"), `${part.id} has no check. Add one.`);
    return find(part.id, part.at()).map((callable) => ({
      plan: part,
      callable,
      covers: [callable.name, ...covers],
      mustCall,
    }));
  });
}
