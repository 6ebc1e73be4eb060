import { parentPort } from "node:worker_threads";
import { indexOfStage, type Stage, stagesOf } from "../../core/checks/stages.ts";
import { traceCase } from "../../core/checks/trace-case.ts";
import { grade } from "../../core/grade.ts";
import type { Job, JobReply } from "../../core/grade-watched.ts";
import type { Engine } from "../../core/ports.ts";
import { languageNamed, languageOf } from "../../languages/languages.ts";
import { saveCodeCache } from "./compiler.ts";
import type { Early } from "./early-worker.ts";
import { startEngine } from "./engine.ts";
import { nodeHost } from "./host.ts";
import { tuneForBatches } from "./tuning.ts";
import { BEAT, STAGE, type Start, type TraceJob } from "./watchdog.ts";

parentPort!.once("message", onFirstMessage);

function onFirstMessage(message: Start | Early): void {
  if ("suite" in message) return start(message);
  parentPort!.once("message", start);
  if (message.language === "typescript") tuneForBatches();
  void languageNamed(message.language).load(nodeHost);
}

function start({ suite, pulse }: Start): void {
  if (suite.staff && languageOf(suite.brief.file).id === "typescript") tuneForBatches();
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
      saveCodeCache();
      onStage({ kind: "idle" });
    }
  }

  parentPort!.on("message", async (job: Job | TraceJob) => parentPort!.postMessage(replyTo(job, await starting)));
}
