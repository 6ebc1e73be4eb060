import { languageOf } from "../../languages/languages.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import type { Runtime } from "../../core/ports.ts";
import { ownerOf } from "../../core/model/analysis.ts";
import { encode } from "../../core/values/encode.ts";
import { namesOf } from "../../core/model/names-of.ts";
import type { Program } from "../../core/model/program.ts";
import type { RuleId } from "../../core/model/rules.ts";
import type { Brief, Suite } from "../../core/model/suite.ts";
import type { Subject } from "../../core/checks/check.ts";
import { makeJudge } from "../../core/checks/judge.ts";
import { digest } from "../../core/text/digest.ts";
import { mistypedCases } from "./argument-types.ts";
import { buildPart, type Workshop } from "./build-part.ts";
import { type Code, type CompiledFile, readCode } from "../fixtures/code.ts";
import { findTargets, reportUngraded, type Target } from "./coverage.ts";
import type { AssignmentFiles, SourceFile } from "../fixtures/files.ts";
import { markingOf } from "../fixtures/marking.ts";
import { Oracle } from "./oracle.ts";
import { Problems, suggest } from "../fixtures/problems.ts";
import { readPlan } from "../fixtures/read-plan.ts";

/** A suite, with what it was made from, for `verify` to go on with. */
export interface Built extends Workshop {
  suite: Suite;
  /** One for each of the suite's parts. */
  targets: Target[];
  runtime: Runtime;
}

/** Makes an assignment's suite. Throws a FixtureError that lists every mistake in the assignment. */
export async function buildSuite(files: AssignmentFiles): Promise<Built> {
  const problems = new Problems();
  const plan = readPlan(files.get("fixtures", "assignment.yaml") as SourceFile, problems);
  const file = plan.file ?? files.name + languageOf().ending;
  const code = await readCode(files, file, problems);
  const targets = findTargets(plan, code, problems);
  const marking = markingOf(plan, problems);
  const brief: Brief = {
    file,
    starter: code.starter.text,
    earlierStarters: files.below("earlier").map(({ text }) => text),
    required: targets.flatMap(({ covers }) => covers),
    mustCall: Object.fromEntries(targets.filter((t) => t.mustCall.length).map((t) => [t.callable.name, t.mustCall])),
    rules: Object.keys(marking.costs) as RuleId[],
    allowCallbacks: plan.allowCallbacks,
    sayReturnsNothing: plan.sayReturnsNothing,
  };
  if (plan.whole && targets.length === plan.parts.length) reportUngraded(code, brief, problems);
  reportStrayPreconditions(code, problems);

  const runtime = await code.language.start(nodeHost, plan.limits);
  const [drivers, judges] = [code.drivers.program, code.judges.program];
  const provided = providedIn(code, brief);
  const judge = makeJudge(runtime, judges);
  const subject = (program: Program): Subject => ({
    loaded: runtime.load(program, { brief, drivers, provided }),
    judge,
    seed: 0,
  });
  for (const source of [code.reference, code.generators, code.judges, code.preconditions]) {
    reportLoadFailures(runtime, source, problems);
  }
  const right = [code.reference, ...code.solutions].map(({ program }) => subject(program));
  const oracle = new Oracle(runtime, code, right[0].loaded);

  const mistyped = mistypedCases(code, targets, oracle, problems);
  for (const check of plan.parts.flatMap(({ checks }) => checks)) {
    check.cases = check.cases.filter((each) => !mistyped.has(each));
  }
  plan.whole &&= mistyped.size === 0;

  const workshop = { plan, code, oracle, right, subject, problems };
  const built = targets.map((target) => buildPart(workshop, target));
  problems.throwIfAny();

  const hidden = Object.fromEntries(built.map(({ part, hidden }) => [part.id, hidden]));
  const preconditions = code.preconditions.program;
  const content = {
    assignment: files.name,
    title: plan.title ?? files.name,
    brief,
    legend: encode(plan.legend) as Suite["legend"],
    marking,
    limits: plan.limits,
    parts: built.map(({ part }) => part),
    drivers,
    judges,
    hiddenCases: built.flatMap((each) => Object.values(each.hidden).flat()).length,
    staff: { reference: code.reference.program, ...(preconditions.length > 0 && { preconditions }), hidden },
  };
  // What is provided follows from the starter and the drivers, which the version covers.
  const version = digest(content).slice(0, 12);
  return { ...workshop, suite: { ...content, provided, version }, targets, runtime };
}

/** A driver takes the place of provided code of the same name. */
function providedIn({ starter, drivers }: Code, { required }: Brief): Program {
  const taken = new Set([...required.map(ownerOf), ...namesOf(drivers.program)]);
  return starter.program.filter(({ names }) => names.length > 0 && !names.some((name) => taken.has(name)));
}

function reportStrayPreconditions({ preconditions, callables, language }: Code, problems: Problems): void {
  const functions = callables.filter(({ kind }) => kind === "function").map(({ name }) => name);
  for (const { name, line } of language.callables(preconditions.text).filter(({ name }) => !functions.includes(name))) {
    problems.add(
      { file: preconditions.file, line },
      `The starter has no function ${name}. ${suggest(name, functions)}`,
    );
  }
}

function reportLoadFailures(runtime: Runtime, { file, program }: CompiledFile, problems: Problems): void {
  for (const { line, message } of runtime.loadFixture(program).broken) problems.add({ file, line }, message);
}
