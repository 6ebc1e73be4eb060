import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { overlay } from "../../languages/typescript/compile/overlay.ts";
import { grade as gradeFiles } from "../../core/grade.ts";
import { startEngine } from "../../hosts/node/engine.ts";
import { openSuite } from "../../authoring/cache.ts";
import { copyAssignment, template } from "../../authoring/scaffold/new-assignment.ts";
import { withoutThreads } from "./in-process.ts";
import { ROOT, scratch } from "./run.ts";

/** Grades on this thread. `patched` grades the reference with some declarations replaced or added. */
export async function grading(assignment, course = ROOT, language?) {
  const suite = await withoutThreads(() => openSuite(course, assignment, { language }));
  const engine = await startEngine(suite);
  const reference = readFileSync(join(course, "reference", assignment, suite.brief.file), "utf8");
  const grade = (source, options, on = suite) => gradeFiles(engine, on, { [on.brief.file]: source }, options);
  return {
    suite,
    engine,
    reference,
    grade,
    patched: (patch, options, on) => grade(overlay(reference, patch), options, on),
  };
}

/** The parts that lost points, with what they earned. */
export const lost = (result) =>
  Object.fromEntries(result.parts.filter((part) => part.earned < part.points).map((part) => [part.id, part.earned]));

export const partOf = (result, id) => result.parts.find((part) => part.id === id);

export const failuresOf = (result, id) => partOf(result, id).checks.flatMap((check) => check.failure ?? []);

/** A new course with the small example as `quiz`. Each edit is a file's new text, or [old, new] pairs to replace. */
export function quizCourse(edits = {}) {
  const course = scratch();
  copyAssignment(template(), { course, name: "quiz" });
  for (const [file, edit] of Object.entries(edits)) {
    const path = join(course, file);
    const replace = (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`${file} does not hold ${from}`);
      return text.replace(from, () => to);
    };
    writeFileSync(path, Array.isArray(edit) ? edit.reduce(replace, readFileSync(path, "utf8")) : edit);
  }
  return course;
}
