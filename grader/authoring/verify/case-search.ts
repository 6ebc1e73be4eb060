import { STAFF_STEPS } from "../../core/model/execution.ts";
import type { Call, Case, Check, Part } from "../../core/model/suite.ts";
import type { Survivor, Untested } from "../../core/model/verification.ts";
import { tryCase } from "../../core/checks/check.ts";
import type { Subject } from "../../core/checks/subject.ts";
import { calledIn } from "../../core/model/part-kind.ts";
import type { Built } from "../build/build.ts";
import { generateCalls, keyOf } from "../build/cases.ts";
import { stepLimit } from "../build/measure.ts";
import { unlessRefused } from "../fixtures/problems.ts";
import { caseYaml } from "./case-yaml.ts";
import { variations } from "./variations.ts";

/** A case that the suite does not have, for one of its checks. */
interface Candidate {
  check: Check;
  testCase: Case;
}

/** For each check: the most cases from each generator and from varying arguments, and the reference's steps on them. */
const MOST_GENERATED = 120;
const MOST_VARIED = 150;
const MOST_STEPS = 10_000_000;
const OTHER_SEED = 7919;
/** A wrong answer that is down to chance proves nothing, so a case must show it under each of these seeds. */
const CONFIRMING_SEEDS = [1, 2, 3];

/** Looks for inputs that the handout allows and the suite lacks, on which a program is wrong. */
export class CaseSearch {
  private readonly pools = new Map<Part, Candidate[]>();

  constructor(private readonly built: Built) {}

  /** The smallest such case in the first part that has one. */
  caseAgainst(mutant: Subject, parts: Part[]): Pick<Survivor, "part" | "check" | "case"> | undefined {
    for (const part of parts) {
      const found = this.poolFor(part).find((each) => fails(mutant, part, each, 0) && this.confirm(mutant, part, each));
      if (found)
        return {
          part: part.id,
          check: found.check.id,
          case: caseYaml(found.testCase, found.check, this.built.suite.legend),
        };
    }
    return undefined;
  }

  /** What the first of these parts lacks that gives the hunt no new answer to compare. */
  lackIn(parts: Part[]): Pick<Untested, "part" | "add"> | undefined {
    for (const part of parts) {
      if (this.poolFor(part).some(({ check }) => !check.only)) continue;
      const { plan, callable } = this.built.targets[this.built.suite.parts.indexOf(part)];
      if (plan.tests ?? plan.hiddenTests) return { part: part.id, add: ["tests"] };
      const known = part.checks.filter(({ only }) => !only).flatMap((check) => this.knownCases(part, check));
      const hasMore = known.some(({ script, stdin, args, files }) => (script ?? stdin ?? args ?? files) !== undefined);
      const canVary = known.some(({ script, program, repeat = 1 }) => script === undefined && !program && repeat === 1);
      // The cases may already be all the inputs that there are.
      if (!hasMore && (callable.parameters.length === 0 || (canVary && plan.allows))) continue;
      return { part: part.id, add: canVary && !plan.allows ? ["generate", "allows"] : ["generate"] };
    }
    return undefined;
  }

  private knownCases(part: Part, check: Check): Case[] {
    return [...check.cases, ...this.built.suite.staff!.hidden[part.id][check.id]];
  }

  /** Whether the case would be fair to every right solution, and still fail the mutant under the limit that they set. */
  private confirm(mutant: Subject, part: Part, { check, testCase }: Candidate): boolean {
    const { right, suite } = this.built;
    const unlimited = { ...testCase, steps: STAFF_STEPS };
    return CONFIRMING_SEEDS.every((seed) => {
      const tries = right.map((solution) => tryCase(solution, calledIn(part), check, unlimited, seed));
      const passes = tries.filter(({ mismatch }) => !mismatch);
      // Only the reference must earn the bonus.
      if (check.bonus ? tries[0].mismatch : passes.length < tries.length) return false;
      const steps = stepLimit(Math.max(...passes.map(({ execution }) => execution.steps)), suite.limits);
      return fails(mutant, part, { check, testCase: { ...testCase, steps } }, seed);
    });
  }

  private poolFor(part: Part): Candidate[] {
    if (!this.pools.has(part)) {
      const pool = part.checks.flatMap((check, index) => this.candidatesFor(part, check, index));
      pool.sort((a, b) => keyOf(a.testCase).length - keyOf(b.testCase).length);
      this.pools.set(part, pool);
    }
    return this.pools.get(part)!;
  }

  private candidatesFor(part: Part, check: Check, index: number): Candidate[] {
    const { suite, targets, oracle, right } = this.built;
    const target = targets[suite.parts.indexOf(part)];
    const plan = target.plan.checks[index];
    // The checks past the written ones are tests, which have no inputs to vary.
    if (!plan) return [];
    const known = this.knownCases(part, check);
    const seen = new Set(known.map(keyOf));
    const generators = new Map(
      plan.cases.flatMap((each) => ("generate" in each ? [[each.generate, each] as const] : [])),
    );
    const generated = [...generators.values()].flatMap((each) => {
      const more = { ...each, seed: each.seed + OTHER_SEED, count: MOST_GENERATED };
      return unlessRefused(() => generateCalls(oracle, target, plan, more, seen)) ?? [];
    });
    // A judge of many draws suits only the arguments that it was worked out for.
    const varies = target.plan.allows && plan.repeat === 1;
    const sources = [...known, ...generated].filter(({ script }) => varies && script === undefined && !part.program);
    const isFair = (call: Call): boolean =>
      seen.size < seen.add(keyOf(call)).size && unlessRefused(() => oracle.allows(target, call)) === true;

    return [generated, variations(sources, MOST_VARIED, isFair)].flatMap((calls) => {
      let spent = 0;
      return calls.flatMap(({ given, script, repeat, program, stdin, args, files }) => {
        const call = oracle.listed(target, plan, { given, script, repeat, program, stdin, args, files });
        const expect =
          spent < MOST_STEPS ? unlessRefused(() => oracle.expectation(target, plan, call, plan.at())) : undefined;
        if (!expect) return [];
        const testCase = { ...call, repeat: expect.judge && plan.repeat, expect, steps: STAFF_STEPS };
        const { execution, mismatch } = tryCase(right[0], calledIn(part), check, testCase, 0);
        spent += execution.steps * (testCase.repeat ?? 1);
        return mismatch ? [] : [{ check, testCase: { ...testCase, steps: stepLimit(execution.steps, suite.limits) } }];
      });
    });
  }
}

function fails(subject: Subject, part: Part, { check, testCase }: Candidate, seed: number): boolean {
  const { mismatch, execution } = tryCase(subject, calledIn(part), check, testCase, seed);
  return mismatch !== undefined && !(check.only && execution.crash);
}
