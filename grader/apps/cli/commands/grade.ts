import { count } from "../../../../reports/wording.ts";
import { gradeClass, openOut, type GradeRequest } from "../../../gradebook/grade-class.ts";
import { LMS_NAMES } from "../../../gradebook/lms.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { Options } from "../../../gradebook/store/class-file.ts";
import type { LanguageId } from "../../../languages/language-id.ts";
import type { Overview } from "../../../core/model/overview.ts";
import { AssignmentFiles } from "../../../authoring/fixtures/files.ts";
import { startWorkerEarly } from "../../../hosts/node/spawn-worker.ts";
import { languageNamed } from "../../../languages/languages.ts";
import { classSummary, oneLine } from "../class-summary.ts";
import { openSuite, SHIPPED_COURSE } from "../course.ts";
import { courseFor, gradebookServices } from "../gradebook.ts";
import { ProgressBar } from "../progress.ts";

type Lists = NonNullable<GradeRequest["lists"]>;

interface Flags extends Partial<Options>, Pick<GradeRequest, "out" | "course" | "roster" | "cache">, Lists {
  jobs?: string;
  language?: LanguageId;
}

const MOST_JOBS = 256;

export async function grade(assignment: string, downloads: string[], flags: Flags): Promise<void> {
  const { out, roster, item, due, timezone, showHidden, zeroMissing, cache } = flags;
  const jobs = flags.jobs === undefined ? undefined : Number(flags.jobs);
  if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS)) {
    throw new DozenError(`--jobs cannot be ${flags.jobs}. Give a whole number from 1 to ${MOST_JOBS}.`);
  }
  const earlier = openOut(out, assignment);
  const remembered = earlier && languageNamed(earlier.language);
  if (remembered && flags.language && flags.language !== remembered.id) {
    const mend = `Leave --language out, or grade the work in ${languageNamed(flags.language).title} into another --out folder.`;
    throw new DozenError(`${out} holds a class that is graded in ${remembered.title}. ${mend}`);
  }
  const course = courseFor(earlier?.course, flags.course);
  const language = AssignmentFiles.read(course, assignment).languageFor(remembered?.id ?? flags.language).id;
  startWorkerEarly({ language });
  const suite = await openSuite(course, assignment, { language });
  const options = { item, due, timezone, showHidden, zeroMissing };
  const { groups, classroom, times, extensions } = flags;
  const lists = { groups, classroom, times, extensions };
  const bar = new ProgressBar();
  const update = await gradeClass(
    {
      out,
      suite,
      course: course === SHIPPED_COURSE ? undefined : course,
      downloads,
      roster,
      lists,
      options,
      jobs,
      cache,
    },
    { ...gradebookServices(), progress: (finished, total) => bar.show("grading", finished, total) },
  ).finally(() => bar.clear());

  for (const { name, layouts, attempts } of update.taken) {
    const kind = layouts.map((lms) => LMS_NAMES[lms]).join(" and ");
    console.log(oneLine(`${name}: a ${kind} download with ${count(attempts.length, "upload")}.`));
  }
  const { overview } = update;
  if (overview.due) console.log(`Due ${overview.due}, with times in ${overview.timezone}.`);
  const grouped = overview.rows.filter(({ group }) => group);
  const firsts = grouped.filter(({ id, group }) => group!.members[0].id === id);
  if (grouped.length > 0)
    console.log(`${count(grouped.length, "student")} are marked in ${count(firsts.length, "group")}.`);
  console.log(`\n${classSummary(update, out)}`);
  for (const warning of overview.warnings) console.error(`Warning: ${oneLine(warning)}`);
  if (!earlier) warnOfLanguage(overview, course);
}

/** --language is easy to forget, and then every student is held. */
function warnOfLanguage({ assignment, language, rows }: Overview, course: string): void {
  const handed = rows.filter(({ status }) => status !== "missing");
  if (handed.filter(({ status }) => status === "unreadable").length * 2 <= handed.length) return;
  const own = languageNamed(language);
  for (const { id, title } of AssignmentFiles.read(course, assignment).languages.filter((each) => each !== own)) {
    const mend = `If it is in ${title}, grade it into a new --out folder with --language ${id}.`;
    console.error(`Warning: Most of the work could not be read as ${own.title}. ${mend}`);
  }
}
