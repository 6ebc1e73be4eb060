import { parentPort, workerData } from "node:worker_threads";
import { Sandbox } from "../../languages/typescript/runtime/sandbox.ts";
import { gradeSource } from "../../core/grade.ts";
import { STAGES, stagesOf } from "../../core/checks/stages.ts";
import { tuneForBatches } from "./tuning.ts";
import { BEAT, type Job, type JobReply, STAGE, type WorkerData } from "./watchdog.ts";

const { suite, pulse }: WorkerData = workerData;
if (suite.staff) tuneForBatches();
const stages = stagesOf(suite);
const beat = (): void => void Atomics.add(pulse, BEAT, 1);
const starting = Sandbox.start(suite.limits, beat);

function enter(stage: string): void {
  Atomics.store(pulse, STAGE, stages.indexOf(stage));
  beat();
}

parentPort!.on("message", async ({ source, options }: Job) => {
  const sandbox = await starting;
  let reply: JobReply;
  try {
    reply = { result: gradeSource(sandbox, suite, source, options, enter) };
  } catch (error) {
    reply = { fault: (error as Error).message };
  }
  enter(STAGES.idle);
  parentPort!.postMessage(reply);
});
