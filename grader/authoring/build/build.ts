import { type LanguageEntry, languageOf } from "../../languages/languages.ts";
import { startForeign } from "../../languages/runtimes.ts";
import type { LanguageId } from "../../languages/language-id.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import type { Loaded, LoadedFixture, Runtime } from "../../core/ports.ts";
import { store } from "../../core/values/revive.ts";
import type { Program } from "../../core/model/program.ts";
import type { Limits, Suite } from "../../core/model/suite.ts";
import type { Subject } from "../../core/checks/subject.ts";
import { makeJudge } from "../../core/checks/judge.ts";
import { digest } from "../../core/text/digest.ts";
import { mistypedCases } from "./argument-types.ts";
import { buildPart } from "./build-part.ts";
import type { Workshop } from "./workshop.ts";
import { briefIn, briefOf, settingOf } from "./brief.ts";
import { type Code, readCode } from "../fixtures/code.ts";
import { type CompiledFile, placeIn } from "../fixtures/edition.ts";
import { reportRestricted } from "./restrictions.ts";
import { readTestFiles } from "./test-files.ts";
import { findTargets, reportUngraded, type CoveredPart } from "./coverage.ts";
import type { AssignmentFiles, CourseFile } from "../fixtures/files.ts";
import { markingOf } from "../fixtures/marking.ts";
import { translated } from "./lent-faults.ts";
import { Memo } from "../memo.ts";
import { memoOfCheck, memoOfCode } from "./memo-keys.ts";
import { Oracle } from "./oracle.ts";
import { Problems, suggest } from "../fixtures/problems.ts";
import { type CheckPlan, readPlan } from "../fixtures/read-plan.ts";
import { manualParts, withOptionalCode } from "./manual-parts.ts";

/** A suite, with what it was made from, for `verify` to go on with. */
export interface Built extends Workshop {
  suite: Suite;
  /** One for each of the suite's parts. */
  targets: CoveredPart[];
  /** Its `loadFixture` takes the judges. */
  runtime: Runtime;
}

