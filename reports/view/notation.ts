import type { Result } from "../../grader/core/model/result.ts";
import type { Notation } from "../../grader/core/ports.ts";
import { languageNamed } from "../../grader/languages/languages.ts";

/** The one place where reports choose a language. */
export function notationOf({ language }: Pick<Result, "language">): Notation {
  return languageNamed(language).notation;
}
