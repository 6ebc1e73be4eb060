import { isAbsolute, join, relative, resolve } from "node:path";
import { DozenError } from "../../../core/model/errors.ts";
import type { LanguageId } from "../../../languages/language-id.ts";
import { assignmentsIn } from "../../../authoring/fixtures/files.ts";
import { type Assignment, copyAssignment, template } from "../../../authoring/scaffold/new-assignment.ts";
import type { Shape } from "../../../authoring/scaffold/shapes.ts";
import { suggest } from "../../../authoring/fixtures/problems.ts";
import { isCourse, SHIPPED_COURSE } from "../course.ts";

interface Flags {
  course?: string;
  from?: string;
  language?: LanguageId;
  shape?: Shape;
}

export function newAssignment(name: string, options: Flags): void {
  const course = options.course ?? ".";
  const fromPackage = relative(SHIPPED_COURSE, resolve(course));
  if (!fromPackage.startsWith("..") && !isAbsolute(fromPackage)) {
    const mend = "Run this in a folder of your own, or name one with --course.";
    throw new DozenError(`${resolve(course)} is inside Dozen's own package, which an update replaces. ${mend}`);
  }
  const { from, language, shape } = options;
  copyAssignment(from ? findOriginal(from, course) : template(language, shape), { course, name }, language);

  const flag = options.course ? ` --course "${course}"` : "";
  console.log(
    [
      `Started ${name}:`,
      `  ${join(course, "starter", name)}     the handout and the stubs, as students get them`,
      `  ${join(course, "reference", name)}   the solution`,
      `  ${join(course, "fixtures", name)}    points, cases, known faults and other right solutions`,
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
