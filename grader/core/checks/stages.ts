import { secondRun } from "../model/outcome.ts";
import type { Suite } from "../model/suite.ts";

/** The stages of grading a file that come before its parts. Their names cannot be a part's. */
export const STAGES = {
  idle: "starting up",
  types: "the type check",
  compile: "compiling the file",
  load: "loading the file",
};

/** Every stage, so that a worker can name one by its index. */
export function stagesOf(suite: Suite): string[] {
  return [...Object.values(STAGES), ...suite.parts.flatMap(({ id }) => [id, secondRun(id)])];
}

/** Whether a file can still be graded without this stage. */
export function canSkip(stage: string): boolean {
  return ![STAGES.idle, STAGES.compile, STAGES.load].includes(stage);
}
