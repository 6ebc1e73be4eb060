// A part that is the student's own tests. A kit runs them on the student's code, and marking on the known faults.
import { isUnsure } from "../../grader/core/model/execution.ts";
import type { PartResult, Result } from "../../grader/core/model/result.ts";
import { type QuotedMessage, quoteLine } from "./place.ts";
import { clip, count, listFirst, printable, sentence } from "../wording.ts";

const LONGEST_NAME = 120;
const MOST_NAMED = 30;

export const testName = (name: string): string => printable(clip(name, LONGEST_NAME));

/** In a kit, its state in a few words. */
export function ownTestsLabel({ tests = [], mutants }: PartResult): string {
  const passed = tests.filter((test) => test.passed).length;
  if (tests.length === 0) return "has no tests yet";
  if (tests.some(({ failure }) => failure && isUnsure(failure.mismatch)))
    return `your code passes ${count(passed, "test")} of yours, and this browser cannot finish them all`;
  if (passed < tests.length) return `your code passes ${passed} of your ${count(tests.length, "test")}`;
  const caught = mutants?.total ? `, catching ${mutants.caught} of ${count(mutants.total, "planted mistake")}` : "";
  return `${count(passed, "test")} passed${caught}`;
}

/** In a kit, a change to the student's code that their tests let through. */
export function missedMistake({ mutants }: PartResult, result: Result): QuotedMessage[] {
  if (!mutants?.missed) return [];
  const { change, code } = mutants.missed;
  const place = quoteLine(mutants.missed, result);
  const message = `Your tests still pass if this mistake is planted in your code: ${sentence(change)} Write a test that fails when the line reads so.`;
  return [{ ...place, source: printable(clip(code, LONGEST_NAME)), message: printable(message) }];
}

/** When marked, which tests counted. Nothing but a name and a verdict may come from a run on the reference. */
export function testsThatCount({ tests }: PartResult): string[] {
  if (!tests) return [];
  if (tests.length === 0) return ["No test was found in your file."];
  const named = (passed: boolean): string =>
    listFirst(
      MOST_NAMED,
      tests.flatMap((test) => (test.passed === passed ? `“${testName(test.name)}” (line ${test.line})` : [])),
    );
  const [wrong, sound] = [named(false), named(true)];
  return [
    ...(wrong ? [`Left out, since right code fails them: ${wrong}.`] : []),
    ...(sound ? [`Counted, since right code passes them: ${sound}.`] : []),
  ];
}
