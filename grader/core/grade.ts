import { type RunOptions, runSuite } from "./checks/run.ts";
import { assemble } from "./marking/assemble.ts";
import { ungraded } from "./marking/ungraded.ts";
import type { Sources } from "./model/place.ts";
import type { Result } from "./model/result.ts";
import type { Suite } from "./model/suite.ts";
import type { Language, Runtime } from "./ports.ts";

/** A language, with a runtime of its own that has started. */
export interface Engine {
  language: Language;
  runtime: Runtime;
}

/** One submission through analysis, checks and marking, on this thread. */
export function grade({ language, runtime }: Engine, suite: Suite, files: Sources, options: RunOptions = {}): Result {
  const types = !options.stopped?.some(({ kind }) => kind === "types");
  options.onStage?.({ kind: types ? "types" : "compile" });
  const analysis = language.analyse(files, suite.brief, { types });
  if (analysis.dialect) {
    const { name, line, file = suite.brief.file } = analysis.dialect;
    const cause = `${file} is written in ${name}, as line ${line} shows`;
    return ungraded(suite, "unreadable", `${cause}, and this assignment is marked in ${language.native}.`);
  }
  options.onStage?.({ kind: "load" });
  return assemble(suite, analysis, runSuite(runtime, suite, analysis, options), language.native);
}
