import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DozenError } from "../../../core/model/errors.ts";
import { list } from "../../../core/text/words.ts";
import type { LanguageId } from "../../../languages/language-id.ts";
import { languageNamed, LANGUAGES } from "../../../languages/languages.ts";
import { COURSE_FOLDERS } from "../../fixtures/files.ts";
import { draftOnThread } from "../../thread.ts";
import { type Assignment, requireFreeName, writeSchema } from "../new-assignment.ts";
import type { Originals } from "./gather.ts";

/** Makes an assignment that grades at once, or else nothing. Gives what the instructor should know of it. */
export async function fromSolution(to: Assignment, originals: Originals, language?: LanguageId): Promise<string[]> {
  requireOneLanguage(originals, language);
  requireFreeName(to);
  const { files, notes } = await draftOnThread(to.name, originals);
  requireFreeName(to);
  const made = COURSE_FOLDERS.map((folder) => join(to.course, folder, to.name));
  try {
    for (const { file, text } of files) {
      mkdirSync(dirname(join(to.course, file)), { recursive: true });
      writeFileSync(join(to.course, file), text);
    }
    writeSchema(to.course);
  } catch (error) {
    for (const folder of made.filter(existsSync)) rmSync(folder, { recursive: true });
    throw error;
  }
  return notes;
}

function requireOneLanguage({ solution, tests }: Originals, asked?: LanguageId): void {
  const entry = LANGUAGES.find(({ ending }) => solution.endsWith(ending));
  const endings = LANGUAGES.map(({ ending }) => ending);
  if (!entry)
    throw new DozenError(`--solution needs a file whose name ends in ${list(endings, "or")}, not ${solution}.`);
  if (asked && asked !== entry.id) {
    throw new DozenError(`${solution} is ${entry.title}, not ${languageNamed(asked).title}. Leave out --language.`);
  }
  if (tests !== undefined && !tests.endsWith(entry.ending)) {
    throw new DozenError(`${solution} is ${entry.title}, so --tests needs a ${entry.ending} file, not ${tests}.`);
  }
}
