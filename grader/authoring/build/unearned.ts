// Notes in a part what the stub and constant answers pass, so that those earn nothing.
import { runCheck } from "../../core/checks/check.ts";
import type { Subject } from "../../core/checks/subject.ts";
import type { Program } from "../../core/model/program.ts";
import type { Check, Part } from "../../core/model/suite.ts";
import type { CoveredPart } from "./coverage.ts";
import { constantsFor, withConstant } from "./gates.ts";
import { idleRuns, worthKeeping } from "./idle.ts";
import { type BuiltPart, memoOfPart, type Workshop } from "./workshop.ts";

/** One test often has one answer, so here the part is looked at as a whole. */
export function setIdle(workshop: Workshop, { plan }: CoveredPart, { part, hidden }: BuiltPart): void {
  const { code, right, subject, problems } = workshop;
  const memo = memoOfPart(workshop, part).given("idle");
  const runs = memo.recall(() => idleRuns({ part, hidden, code, reference: right[0], subject }));
  if (runs[0].length === part.checks.length) problems.add(plan.at(), stubPasses(part));
  part.idle = worthKeeping(runs, part);
}

const stubPasses = ({ id }: Part): string =>
  `The stub of ${id} passes every check. Add a case that it fails, or make the stub do less.`;

/** Finds the checks that the stub or a constant answer passes. */
export function setGates(
  { code, subject, problems, memos }: Workshop,
  { callable, plan }: CoveredPart,
  { part, hidden }: BuiltPart,
): void {
  const constants = constantsFor(
    part.checks.map((check) => [...check.cases, ...hidden[check.id]]),
    code.entry.terms,
  );
  /** Whether this code passes a check. It is loaded only if that is not known. */
  const passing = (name: unknown, program: () => Program): ((check: Check) => boolean) => {
    let idle: Subject | undefined;
    const run = (check: Check): boolean =>
      runCheck((idle ??= subject(program())), callable.name, check, hidden[check.id], "verdict").verdict === "passed";
    return (check) =>
      memos
        .get(check)!
        .given("passed by", name)
        .recall(() => run(check));
  };
  const stubPassing = passing("stub", () => code.starter.program);
  const others = constants.map((constant) => passing({ constant }, () => withConstant(code, callable.name, constant)));
  for (const passes of [stubPassing, ...others]) {
    for (const check of part.checks) check.gated ||= passes(check);
  }
  if (!part.checks.every(({ gated }) => gated)) return;
  const message = part.checks.every(stubPassing)
    ? stubPasses(part)
    : `Each check of ${part.id} is passed by some constant answer, so none can earn points. ` +
      "Mix cases with different answers, such as true and false, in one check.";
  problems.add(plan.at(), message);
}
