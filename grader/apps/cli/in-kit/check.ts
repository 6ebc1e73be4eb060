import { pathsIn, pathsMeant } from "../../../hosts/node/work-files.ts";
import { isSourceFile } from "../../../languages/languages.ts";
import { changedFiles, type Kit, missingStubs } from "../../kit/open.ts";
import { type FeedbackOptions, giveFeedback } from "../feedback.ts";

/** `words` may name a part. A kit knows its assignment and its files, but it takes them as `dozen check` does too. */
export async function checkInKit(kit: Kit, words: string[], options: FeedbackOptions): Promise<void> {
  const { suite } = kit;
  const named = words.filter(isSourceFile);
  const isPart = (word: string): boolean => suite.parts.some(({ id }) => id === word);
  const part = words.findLast(
    (word) => !named.includes(word) && (word !== suite.assignment || (named.length === 0 && isPart(word))),
  );
  const paths = named.length > 0 ? pathsMeant(named, suite) : pathsIn(kit.folder, suite);
  await giveFeedback(
    {
      suite,
      paths,
      command: "npm test",
      warnings: () => changedFiles(kit),
      stubs: (result) => missingStubs(kit, result),
    },
    { ...options, part },
  );
}
