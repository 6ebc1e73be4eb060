import { join } from "node:path";
import type { Suite } from "../../core/model/suite.ts";
import type { Game } from "../play/student-module.ts";
import { findCourse, suiteToTry } from "./course.ts";

/** An assignment's game in a course, on the given file or else the starter's. */
export async function openGame(
  assignment: string,
  options: { course?: string; file?: string },
): Promise<Game & { suite: Suite }> {
  const course = findCourse(options.course);
  const suite = await suiteToTry(course, assignment, options.file);
  const folder = join(course, "starter", suite.assignment);
  return { folder, file: options.file ?? join(folder, suite.brief.file), suite };
}
