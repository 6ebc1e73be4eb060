// A student's own tests. In grading they run on right code and on the known faults. A kit has neither.
import { compileFiles } from "../compile-files.ts";
import { type Analysis, reachedFrom } from "../model/analysis.ts";
import type { Execution } from "../model/execution.ts";
import type { CheckOutcome, PartOutcome } from "../model/outcome.ts";
import type { Sources } from "../model/place.ts";
import type { Program } from "../model/program.ts";
import type { PartResult } from "../model/result.ts";
import type { Part, Suite } from "../model/suite.ts";
import { codeFiles, givenFiles } from "../model/wanted-files.ts";
import type { ListedTest, TestChoice, TestFile } from "../model/test-file.ts";
import type { Engine, LoadedTests } from "../ports.ts";
import { runCheck, spellOut } from "./check.ts";
import { makeJudge } from "./judge.ts";
import { showTest, type Subject, testFilesOf } from "./subject.ts";

/** These keep one student's file from taking minutes. */
export const MOST_TESTS = 200;
const MOST_MUTANTS = 40;
/** On right code a test gets this many times the steps of the dearest case, since it may make many calls. */
const PATIENCE = 10;

export interface Submitted {
  files: Sources;
  analysis: Analysis;
  seed: number;
}

/** A test that right code passes, with the steps that it gets on wrong code. */
interface SoundTest extends TestChoice {
  steps: number;
}

const fails = ({ crash, assertion }: Execution): boolean => Boolean(crash ?? assertion);

export function runStudentTests(engine: Engine, suite: Suite, part: Part, submitted: Submitted): PartOutcome {
  const { language } = engine;
  const name = part.studentTests!.file;
  const text = submitted.files[name];
  const notRun = (problem: string, lacks: string[] = []): PartOutcome => ({
    first: part.checks.map(() => ({ verdict: "missing", wrongAnswers: "", lacks })),
    problem,
    failedNeeds: [],
  });
  if (text === undefined) return notRun(`${name} was not handed in.`);
  const { file, broken } = language.compileTests(name, text, givenFiles(suite.brief));
  if (broken.length > 0) {
    // What the language itself compiles is refused only because Dozen lacks something.
    const isLack = language.compile(text).broken.length === 0;
    const [{ line, message }] = broken;
    return notRun(`${name} cannot be run (line ${line}). ${message}`, isLack ? [`line ${line} of ${name}`] : []);
  }

  const run = new StudentTests(engine, suite, part, file, submitted);
  const right = suite.staff ? [suite.staff.reference, ...(suite.staff.solutions ?? [])] : [submitted.analysis.program];
  const loaded = right.map((program) => run.load(program));
  const { error, lacks } = loaded.find((each) => each.error) ?? loaded[0];
  if (error) {
    // A message from a run on the reference could hold its answers.
    const cause = suite.staff ? "" : ` ${error.message}`;
    return notRun(`${name} stops as it loads${error.line ? `, at line ${error.line}` : ""}.${cause}`, lacks);
  }
  return run.outcome(loaded);
}

class StudentTests {
  private readonly tested: Part[];
  private readonly lacks: string[] = [];
  private readonly sound: SoundTest[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly suite: Suite,
    private readonly part: Part,
    private readonly file: TestFile,
    private readonly submitted: Submitted,
  ) {
    this.tested = suite.parts.filter(({ id }) => part.studentTests!.of.includes(id));
  }

  load(program: Program): LoadedTests {
    const setting = { ...this.suite, sealed: Boolean(this.suite.staff) };
    return this.engine.runtime.load(program, setting).tests(this.file, []);
  }

  outcome(right: LoadedTests[]): PartOutcome {
    const { suite, part, lacks } = this;
    const listed = right[0].tests.filter(({ skipped }) => !skipped);
    lacks.push(...right[0].lacks, ...(listed.length > MOST_TESTS ? [`more than ${MOST_TESTS} tests`] : []));
    const tests = listed.slice(0, MOST_TESTS).map((test) => this.tryOn(right, test));
    const first = part.checks.map(({ id }): CheckOutcome => {
      const isCaught = this.catches(suite.staff!.faults![id]);
      return isCaught ? { verdict: "passed", wrongAnswers: "" } : { verdict: "wrong", wrongAnswers: id, lacks };
    });
    return { first, failedNeeds: [], tests, ...(!suite.staff && this.sound.length > 0 && { mutants: this.mutants() }) };
  }

