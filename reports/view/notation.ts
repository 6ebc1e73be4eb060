import type { Overview } from "../../grader/core/model/overview.ts";
import type { Result } from "../../grader/core/model/result.ts";
import type { Notation } from "../../grader/core/ports.ts";
import { languageOf } from "../../grader/languages/languages.ts";

/** The one place where reports choose a language. With no file to go by, it is the default. */
export function notationOf(graded: Result | Overview): Notation {
  return languageOf("file" in graded ? graded.file?.name : undefined).notation;
}
