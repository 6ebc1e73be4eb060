import { renderVerification } from "../../../../reports/terminal/verification.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { LanguageId } from "../../../languages/language-id.ts";
import { languageNamed } from "../../../languages/languages.ts";
import type { Verification } from "../../../core/model/verification.ts";
import { AssignmentFiles, assignmentsIn } from "../../../authoring/fixtures/files.ts";
import { verify } from "../../../authoring/verify/verify.ts";
import { findCourse } from "../course.ts";
import { ProgressBar } from "../progress.ts";
import { screenOf } from "../screen.ts";

export async function verifyCourse(
  only: string | undefined,
  options: { course?: string; json?: boolean; language?: LanguageId },
): Promise<void> {
  const course = findCourse(options.course);
  const { language } = options;
  const all = (only ? [only] : assignmentsIn(course)).map((name) => AssignmentFiles.read(course, name));
  const chosen = all.filter(({ languages }) => only || !language || languages.some(({ id }) => id === language));
  if (chosen.length === 0) {
    const [which, flag] = language ? [` in ${languageNamed(language).title}`, ` --language ${language}`] : ["", ""];
    throw new DozenError(`${course} has no assignment${which}. Start one with: dozen new <name>${flag}`);
  }

  const assignments: Verification[] = [];
  for (const files of chosen) {
    const bar = new ProgressBar();
    const found = await verify(files, (task, done, total) => bar.show(`${files.name}: ${task}`, done, total), language);
    bar.clear();
    assignments.push(found);
    if (!options.json) console.log(renderVerification(found, screenOf(process.stdout)));
  }
  const sound = assignments.every((each) => each.sound);
  if (options.json) console.log(JSON.stringify({ format: 1, sound, assignments }, null, 2));
  process.exitCode = sound ? 0 : 1;
}
