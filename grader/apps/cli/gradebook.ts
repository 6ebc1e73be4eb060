import { type Followed, Gradebook } from "../../gradebook/gradebook.ts";
import type { Services } from "../../gradebook/services.ts";
import { DozenError } from "../../core/model/errors.ts";
import { languageNamed } from "../../languages/languages.ts";
import { explain } from "./boundary.ts";
import { findCourse, isCourse, openSuite } from "./course.ts";

/** Joins the gradebook to the reports and the course. `flag` is --course. */
export function gradebookServices(flag?: string): Services {
  return {
    async reports() {
      const { renderReport } = await import("../../../reports/report.ts");
      const { renderClassPage } = await import("../../../reports/html/class-page.ts");
      return { student: renderReport, classPage: renderClassPage };
    },
    openSuite: (remembered, assignment, language) =>
      openSuite(courseFor(remembered, flag), assignment, { language: languageNamed(language).id }),
  };
}

export function gradebookAt(folder: string, courseFlag?: string): Gradebook {
  return new Gradebook(folder, gradebookServices(courseFlag));
}

/** What to say if a decision is stored, but the folder could not be brought up to date. */
export function unfinished({ failure }: Followed, retry: string): string | undefined {
  return failure ? `The decision is recorded, but not every file shows it yet. ${explain(failure, retry)}` : undefined;
}

export function stopIfUnfinished(update: Followed, folder: string): void {
  const message = unfinished(update, `run dozen grade ${update.overview.assignment} --out ${folder}`);
  if (message) throw new DozenError(message);
}

/** A class goes on with the course that it was graded with. The package's course never stands in for one that moved. */
export function courseFor(remembered: string | undefined, flag: string | undefined): string {
  if (flag !== undefined || remembered === undefined) return findCourse(flag);
  if (isCourse(remembered)) return remembered;
  if (isCourse(".")) return findCourse();
  throw new DozenError(`This class was graded with the course in ${remembered}, which is gone. Give it with --course.`);
}
