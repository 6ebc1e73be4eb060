import type { Analysis } from "../model/analysis.ts";
import { NOT_IN_SANDBOX } from "../model/outcome.ts";
import type { Broken, PartResult } from "../model/result.ts";
import type { Suite } from "../model/suite.ts";
import { sharedCauses } from "./shared-causes.ts";

/** Why a person should look at a graded file. */
export function reasonsToReview(suite: Suite, analysis: Analysis, parts: PartResult[], broken: Broken[]): string[] {
  const reasons = [...sharedCauses(suite, analysis, parts), ...parts.flatMap(lacksBuiltIn)];
  if (broken.length === 0) return reasons;
  const more = broken.length > 1 ? ` and in ${broken.length - 1} more` : "";
  return [`The file does not compile or load at line ${broken[0].line}${more}. The rest was graded.`, ...reasons];
}

function lacksBuiltIn({ id, checks }: PartResult): string[] {
  const errors = checks.map(({ failure }) => (failure?.mismatch.kind === "threw" ? failure.mismatch.error : ""));
  return errors.some((error) => error.endsWith(NOT_IN_SANDBOX))
    ? [`${id} uses a built-in that the sandbox lacks.`]
    : [];
}
