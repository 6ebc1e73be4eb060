import { analyse } from "../languages/typescript/analyse.ts";
import type { Result } from "./model/result.ts";
import type { Suite } from "./model/suite.ts";
import { runSuite } from "./checks/run.ts";
import type { Sandbox } from "../languages/typescript/runtime/sandbox.ts";
import { assemble } from "./marking/assemble.ts";
import { STAGES } from "./checks/stages.ts";

export interface GradeOptions {
  showHidden?: boolean;
  seed?: number;
  /** The stages that the watchdog had to stop in earlier tries. */
  stopped?: string[];
}

/** One file through the three steps, on this thread. `onStage` is told of each stage as it begins. */
export function gradeSource(
  sandbox: Sandbox,
  suite: Suite,
  source: string,
  options: GradeOptions = {},
  onStage: (stage: string) => void = () => {},
): Result {
  const types = !options.stopped?.includes(STAGES.types);
  onStage(types ? STAGES.types : STAGES.compile);
  const analysis = analyse(source, suite.brief, { types });
  onStage(STAGES.load);
  return assemble(suite, analysis, runSuite(sandbox, suite, analysis, { ...options, onPart: onStage }), source);
}
