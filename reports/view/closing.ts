import type { Result } from "../../grader/core/model/result.ts";
import type { ResultView } from "./view.ts";

/** What a student is told once no part is left to fix. `clear`: nothing need be done before handing in. */
export function closingOf(result: Result, shown: ResultView): { ending: string; clear: boolean; notes: string[] } {
  const notUnicode = result.doubts?.some(({ kind }) => kind === "not-unicode");
  const isWeak = shown.parts.some(({ hints }) => hints.length > 0);
  const allClear = isWeak ? "Nothing fails, but your tests could catch more." : "Nothing to fix.";
  const lastStep = notUnicode ? "Save the file as UTF-8 before you hand in." : allClear;
  return {
    ending: shown.toFix ? "Fix the style before you hand in, since it is marked too." : lastStep,
    clear: !shown.toFix && !notUnicode,
    notes: [shown.bonus, shown.hidden, shown.manual].filter((note) => note !== undefined),
  };
}
