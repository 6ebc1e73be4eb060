import { isAbsolute, join, relative, resolve } from "node:path";
import { DozenError } from "../../../core/model/errors.ts";
import type { LanguageId } from "../../../languages/language-id.ts";
import { assignmentsIn } from "../../../authoring/fixtures/files.ts";
import { type Assignment, copyAssignment, template } from "../../../authoring/scaffold/new-assignment.ts";
import { fromSolution } from "../../../authoring/scaffold/from-solution/from-solution.ts";
import type { Shape } from "../../../authoring/scaffold/shapes.ts";
import { suggest } from "../../../authoring/fixtures/problems.ts";
import { isCourse, SHIPPED_COURSE } from "../course.ts";

interface Flags {
  course?: string;
  from?: string;
  language?: LanguageId;
  shape?: Shape;
  solution?: string;
  tests?: string;
  provided?: string[];
}

export async function newAssignment(name: string, options: Flags): Promise<void> {
  const course = options.course ?? ".";
  const fromPackage = relative(SHIPPED_COURSE, resolve(course));
  if (!fromPackage.startsWith("..") && !isAbsolute(fromPackage)) {
    const mend = "Run this in a folder of your own, or name one with --course.";
    throw new DozenError(`${resolve(course)} is inside Dozen's own package, which an update replaces. ${mend}`);
  }
  const { from, language, shape, solution, tests, provided } = options;
  let notes: string[] = [];
  if (solution !== undefined) notes = await fromSolution({ course, name }, { solution, tests, provided }, language);
  else if ((tests ?? provided) !== undefined) throw new DozenError("--tests and --provided need --solution. Add it.");
  else copyAssignment(from ? findOriginal(from, course) : template(language, shape), { course, name }, language);

  const flag = options.course ? ` --course "${course}"` : "";
  console.log(
    [
      `Started ${name}:`,
      `  ${join(course, "starter", name)}     the handout and the stubs, as students get them`,
      `  ${join(course, "reference", name)}   the solution`,
      `  ${join(course, "fixtures", name)}    points, cases, known faults and other right solutions`,
      ...notes,
      `After each change, run: dozen verify ${name}${flag}`,
    ].join("\n"),
  );
}

/** The course's own assignment of that name, or else the package's. */
function findOriginal(name: string, course: string): Assignment {
  const courses = [course, SHIPPED_COURSE].filter(isCourse);
  const holder = courses.find((each) => assignmentsIn(each).includes(name));
  if (holder) return { course: holder, name };
  throw new DozenError(`There is no assignment "${name}" to copy. ${suggest(name, courses.flatMap(assignmentsIn))}`);
}
