import { type RunOptions, runSuite } from "./checks/run.ts";
import { assemble } from "./marking/assemble.ts";
import { isAllByHand, ungraded, unmarkedResult } from "./marking/ungraded.ts";
import type { Sources } from "./model/place.ts";
import type { Result } from "./model/result.ts";
import type { Part, Suite, WantedFile } from "./model/suite.ts";
import { codeFiles } from "./model/wanted-files.ts";
import type { Analysis } from "./model/analysis.ts";
import type { PartOutcome } from "./model/outcome.ts";
import { runStudentTests } from "./checks/student-tests.ts";
import type { Engine } from "./ports.ts";
import { extendedFor } from "./several-files/extended.ts";

/** One submission through analysis, checks and marking, on this thread. */
export function grade(engine: Engine, asked: Suite, files: Sources, options: RunOptions = {}): Result {
  if (isAllByHand(asked)) return unmarkedResult(asked);
  const { language } = engine;
  const types = !options.stopped?.some(({ kind }) => kind === "types");
  options.onStage?.({ kind: types ? "types" : "compile" });
  const suite = extendedFor(files, asked, language);
  const analysis = language.analyse(files, suite.brief, { types });
  if (analysis.dialect) {
    const { name, line, file = suite.brief.file } = analysis.dialect;
    const cause = `${file} is written in ${name}, as line ${line} shows`;
    return ungraded(suite, "unreadable", `${cause}, and this assignment is marked in ${language.native}.`);
  }
  options.onStage?.({ kind: "load" });
  return mark(engine, suite, files, analysis, options);
}

/** The same, for files that have been analysed. */
export function mark(engine: Engine, suite: Suite, files: Sources, analysis: Analysis, options: RunOptions): Result {
  const submitted = { files, analysis, seed: options.seed ?? 0 };
  const ownTests = (part: Part): PartOutcome => runStudentTests(engine, suite, part, submitted);
  const outcomes = runSuite(engine.runtime, suite, analysis, { ...options, ownTests });
  for (const [index, { program, studentTests }] of suite.parts.entries()) {
    const written = program
      ? codeFiles(suite.brief)
      : suite.brief.studentTests?.filter(({ file }) => file === studentTests?.file);
    const isUntouched = ({ file, starter }: WantedFile): boolean => files[file]?.trim() === starter.trim();
    if (written?.length && written.every(isUntouched)) outcomes.parts[index].untouched = true;
  }
  return assemble(suite, analysis, outcomes, engine.language.native);
}
