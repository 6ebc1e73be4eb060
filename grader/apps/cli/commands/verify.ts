import { renderVerification } from "../../../../reports/terminal/verification.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { Verification } from "../../../core/model/verification.ts";
import { AssignmentFiles, assignmentsIn } from "../../../authoring/fixtures/files.ts";
import { verify } from "../../../authoring/verify/verify.ts";
import { findCourse } from "../course.ts";
import { ProgressBar } from "../progress.ts";
import { screenOf } from "../screen.ts";

export async function verifyCourse(
  only: string | undefined,
  options: { course?: string; json?: boolean },
): Promise<void> {
  const course = findCourse(options.course);
  const names = only ? [only] : assignmentsIn(course);
  if (names.length === 0) throw new DozenError(`${course} has no assignment. Start one with: dozen new <name>`);

  const assignments: Verification[] = [];
  for (const name of names) {
    const bar = new ProgressBar();
    const found = await verify(AssignmentFiles.read(course, name), (task, done, total) =>
      bar.show(`${name}: ${task}`, done, total),
    );
    bar.clear();
    assignments.push(found);
    if (!options.json) console.log(renderVerification(found, screenOf(process.stdout)));
  }
  const sound = assignments.every((each) => each.sound);
  if (options.json) console.log(JSON.stringify({ format: 1, sound, assignments }, null, 2));
  process.exitCode = sound ? 0 : 1;
}
