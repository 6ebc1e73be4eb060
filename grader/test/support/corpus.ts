import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readSource } from "../../core/text/read-source.ts";
import { languageOf } from "../../languages/languages.ts";
import { grading } from "./grading.ts";
import { ROOT } from "./run.ts";

const CORPUS = join(ROOT, "grader", "test", "data", "corpus");
const MARKS = JSON.parse(readFileSync(join(CORPUS, "marks.json"), "utf8"));
const graders = {};

/** The rows of marks.json for the files in one language. */
export const marksIn = (language) => MARKS.filter(({ file }) => languageOf(file).id === language);

/** A file of the corpus, read as an upload is, with the grader of its assignment and language. */
export async function openSubmission(file) {
  const [assignment, name] = file.split("/");
  const { id, traits } = languageOf(name);
  const grader = (graders[`${assignment} ${id}`] ??= await grading(assignment, ROOT, id));
  const path = join(CORPUS, file);
  const { text } = readSource({ name, bytes: readFileSync(path) }, grader.suite.limits.fileKB, traits);
  return { ...grader, path, text };
}
