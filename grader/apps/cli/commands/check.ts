import { DozenError } from "../../../core/model/errors.ts";
import { isKit, openKit } from "../../kit/open.ts";
import { findCourse, suiteToTry } from "../course.ts";
import { type FeedbackOptions, giveFeedback } from "../feedback.ts";
import { checkInKit } from "../in-kit/check.ts";

export async function check(words: string[], options: FeedbackOptions & { course?: string }): Promise<void> {
  if (words.length < 2 && isKit(process.cwd())) return checkInKit(openKit(process.cwd()), words, options);
  const [assignment, file, part] = words;
  if (file === undefined) {
    throw new DozenError("This folder is not a kit, so name what to check: dozen check <assignment> <file>");
  }
  const suite = await suiteToTry(findCourse(options.course), assignment, file);
  const inStarter = /^(test|watch)$/.test(process.env.npm_lifecycle_event ?? "") && file === suite.brief.file;
  await giveFeedback({ suite, file, command: inStarter ? "npm test" : "dozen check ..." }, { ...options, part });
}
