import { grade } from "../../../core/grade.ts";
import type { Job } from "../../../core/grade-watched.ts";
import type { Result } from "../../../core/model/result.ts";
import type { Session } from "./session.ts";

export function check({ files, options }: Job, { engine, suite, onStage }: Session): Result {
  return grade(engine, suite, files, { ...options, onStage });
}
