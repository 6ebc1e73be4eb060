import { shortName, type Callable } from "../../core/model/analysis.ts";
import type { Brief } from "../../core/model/suite.ts";
import type { CoursePlace } from "../../core/model/verification.ts";
import { allFaults, type Code } from "../fixtures/code.ts";
import { type Problems, suggest } from "../fixtures/problems.ts";
import type { PartPlan, Plan } from "../fixtures/read-plan.ts";

/** A part, with the starter's functions that its names stand for. */
export interface Target {
  plan: PartPlan;
  /** What a case with no script calls. */
  callable: Callable;
  covers: string[];
  mustCall: string[];
}

/** Joins the parts to the starter's functions, and reports each name that matches nothing. */
export function findTargets(plan: Plan, code: Code, problems: Problems): Target[] {
  const functions = code.callables.filter(({ kind }) => kind !== "class");
  const solved = new Set(code.language.callables(code.reference.text).map(({ name }) => name));
  const find = (name: string, place: CoursePlace): Callable[] => {
    const found =
      functions.find((each) => each.name === name) ?? functions.find((each) => shortName(each.name) === name);
    const known = functions.map((each) => shortName(each.name));
    const mend = `Add its stub there. ${suggest(name, known)}`;
    if (!found) problems.add(place, `${code.starter.file} exports no function "${name}". ${mend}`);
    else if (solved.has(found.name)) return [found];
    else problems.add(place, `${code.reference.file} does not export ${found.name}. Add its solution there.`);
    return [];
  };
  const ids = plan.parts.map(({ id }) => id);

  for (const { part, file } of allFaults(code).filter((fault) => plan.whole && !ids.includes(fault.part))) {
    problems.add({ file }, `This fault's folder names no part. Delete it, or rename the folder. ${suggest(part, ids)}`);
  }
  return plan.parts.flatMap((part) => {
    const named = (key: "covers" | "mustCall"): string[] =>
      part[key].flatMap((name) => find(name, part.at(key))).map(({ name }) => name);
    const [covers, mustCall] = [named("covers"), named("mustCall")];
    for (const id of part.needs.filter((needed) => plan.whole && !ids.includes(needed))) {
      problems.add(part.at("needs"), `There is no part "${id}". ${suggest(id, ids)}`);
    }
    if (part.checks.length === 0 && plan.whole) problems.add(part.at("checks"), `${part.id} has no check. Add one.`);
    return find(part.id, part.at()).map((callable) => ({
      plan: part,
      callable,
      covers: [callable.name, ...covers],
      mustCall,
    }));
  });
}

/** What the starter and the reference have alike is provided code. Any other function needs a part. */
export function reportUngraded(code: Code, brief: Brief, problems: Problems): void {
  const functions = code.callables.filter(({ kind }) => kind !== "class");
  const everything = { ...brief, required: functions.map(({ name }) => name), rules: [] };
  const { declared } = code.language.analyse({ [brief.file]: code.reference.text }, everything, { types: false });
  for (const { name, line } of functions) {
    if (brief.required.includes(name) || declared.get(name)?.stub) continue;
    const mend = 'Give it a part in assignment.yaml, or list it under the "covers" of one.';
    problems.add({ file: code.starter.file, line }, `No part grades ${name}. ${mend}`);
  }
}
