import { briefsByFile } from "../../core/choose-files.ts";
import type { Result } from "../../core/model/result.ts";
import { filesIn } from "../../core/model/shown-files.ts";
import type { Suite } from "../../core/model/suite.ts";
import { languageOf } from "../../languages/languages.ts";

/** For each of the student's files, the required functions that it does not have. */
export function missingNames(suite: Suite, result: Result): [file: string, names: string[]][] {
  const { brief } = suite;
  const briefs = briefsByFile(brief, languageOf(brief.file).traits);
  return filesIn(result).map(({ file = brief.file, text }) => {
    const required = briefs.find((own) => own.file === file)?.required ?? [];
    const words = new Set(text.match(/[\p{L}\d_$]+/gu));
    const missing = result.parts.flatMap(({ id, kind, problem, line }) => {
      const { covers } = suite.parts.find((part) => part.id === id)!;
      // A result places only the first function that a part covers.
      const isMissing = (name: string, index: number): boolean =>
        index === 0 ? !line : !words.has(name.split(".").at(-1)!);
      return problem || kind === "tests" ? covers.filter(isMissing) : [];
    });
    return [file, [...new Set(missing)].filter((name) => required.includes(name))];
  });
}
