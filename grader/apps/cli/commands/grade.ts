import { count } from "../../../../reports/wording.ts";
import { gradeClass, openOut, type GradeRequest } from "../../../gradebook/grade-class.ts";
import { LMS_NAMES } from "../../../gradebook/lms.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { Options } from "../../../gradebook/store/class-file.ts";
import { classSummary, oneLine } from "../class-summary.ts";
import { openSuite, SHIPPED_COURSE } from "../course.ts";
import { courseFor, gradebookServices } from "../gradebook.ts";
import { ProgressBar } from "../progress.ts";

interface Flags extends Partial<Options>, Pick<GradeRequest, "out" | "course" | "roster" | "cache"> {
  jobs?: string;
}

const MOST_JOBS = 256;

export async function grade(assignment: string, downloads: string[], flags: Flags): Promise<void> {
  const { out, roster, item, due, timezone, showHidden, zeroMissing, cache } = flags;
  const jobs = flags.jobs === undefined ? undefined : Number(flags.jobs);
  if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS)) {
    throw new DozenError(`--jobs cannot be ${flags.jobs}. Give a whole number from 1 to ${MOST_JOBS}.`);
  }
  const course = courseFor(openOut(out, assignment)?.course, flags.course);
  const suite = await openSuite(course, assignment);
  const options = { item, due, timezone, showHidden, zeroMissing };
  const bar = new ProgressBar();
  const update = await gradeClass(
    { out, suite, course: course === SHIPPED_COURSE ? undefined : course, downloads, roster, options, jobs, cache },
    { ...gradebookServices(), progress: (finished, total) => bar.show("grading", finished, total) },
  ).finally(() => bar.clear());

  for (const { name, layouts, attempts } of update.taken) {
    const kind = layouts.map((lms) => LMS_NAMES[lms]).join(" and ");
    console.log(oneLine(`${name}: a ${kind} download with ${count(attempts.length, "upload")}.`));
  }
  const { overview } = update;
  if (overview.due) console.log(`Due ${overview.due}, with times in ${overview.timezone}.`);
  console.log(`\n${classSummary(update, out)}`);
  for (const warning of overview.warnings) console.error(`Warning: ${oneLine(warning)}`);
}
