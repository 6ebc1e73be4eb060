import { existsSync } from "node:fs";
import { STYLE } from "../../../../reports/terminal/terminal.ts";
import { DozenError } from "../../../core/model/errors.ts";
import { pathsMeant } from "../../../hosts/node/work-files.ts";
import type { LanguageId } from "../../../languages/language-id.ts";
import { isSourceFile } from "../../../languages/languages.ts";
import { findCourse, suiteToTry } from "../course.ts";
import { type FeedbackOptions, giveFeedback } from "../feedback.ts";

export async function check(
  words: string[],
  options: FeedbackOptions & { course?: string; language?: LanguageId },
): Promise<void> {
  const [assignment, file, ...rest] = words;
  if (file === undefined) {
    const [{ isKit, openKit }, { checkInKit }] = [
      await import("../../kit/open.ts"),
      await import("../in-kit/check.ts"),
    ];
    if (isKit(process.cwd())) return checkInKit(openKit(process.cwd()), words, options);
    throw new DozenError("This folder is not a kit, so name what to check: dozen check <assignment> <file>");
  }
  const suite = await suiteToTry(findCourse(options.course), assignment, file, options.language);
  const isPart = (word: string): boolean =>
    word === STYLE || [...suite.parts, ...(suite.manual ?? [])].some(({ id }) => id === word);
  const last = rest.at(-1);
  const part =
    last !== undefined && (isPart(last) || !(isSourceFile(last) || existsSync(last))) ? rest.pop() : undefined;
  const paths = pathsMeant([file, ...rest], suite);
  const inStarter =
    /^(test|watch)$/.test(process.env.npm_lifecycle_event ?? "") && [".", suite.brief.file].includes(file);
  await giveFeedback({ suite, paths, command: inStarter ? "npm test" : "dozen check ..." }, { ...options, part });
}
