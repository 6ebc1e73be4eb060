// Runs one case twice: as its check does, to learn how it ends, and then with a recorder, to learn how it got there.
import { DozenError } from "../model/errors.ts";
import type { Execution, ExecutionOptions } from "../model/execution.ts";
import { calledIn } from "../model/part-kind.ts";
import type { Sources } from "../model/place.ts";
import type { Program } from "../model/program.ts";
import { Recorder, TraceIsFull } from "../model/recorder.ts";
import type { Failure } from "../model/result.ts";
import { asProgram, withOwnNames } from "../model/script-scope.ts";
import type { Call, Case, Check, Part, Suite } from "../model/suite.ts";
import type { TracedCase, TraceRequest } from "../model/trace.ts";
import type { Engine } from "../ports.ts";
import { extendedFor } from "../several-files/extended.ts";
import { givenFiles } from "../model/wanted-files.ts";
import { contentsOf } from "../values/revive.ts";
import { failureOf, optionsFor, runCheck, seedFor, type Tried, tryCase } from "./check.ts";
import { makeJudge } from "./judge.ts";
import { execute, type Subject, testFilesOf, testOf, testsOf } from "./subject.ts";

/** What being traced costs code, besides the reading of its variables, which is not charged. */
const STEPS_FOR_TRACING = 3_000_000;
/** The earlier calls of a `repeat` are slowed too, and no limit of the recorder's ends them. */
const SLOWDOWN = 20;

/** A case, with its place among those of its check, which chooses its seed. */
interface Found {
  testCase: Case;
  index: number;
  isChecked: boolean;
}

const ANY_ANSWER: Check = {
  id: "",
  title: "",
  points: 0,
  bonus: false,
  gated: false,
  tolerance: 0,
  anyOrder: false,
  cases: [],
};
const ANY_PART: Part = { id: "", points: 0, covers: [], needs: [], checks: [], faults: [] };

export function traceCase(engine: Engine, asked: Suite, files: Sources, request: TraceRequest): TracedCase {
  const { language, runtime } = engine;
  const suite = extendedFor(files, asked, language);
  const { own } = request;
  const part = own ? { ...ANY_PART, program: own.call.program } : suite.parts.find(({ id }) => id === request.part);
  if (!part) throw new DozenError(`There is no part ${request.part}.`);
  const check = part.checks.find(({ id }) => id === request.check) ?? ANY_ANSWER;
  if (check === ANY_ANSWER && !request.failure && !own)
    throw new DozenError(`${part.id} has no check ${request.check}.`);
  const whole = own?.call.program ? asProgram(suite) : suite;
  const { program, notRunnable, unusable, dialect } = language.analyse(files, whole.brief, { types: false });
  const name = calledIn(part);
  const problem = part.program ? notRunnable : !request.failure?.test && request.failure && unusable.get(name);
  if (dialect || problem) throw new DozenError(problem || `This code is written in ${dialect!.name}.`);

  const testFiles = part.studentTests ? ownTests(engine, part, files, givenFiles(asked.brief)) : testFilesOf(suite);
  const around = { judge: makeJudge(runtime, suite.judges), seed: 0, testFiles };
  const setting = own?.call.script === undefined ? whole : withOwnNames(suite, program);
  const load = (code: Program, traced: boolean): Subject => ({
    ...around,
    loaded: runtime.load(code, { ...setting, traced }),
  });
  const subject = load(program, false);
  const { testCase, index, isChecked } = own
    ? unchecked(suite, own.call, own.seed - 1)
    : findCase(subject, suite, part, check, request.failure);
  const tried = tryCase(subject, name, check, testCase, index);
  const options = { ...optionsFor(testCase, seedFor(subject, index)), wantPrinted: true };
  const turn = turnAtFault(subject, name, testCase, options, tried);
  const wanted = { ...testCase, repeat: testCase.repeat && turn + 1 };
  const untraced = execute(subject, name, wanted, options);

  const recorder = new Recorder(turn);
  const steps = options.steps * (turn > 0 ? SLOWDOWN : 1) + STEPS_FOR_TRACING;
  let diverged = false;
  try {
    const watched = load(language.instrument?.(program) ?? program, true);
    diverged = endOf(execute(watched, name, wanted, { ...options, steps, recorder })) !== endOf(untraced);
  } catch (error) {
    if (!(error instanceof TraceIsFull)) throw error;
  }
  return {
    ...{ trace: recorder.finish(), function: name, call: callIn(testCase), isChecked },
    ...(testCase.test && { test: testOf(subject, testCase.test) }),
    ...(tried.mismatch && { failure: failureOf(subject, name, testCase, { ...tried, index }) }),
    ...(index >= check.cases.length && isChecked && !part.studentTests && { hidden: true }),
    ...((testCase.repeat ?? 0) > 1 && { repetition: turn + 1 }),
    ...(diverged && { diverged }),
  };
}

