// Assignments that are written out in a test, and built and graded on its own thread.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSuite } from "../../authoring/build/build.ts";
import { AssignmentFiles } from "../../authoring/fixtures/files.ts";
import { grade } from "../../core/grade.ts";
import { forKit } from "../../core/model/for-kit.ts";
import { scratch } from "./run.ts";

/** Each key is a path such as "starter/lab.ts", which leaves out the assignment's own folder. */
export function filesOf(texts) {
  const all = Object.entries(texts).map(([path, text]) => ({ file: path.replace("/", "/lab/"), text }));
  return new AssignmentFiles("lab", all);
}

/** `mark` and `inKit` grade the reference's files with these in their place. An undefined one is not handed in. */
export async function smallCourse(texts) {
  const { suite, code, runtime } = await buildSuite(filesOf(texts));
  const gradeOn = (on) => (changed) => {
    const files = Object.entries({ ...code.reference.sources, ...changed }).filter(([, text]) => text !== undefined);
    return grade({ language: code.language, runtime }, on, Object.fromEntries(files));
  };
  return { suite, mark: gradeOn(suite), inKit: gradeOn(forKit(suite)) };
}

/** Why the assignment cannot be built, each mistake as "file:line: message". */
export async function refusalsOf(texts) {
  const { problems } = await buildSuite(filesOf(texts)).catch((error) => error);
  return problems.map(({ file, line, message }) => `${file.split("/").at(-1)}:${line}: ${message}`);
}

/** A new folder that holds these files. */
export function folderOf(texts) {
  const folder = scratch();
  for (const [path, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The assignment "lab" in a course of its own, for commands. */
export const courseOf = (texts) =>
  folderOf(Object.fromEntries(filesOf(texts).all.map(({ file, text }) => [file, text])));
