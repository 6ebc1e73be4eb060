// What a host does when its watchdog has had to stop a worker.
import type { RunOptions } from "./checks/run.ts";
import { canSkip, describeStage, indexOfStage, type Stage } from "./checks/stages.ts";
import { ungraded } from "./marking/ungraded.ts";
import type { Sources } from "./model/place.ts";
import type { Result } from "./model/result.ts";
import type { Suite } from "./model/suite.ts";

export type GradeOptions = Omit<RunOptions, "onStage" | "recall">;

export interface Job {
  files: Sources;
  options: GradeOptions;
}
/** `fault` is one of Dozen's or of a fixture's. */
export type JobReply<Made = Result> = { result: Made } | { fault: string };
/** The worker is gone: the watchdog stopped it in this stage, or else it died there of `death`. */
export type JobEnd<Made = Result> = JobReply<Made> | { lostIn: Stage; death?: string };

/** Has `run` try the job until it ends. A stage that stalls a worker, or kills two, is left out of the next try. */
export async function gradeWatched(suite: Suite, job: Job, run: (job: Job) => Promise<JobEnd>): Promise<Result> {
  const fault = (cause: string): Result =>
    ungraded(suite, "grader-error", `Dozen could not grade this file, through no fault of yours: ${cause}.`);
  const stopped: Stage[] = [];
  const killed: Stage[] = [];
  for (;;) {
    const end = await run({ ...job, options: { ...job.options, stopped } });
    if ("fault" in end) return fault(end.fault);
    if ("result" in end) return stopped.reduce(noteStopped, end.result);
    const { lostIn: stage, death } = end;
    if (death !== undefined && indexOfStage(killed, stage) < 0) killed.push(stage);
    else if (canSkip(stage) && indexOfStage(stopped, stage) < 0) stopped.push(stage);
    else if (death === undefined) return fault(`${describeStage(stage)} did not end`);
    else return fault(`a worker died while ${describeStage(stage)}: ${death}`);
  }
}

/** A type check that is left out costs the student nothing, so only a part puts the mark in doubt. */
function noteStopped(result: Result, stage: Stage): Result {
  const flag = `The watchdog had to stop ${describeStage(stage)}. The rest was graded.`;
  if (stage.part === undefined) return { ...result, review: [...result.review, flag] };
  const message = `${flag} It goes by time, so that part may be right.`;
  const { review, doubts = [] } = result;
  return { ...result, review: [...review, message], doubts: [...doubts, { kind: "stopped", message }] };
}
