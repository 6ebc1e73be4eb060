import { STAFF_STEPS } from "../../core/model/execution.ts";
import type { Call, Case } from "../../core/model/suite.ts";
import type { CoursePlace } from "../../core/model/verification.ts";
import type { CoveredPart } from "./coverage.ts";
import type { Oracle } from "./oracle.ts";
import { type Problems, fail, unlessReported } from "../fixtures/problems.ts";
import type { CasePlan, CheckPlan, Located, WrittenCase } from "../fixtures/read-plan.ts";
import type { GeneratedCases } from "../fixtures/schema.ts";

/** A case, with where it came from. */
export interface Drafted {
  testCase: Case;
  hidden: boolean;
  at: CoursePlace;
  generated: boolean;
}

/** How often a generator is asked again for a case that is allowed, and for one that is new. */
const TRIES_FOR_ALLOWED = 200;
const TRIES_FOR_NEW = 5;

export const keyOf = ({ given, script, stdin, args, files }: Call): string =>
  JSON.stringify([given, script, ...(stdin || args || files ? [stdin, args, files] : [])]);

/** A check's cases, smallest first, with no step limit yet. */
export function draftCases(oracle: Oracle, target: CoveredPart, check: CheckPlan, problems: Problems): Drafted[] {
  const seen = new Set<string>();
  // The visible cases go first, so that no hidden case is one that a kit shows.
  const order = (plan: CasePlan): number => 2 * Number(plan.hidden) + Number("generate" in plan);
  const drafts = check.cases
    .toSorted((a, b) => order(a) - order(b))
    .flatMap((plan) => {
      const drafted = unlessReported(problems, () => {
        const written = "given" in plan ? plan : undefined;
        const calls =
          "given" in plan
            ? [writtenCall(oracle, target, check, plan)]
            : generateCalls(oracle, target, check, plan, seen);
        return calls.map((drawn): Drafted => {
          seen.add(keyOf(drawn));
          const call = oracle.listed(target, check, drawn);
          const expect = oracle.expectation(target, check, call, plan.at(), written);
          const { repeat, ...once } = call;
          const testCase = { ...once, ...(expect.judge && { repeat }), steps: STAFF_STEPS, expect };
          return { testCase, hidden: plan.hidden, at: plan.at(), generated: !written };
        });
      });
      return drafted ?? [];
    });
  return drafts.sort((a, b) => keyOf(a.testCase).length - keyOf(b.testCase).length);
}

function writtenCall(oracle: Oracle, target: CoveredPart, check: CheckPlan, plan: WrittenCase & Located): Call {
  const call = oracle.written(target, check, plan, plan.at("given"));
  if (oracle.allows(target, call)) return call;
  fail(plan.at(), `${target.plan.allows} says that the handout does not allow these arguments. Mend them, or it.`);
}

/** The allowed calls that a generator makes from a seed, less those in `seen`, to which they are added. */
export function generateCalls(
  oracle: Oracle,
  target: CoveredPart,
  check: CheckPlan,
  plan: GeneratedCases & Located,
  seen: Set<string>,
): Call[] {
  const calls: Call[] = [];
  let seed = Math.imul(plan.seed, 0x3c6ef372 + 1);
  for (let index = 0; index < plan.count; index++) {
    let [refused, repeated] = [0, 0];
    while (refused < TRIES_FOR_ALLOWED && repeated < TRIES_FOR_NEW) {
      const call = oracle.draw(target, check, plan.generate, index, seed++, plan.at("generate"));
      if (seen.has(keyOf(call))) repeated++;
      else if (!oracle.allows(target, call)) refused++;
      else {
        seen.add(keyOf(call));
        calls.push(call);
        break;
      }
    }
    if (refused === TRIES_FOR_ALLOWED && index === plan.count - 1 && calls.length === 0) {
      fail(plan.at(), `${target.plan.allows} refuses every case that ${plan.generate} makes. Mend one of the two.`);
    }
  }
  return calls;
}
