import { resolve } from "node:path";
import { isSourceFile } from "../../../languages/languages.ts";
import { changedFiles, type Kit, missingStubs, studentFile } from "../../kit/open.ts";
import { type FeedbackOptions, giveFeedback } from "../feedback.ts";

/** `words` may name a part. A kit knows its assignment and its file, but it takes them as `dozen check` does too. */
export async function checkInKit(kit: Kit, words: string[], options: FeedbackOptions): Promise<void> {
  const { suite } = kit;
  const named = words.find(isSourceFile);
  const isPart = (word: string): boolean => suite.parts.some(({ id }) => id === word);
  const part = words.findLast((word) => word !== named && (word !== suite.assignment || (!named && isPart(word))));
  const file = named ? resolve(named) : studentFile(kit);
  await giveFeedback(
    {
      suite,
      file,
      command: "npm test",
      warnings: () => changedFiles(kit),
      stubs: (result) => missingStubs(kit, result),
    },
    { ...options, part },
  );
}