  /** Notes the test as sound if all of these pass it. */
  private tryOn(right: LoadedTests[], test: ListedTest): NonNullable<PartResult["tests"]>[number] {
    const { suite, file, tested } = this;
    const { minSteps, stepFactor } = suite.limits;
    const cases = tested.flatMap(({ checks }) => checks.flatMap((check) => check.cases));
    const steps = PATIENCE * cases.reduce((most, each) => Math.max(most, each.steps), minSteps);
    const options = { steps, seed: this.submitted.seed, wantPrinted: !suite.staff };
    const choice: TestChoice = { id: test.id };
    const alone = right[0].run(choice, options);
    const mayNeedEarlier = fails(alone) && alone.crash?.kind !== "out-of-steps" && test !== right[0].tests[0];
    const inOrder = mayNeedEarlier && right[0].run({ ...choice, afterEarlier: true }, options);
    if (inOrder && !fails(inOrder)) choice.afterEarlier = true;
    const runs = [inOrder && choice.afterEarlier ? inOrder : alone];
    for (const other of right.slice(1)) if (!runs.some(fails)) runs.push(other.run(choice, options));

    const failed = runs.find(fails);
    const shown = { name: this.nameOf(test), line: test.from, passed: !failed };
    if (!failed) {
      const dearest = Math.max(...runs.map((each) => each.steps));
      this.sound.push({ ...choice, steps: Math.max(minSteps, Math.min(dearest * stepFactor, 2 * steps)) });
      return shown;
    }
    this.lacks.push(...failed.lacks);
    if (suite.staff) return shown;
    const failure = spellOut("", { given: {} }, failed, (failed.assertion ?? failed.crash)!);
    return { ...shown, failure: { ...failure, test: showTest(file, test, failed.testLine) } };
  }

  /** A name that was worked out in a run on the reference could hold its answers. */
  private nameOf({ name, from }: ListedTest): string {
    if (!this.suite.staff) return name;
    const written = [name, name.split("[")[0]].find((each) => each !== "" && this.file.text.includes(each));
    return written ?? `the test on line ${from}`;
  }

  private catches(program: Program): boolean {
    if (this.sound.length === 0) return false;
    const loaded = this.load(program);
    return this.sound.some((test) => fails(loaded.run(test, { steps: test.steps, seed: this.submitted.seed })));
  }

  /** Of those that the tests miss, only one that a visible check shows to be wrong counts: the rest may be harmless. */
  private mutants(): PartResult["mutants"] {
    const { suite, tested } = this;
    const { language, runtime } = this.engine;
    const { files, analysis, seed } = this.submitted;
    const judge = makeJudge(runtime, suite.judges);
    const subject = (program: Program): Subject => ({
      ...{ judge, seed, testFiles: testFilesOf(suite) },
      loaded: runtime.load(program, suite),
    });
    const checks = tested.flatMap(({ covers: [name = ""], checks }) => checks.map((check) => ({ name, check })));
    const passes = (code: Subject, { name, check }: (typeof checks)[number]): boolean =>
      runCheck(code, name, check, [], "verdict").verdict === "passed";
    const own = subject(analysis.program);
    const passed = checks.filter((each) => passes(own, each));

    const covered = tested.flatMap(({ covers }) => covers).filter((name) => !analysis.declared.get(name)?.stub);
    const reached = reachedFrom(covered, analysis.declared);
    const names = codeFiles(suite.brief).flatMap(({ file }) => (file in files ? file : []));
    const code = Object.fromEntries(names.map((name) => [name, files[name]]));
    const all = names.flatMap((file) =>
      language.mutants(files[file], (name) => reached.has(name)).map((mutant) => ({ ...mutant, file })),
    );
    const report: NonNullable<PartResult["mutants"]> = { total: 0, caught: 0 };
    for (const { file, source, line, change } of spread(all, MOST_MUTANTS)) {
      const program = compileFiles(language, { ...code, [file]: source }, suite.brief.file);
      if (this.catches(program)) {
        report.total++;
        report.caught++;
        continue;
      }
      const mutant = subject(program);
      if (passed.every((each) => passes(mutant, each))) continue;
      report.total++;
      const place = file === suite.brief.file ? { line } : { file, line };
      report.missed ??= { ...place, change, code: source.split("\n")[line - 1].trim() };
    }
    return report;
  }
}

/** At most this many of the items, evenly spaced. */
function spread<T>(items: T[], most: number): T[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor((index * items.length) / most)]);
}
