import type { Program } from "../../core/model/program.ts";
import type { Check, Part } from "../../core/model/suite.ts";
import { list } from "../../core/text/words.ts";
import type { Code } from "../fixtures/code.ts";
import { type Problems, suggest } from "../fixtures/problems.ts";
import type { PartPlan, Plan } from "../fixtures/read-plan.ts";

/** A part that is the student's own tests: a check for each known fault, and the faults' code by those checks' ids. */
export function buildStudentTests(
  { id, points, of, studentTests, at }: PartPlan,
  plan: Plan,
  code: Code,
  problems: Problems,
): { part: Part; faults: Record<string, Program> } {
  const testable = plan.parts.filter((other) => !other.studentTests && !other.program).map((other) => other.id);
  for (const name of of.filter((each) => plan.whole && !testable.includes(each))) {
    problems.add(at("of"), `There is no part "${name}" with functions to test. ${suggest(name, testable)}`);
  }
  const tested = of.length > 0 ? of : testable;
  const faults = code.faults
    .filter(({ part }) => tested.includes(part))
    .map((fault) => ({ ...fault, id: `${fault.part}/${fault.file.split("/").at(-1)!.split(".")[0]}` }));
  if (faults.length === 0 && tested.every((name) => testable.includes(name))) {
    const where = list(
      tested.map((name) => `faults/${name}/`),
      "or",
    );
    problems.add(
      at("studentTests"),
      `Students' tests are marked by the known faults that they catch, and there is none. Add ${code.entry.ending} files to ${where}.`,
    );
  }
  const checks = faults.map((fault): Check => ({
    id: fault.id,
    title: `catches this mistake in ${fault.part}: ${fault.says}`,
    points: points / faults.length,
    ...{ bonus: false, gated: false, tolerance: 0, anyOrder: false, cases: [] },
  }));
  return {
    part: { id, points, covers: [], needs: [], checks, faults: [], studentTests: { file: studentTests!, of: tested } },
    faults: Object.fromEntries(faults.map(({ id, program }) => [id, program])),
  };
}
