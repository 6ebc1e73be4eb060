import type { Execution, ExecutionOptions } from "../model/execution.ts";
import { cached } from "../model/cached.ts";
import type { Failure } from "../model/result.ts";
import type { Case, Suite } from "../model/suite.ts";
import type { ListedTest, TestFile } from "../model/test-file.ts";
import type { Loaded, LoadedTests } from "../ports.ts";
import type { Judge } from "./judge.ts";

export interface TestFiles {
  visible: TestFile[];
  hidden: TestFile[];
}

/** A loaded program, with all that running a case on it needs. */
export interface Subject {
  loaded: Loaded;
  judge: Judge;
  /** Chooses the random numbers. */
  seed: number;
  testFiles?: TestFiles;
}

export const testFilesOf = ({ testFiles = [], staff }: Suite): TestFiles => ({
  visible: testFiles,
  hidden: staff?.testFiles ?? [],
});

const loadedOn = cached<Loaded, Map<string, LoadedTests & { file: TestFile }>>(() => new Map());

/** A test file on top of the subject's program. It is loaded once. */
export function testsOf({ loaded, testFiles }: Subject, name: string): LoadedTests & { file: TestFile } {
  const known = loadedOn(loaded);
  if (!known.has(name)) {
    const { visible, hidden } = testFiles!;
    // What a visible test prints is shown, so no hidden file is in the sandbox with it.
    const files = visible.some((each) => each.name === name) ? visible : [...visible, ...hidden];
    const file = files.find((each) => each.name === name)!;
    const beside = files.filter((each) => each !== file);
    known.set(name, Object.assign(loaded.tests(file, beside), { file }));
  }
  return known.get(name)!;
}

/** Runs a case, whatever its kind. */
export function execute(subject: Subject, name: string, testCase: Case, options: ExecutionOptions): Execution {
  const { test } = testCase;
  return test ? testsOf(subject, test.file).run(test, options) : subject.loaded.call(name, testCase, options);
}

/** The code of a case's test, as `showTest` gives it. */
export function testOf(subject: Subject, test: NonNullable<Case["test"]>, line?: number): Failure["test"] {
  const { file, tests } = testsOf(subject, test.file);
  return showTest(
    file,
    tests.find(({ id }) => id === test.id),
    line,
  );
}

const MOST_LINES_SHOWN = 60;

/** A failed test's code, as a report shows it. Of a test that was never reached, only the line at fault. */
export function showTest(file: TestFile, test: ListedTest | undefined, line?: number): Failure["test"] {
  const { from = 1, to = 1 } = test ?? { from: line, to: line };
  const isLate = line !== undefined && line <= to && line >= from + MOST_LINES_SHOWN;
  const first = isLate ? line - MOST_LINES_SHOWN + 1 : from;
  const lines = file.text.split("\n").slice(first - 1, Math.min(to, first + MOST_LINES_SHOWN - 1));
  return { file: file.name, from: first, code: lines.join("\n"), ...(line && { line }) };
}
