// Checks from an instructor's ordinary test files.
import { type Subject, type TestFiles, testsOf } from "../../core/checks/subject.ts";
import type { ListedTest, TestFile } from "../../core/model/test-file.ts";
import type { Problem } from "../../core/model/verification.ts";
import type { Code } from "../fixtures/code.ts";
import type { AssignmentFiles } from "../fixtures/files.ts";
import { type Problems, suggest } from "../fixtures/problems.ts";
import type { PartPlan, Plan } from "../fixtures/read-plan.ts";
import type { Drafted } from "./cases.ts";
import { lacking } from "./measure.ts";

/** One test, to be a check of its own. */
export interface TestDraft extends Drafted {
  id: string;
  title: string;
}

/** What the reference gets: tests are written for quicker engines. It is about half of the most that a case can have. */
const STEPS_FOR_A_TEST = 1_000_000_000;

/** Fixture code that no test file may take into a kit. */
const STAFF_ONLY = /^(generators|judges|drivers|preconditions)\.\w+$|^(faults|solutions|earlier|stand-ins)\//;
/** The lines, in either language, that name a module. */
const IMPORTS = /^.*\b(import|from|require)\b.*$/gm;

/** Each part's test files, with the files of the fixtures that those import. */
export function readTestFiles(files: AssignmentFiles, plan: Plan, code: Code, problems: Problems): TestFiles {
  const folder = `fixtures/${files.name}/`;
  const named = (key: "tests" | "hiddenTests"): string[] =>
    plan.parts.flatMap((part) => {
      const name = part[key];
      if (name === undefined || files.get("fixtures", name).text !== undefined) return name ?? [];
      return problems.add(part.at(key), `${folder}${name} is missing. Put the test file there.`) ?? [];
    });
  const [visible, hidden] = [named("tests"), named("hiddenTests")];
  const theirs = { ...code.starter.sources, ...code.providedFiles };
  const helpers = files.all
    .filter(({ file }) => file.startsWith(folder) && file.endsWith(code.entry.ending))
    .map(({ file }) => file.slice(folder.length))
    .filter((name) => !STAFF_ONLY.test(name) && !hidden.includes(name) && !Object.hasOwn(theirs, name));

  const withImports = (names: string[]): string[] => {
    const found = new Set(names);
    for (const name of found) {
      const words = new Set(
        files
          .get("fixtures", name)
          .text!.match(IMPORTS)
          ?.join()
          .match(/[\w-]+/g),
      );
      // pytest loads this one unasked.
      words.add("conftest");
      for (const helper of helpers) if (words.has(helper.split("/").at(-1)!.split(".")[0])) found.add(helper);
    }
    return [...found];
  };
  const compile = (name: string): TestFile => {
    const { file, broken } = code.language.compileTests(name, files.get("fixtures", name).text!, theirs);
    for (const { line, message } of broken) problems.add({ file: folder + name, line }, message);
    return file;
  };
  for (const part of plan.parts.filter(({ hiddenTests = "" }) => visible.includes(hiddenTests))) {
    problems.add(part.at("hiddenTests"), `${part.hiddenTests} is also under "tests", so kits would hold it. Split it.`);
  }
  const shown = withImports(visible);
  const kept = withImports(hidden).filter((name) => !shown.includes(name));
  return { visible: shown.map(compile), hidden: kept.map(compile) };
}

/** A part's test files lie beside its assignment.yaml. */
const pathOfTests = ({ at }: PartPlan, name: string): string => at().file.replace(/[^/]*$/, "") + name;

/** The names by which `select` takes it. pytest names a row of a table `test_name[values]`. */
function namesOfTest({ name, groups }: ListedTest, file: string): string[] {
  return [...groups, ...(file.endsWith(".py") ? [name.split("[")[0]] : []), name];
}

function selects({ select }: PartPlan, test: ListedTest, file: string): boolean {
  return select.length === 0 || namesOfTest(test, file).some((name) => select.includes(name));
}

/** A note for each test that no part selects. */
export function unselectedTests(reference: Subject, { parts }: Plan): Problem[] {
  const filesOf = ({ tests, hiddenTests }: PartPlan): string[] => [tests ?? [], hiddenTests ?? []].flat();
  return [...new Set(parts.flatMap(filesOf))].flatMap((file) => {
    const users = parts.filter((part) => filesOf(part).includes(file));
    return testsOf(reference, file)
      .tests.filter((test) => !users.some((part) => selects(part, test, file)))
      .map(({ name, from }) => ({
        file: pathOfTests(users[0], file),
        line: from,
        message: `No part selects the test "${name}", so it is no check.`,
      }));
  });
}

/** The part's tests, as the reference's run of their files lists them. Skipped ones go to `onSkipped`. */
export function draftTests(
  reference: Subject,
  part: PartPlan,
  problems: Problems,
  onSkipped: (draft: TestDraft) => void = () => {},
): TestDraft[] {
  const unmatched = new Set(part.select);
  const choices = new Set<string>();
  const before = problems.all.length;
  const drafts = (["tests", "hiddenTests"] as const).flatMap((key) => {
    const name = part[key];
    if (name === undefined) return [];
    const { tests, error, isOutOfMemory, lacks } = testsOf(reference, name);
    if (isOutOfMemory) problems.overruns.add("memory");
    const place = { file: pathOfTests(part, name), line: error?.line };
    if (error)
      problems.add(
        place,
        lacks.length > 0 ? lacking(lacks) : `This stops as it loads, on the reference. ${error.message}`,
      );
    else if (tests.length === 0) problems.add(place, "This file has no test. Add one, or name another file.");
    for (const each of tests.flatMap((test) => namesOfTest(test, name))) {
      choices.add(each);
      unmatched.delete(each);
    }
    const selected = tests.filter((test) => selects(part, test, name));
    // A group that holds them all says nothing of any one.
    const shared = selected[0]?.groups.findIndex((group, at) => selected.some(({ groups }) => groups[at] !== group));
    const hidden = key === "hiddenTests";
    return selected.flatMap(({ id, name: own, groups, from, skipped }) => {
      const draft: TestDraft = {
        id: hidden ? `hidden ${id}` : id,
        title: [...groups.slice(shared === -1 ? selected[0].groups.length : shared), own].join(": "),
        testCase: { given: {}, test: { file: name, id }, steps: STEPS_FOR_A_TEST, expect: {} },
        ...{ hidden, at: { ...place, line: from }, generated: false },
      };
      if (skipped) onSkipped(draft);
      return skipped ? [] : [draft];
    });
  });
  if (problems.all.length > before) return drafts;
  for (const wanted of unmatched) {
    problems.add(part.at("select"), `No test or group of tests is named "${wanted}". ${suggest(wanted, [...choices])}`);
  }
  if (drafts.length === 0 && unmatched.size === 0 && choices.size > 0) {
    problems.add(part.at("tests"), `Every test of ${part.id} is skipped. Switch on those that should count.`);
  }
  return drafts;
}
