import { parentPort } from "node:worker_threads";
import { indexOfStage, type Stage, stagesOf } from "../../core/checks/stages.ts";
import { traceCase } from "../../core/checks/trace-case.ts";
import { grade } from "../../core/grade.ts";
import type { Job, JobReply } from "../../core/grade-watched.ts";
import type { Engine } from "../../core/ports.ts";
import { languageNamed } from "../../languages/languages.ts";
import { startEngine } from "./engine.ts";
import { nodeHost } from "./host.ts";
import type { Purpose } from "./spawn-worker.ts";
import { BEAT, STAGE, type Start, type TraceJob } from "./watchdog.ts";

type Answer = (job: Job | TraceJob) => Promise<JobReply<unknown>>;
type SaveCaches = (workSize: number) => void;

/** A worker's side of watchdog.ts. */
export function serveJobs({ language }: Purpose, saveCaches: SaveCaches): void {
  void languageNamed(language).load(nodeHost);
  let answer: Answer;
  parentPort!.on("message", async (message: Start | Job | TraceJob) => {
    if ("suite" in message) answer = start(message, saveCaches);
    else if ("files" in message) parentPort!.postMessage(await answer(message));
  });
}

function start({ suite, pulse }: Start, saveCaches: SaveCaches): Answer {
  const stages = stagesOf(suite);
  const beat = (): void => void Atomics.add(pulse, BEAT, 1);
  const starting = startEngine(suite, beat);

  function onStage(stage: Stage): void {
    Atomics.store(pulse, STAGE, indexOfStage(stages, stage));
    beat();
  }

  function replyTo(job: Job | TraceJob, engine: Engine): JobReply<unknown> {
    try {
      if ("options" in job) return { result: grade(engine, suite, job.files, { ...job.options, onStage }) };
      onStage({ kind: "load" });
      return { result: traceCase(engine, suite, job.files, job.trace) };
    } catch (error) {
      return { fault: (error as Error).message };
    } finally {
      // A worker may be stopped the moment that it has answered.
      saveCaches(Object.values(job.files).join("").length);
      onStage({ kind: "idle" });
    }
  }

  return async (job) => replyTo(job, await starting);
}