/** Makes an assignment's suite. Throws a FixtureError that lists every mistake in the assignment. */
export async function buildSuite(
  files: AssignmentFiles,
  language?: LanguageId,
  earlier: Memo = new Memo(),
): Promise<Built> {
  const entry = files.languageFor(language);
  const problems = new Problems();
  const plan = readPlan(files, entry, problems);
  const code = await readCode(withOptionalCode(files, plan, entry), plan, entry, problems, earlier);
  const targets = findTargets(files, plan, code, problems);
  const marking = markingOf(plan, problems);
  const { manual, brief } = manualParts(files, plan, code, briefOf(files, plan, code, targets, marking), problems);
  const testFiles = readTestFiles(files, plan, code, problems);
  if (plan.parts.some(({ tests, hiddenTests }) => tests ?? hiddenTests)) problems.throwIfAny();
  if (plan.whole && targets.length === plan.parts.length) reportUngraded(code, brief, problems);
  reportStrayPreconditions(code, problems);

  const runtimes = await startRuntimes(code, plan.limits);
  const runtimeFor = ({ file }: { file: string }): Runtime => runtimes.get(languageOf(file))!;
  const runtime: Runtime = {
    load: (...args) => runtimeFor(code.reference).load(...args),
    loadFixture: (program) => runtimeFor(code.judges).loadFixture(program),
  };
  const setting = settingOf(code, brief, plan);
  const { drivers, provided, standIns, modules } = setting;
  const judges = code.judges.program;
  const judge = makeJudge(runtime, judges);
  const subject = (program: Program): Subject => ({
    loaded: runtime.load(program, setting),
    judge,
    seed: 0,
    testFiles,
  });
  const faulty: Workshop["faulty"] = (fault) => {
    const lender = code.lenders.find(({ faults }) => faults.includes(fault));
    if (!lender) return subject(fault.program);
    const loaded = runtimeFor(fault).load(fault.program, settingOf(lender, briefIn(lender, brief), plan));
    return { loaded: translated(fault, loaded, entry.terms, plan.wordings), judge, seed: 0 };
  };
  const loadFixture = (source: CompiledFile): LoadedFixture =>
    reportLoadFailures(runtimeFor(source).loadFixture(source.program), source, problems);
  for (const source of [code.judges, code.preconditions]) loadFixture(source);
  const generators = code.generators.map((source) => ({ ...source, loaded: loadFixture(source) }));
  const right = [code.reference, ...code.solutions].map(({ program }) => subject(program));
  if (plan.parts.length > 0) reportUnloaded(right[0].loaded, code, problems);
  const oracle = new Oracle(generators, code, right[0].loaded, plan.wordings);

  const memo = memoOfCode(earlier, code, setting, plan.limits, testFiles);
  const isNew = (target: CoveredPart, check: CheckPlan): boolean => !memoOfCheck(memo, target, check).isKnown;
  const mistyped = mistypedCases(code, targets, isNew, oracle, problems);
  for (const check of plan.parts.flatMap(({ checks }) => checks)) {
    check.cases = check.cases.filter((each) => !mistyped.has(each));
  }
  plan.whole &&= mistyped.size === 0;

  const workshop = {
    plan,
    code,
    oracle,
    right,
    subject,
    faulty,
    problems,
    leftToDo: new Problems(),
    skipped: [],
    memo,
    memos: new Map(),
  };
  reportRestricted(code, brief, problems, workshop.leftToDo);
  const built = memo.mapShared(targets, (target) => buildPart(workshop, target));
  problems.throwIfAny();

  const hidden = Object.fromEntries(built.map(({ part, hidden }) => [part.id, hidden]));
  const preconditions = code.preconditions.program;
  const judgesIn = languageOf(code.judges.file);
  const content = {
    assignment: files.name,
    title: plan.title ?? files.name,
    ...(entry !== languageOf() && { language: entry.id }),
    brief,
    legend: entry.terms.adopt(store(plan.legend)) as Suite["legend"],
    marking,
    limits: plan.limits,
    parts: built.map(({ part }) => part),
    ...(manual && { manual }),
    drivers,
    ...(standIns && { standIns }),
    ...(modules && { modules }),
    ...(testFiles.visible.length > 0 && { testFiles: testFiles.visible }),
    judges,
    ...(judgesIn !== entry && { judgesIn: judgesIn.id }),
    hiddenCases: built.flatMap((each) => Object.values(each.hidden).flat()).length,
    staff: {
      reference: code.reference.program,
      ...(preconditions.length > 0 && { preconditions }),
      hidden,
      ...(testFiles.hidden.length > 0 && { testFiles: testFiles.hidden }),
      ...(brief.studentTests && {
        solutions: code.solutions.map(({ program }) => program),
        faults: Object.fromEntries(built.flatMap(({ faults = {} }) => Object.entries(faults))),
      }),
    },
  };
  // What is provided follows from the starter and the drivers, which the version covers.
  const version = digest(content).slice(0, 12);
  const staff = { ...content.staff, fixtures: files.digest };
  return { ...workshop, suite: { ...content, staff, provided, version }, targets, runtime };
}

/** One for the suite's language, and one for each other language in which it uses code. */
async function startRuntimes(code: Code, limits: Limits): Promise<Map<LanguageEntry, Runtime>> {
  const runtimes = new Map([[code.entry, await code.entry.start(nodeHost, limits)]]);
  for (const { file } of [...code.generators, code.judges, ...code.lenders.flatMap(({ faults }) => faults)]) {
    const entry = languageOf(file);
    if (!runtimes.has(entry)) runtimes.set(entry, await startForeign(entry, nodeHost, limits));
  }
  return runtimes;
}

function reportStrayPreconditions({ preconditions, callables, language }: Code, problems: Problems): void {
  const functions = callables.filter(({ kind }) => kind === "function").map(({ name }) => name);
  const written = language.callables(preconditions.text).filter(({ kind }) => kind !== "constant");
  for (const { name, line } of written.filter(({ name }) => !functions.includes(name))) {
    problems.add(
      { file: preconditions.file, line },
      `The starter has no function ${name}. ${suggest(name, functions)}`,
    );
  }
}

function reportUnloaded({ broken, leftOut }: Loaded, { reference }: Code, problems: Problems): void {
  for (const each of broken) problems.add(placeIn(reference, each), each.message);
  const causes = leftOut.map(({ cause }) => cause.kind);
  // Code that runs out of steps while it fills the memory is said to have run out of that.
  if (causes.includes("out-of-steps") || causes.includes("out-of-memory")) problems.overruns.add("steps-to-load");
  if (causes.includes("out-of-memory")) problems.overruns.add("memory");
}

function reportLoadFailures(loaded: LoadedFixture, { file }: CourseFile, problems: Problems): LoadedFixture {
  for (const { line, message } of loaded.broken) problems.add({ file, line }, message);
  return loaded;
}