function ownTests({ language }: Engine, { studentTests }: Part, files: Sources, given: Sources): Subject["testFiles"] {
  const { file, broken } = language.compileTests!(studentTests!.file, files[studentTests!.file] ?? "", given);
  if (broken.length > 0) throw new DozenError(`${file.name} cannot be run (line ${broken[0].line}).`);
  return { visible: [file], hidden: [] };
}

function findCase(subject: Subject, suite: Suite, part: Part, check: Check, given?: Failure): Found {
  const name = calledIn(part);
  const hidden = suite.staff?.hidden[part.id]?.[check.id] ?? [];
  const failure = given ?? runCheck(subject, name, check, hidden, "first failure").failure;
  if (!failure) throw new DozenError("On this code alone, every case of that check passes.");
  const cases = [...check.cases, ...hidden].map((testCase, index) => ({ testCase, index, isChecked: true }));
  const keyOf = (call: Call): string => JSON.stringify(callIn(call));
  const same = cases.filter(({ testCase }) => keyOf(testCase) === keyOf(failure));
  // Where the answer is random, one call may be several cases.
  const fails = ({ testCase, index }: Found): unknown => tryCase(subject, name, check, testCase, index).mismatch;
  if (same.length > 0) return (same.length > 1 && same.find(fails)) || same[0];

  if (!failure.test) return unchecked(suite, failure, 0);
  const { testCase } = unchecked(suite, failure, 0);
  const { file, from } = failure.test;
  const { tests } = testsOf(subject, file);
  // A student's own tests all have the seed 0. The rows of a table start at one line.
  const index = -1;
  const rows = tests.filter((test) => test.from <= from && from <= test.to);
  const own = rows.map(({ id }) => ({ testCase: { ...testCase, test: { file, id } }, index, isChecked: true }));
  if (own.length === 0) throw new DozenError(`There is no test at line ${from} of ${file} any more.`);
  return own.find(fails) ?? own[0];
}

/** A call of which nothing is expected. */
function unchecked(suite: Suite, call: Call, index: number): Found {
  const all = suite.parts.flatMap(({ checks }) => checks.flatMap((each) => each.cases));
  const steps = all.reduce((most, each) => Math.max(most, each.steps), suite.limits.minSteps);
  return { testCase: { ...callIn(call), steps, expect: {} }, index, isChecked: false };
}

function callIn({ given, script, repeat = 1, program, stdin, args, files }: Call): Call {
  const call = { script, repeat: repeat > 1 && repeat, program, stdin, args, files };
  return { given, ...Object.fromEntries(Object.entries(call).filter(([, value]) => value)) };
}

/** The index of the call of a `repeat` that crashed, or whose answer the judge showed. Otherwise the first. */
function turnAtFault(subject: Subject, name: string, testCase: Case, options: ExecutionOptions, tried: Tried): number {
  const { mismatch, execution } = tried;
  const { repeat = 1 } = testCase;
  if (repeat > 1 && mismatch?.kind === "judged" && mismatch.actual !== undefined) {
    const answers = Object.values(contentsOf(execution.returned!)).map((answer) => JSON.stringify(answer));
    return Math.max(0, answers.indexOf(JSON.stringify(mismatch.actual)));
  }
  let [first, last] = [0, execution.crash ? repeat - 1 : 0];
  while (first < last) {
    const middle = (first + last) >> 1;
    if (execute(subject, name, { ...testCase, repeat: middle + 1 }, options).crash) last = middle;
    else first = middle + 1;
  }
  return first;
}

/** Equal for two runs that ended alike. Where code was stopped depends on its count of steps, which tracing changes. */
function endOf({ returned, after, crash, dialogue, files, exit, assertion }: Execution): string {
  if (crash && crash.kind !== "threw") return crash.kind;
  return JSON.stringify([returned, after, crash?.error, crash?.line, dialogue, files, exit, assertion]);
}
