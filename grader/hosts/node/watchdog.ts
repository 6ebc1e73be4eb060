import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { Result } from "../../core/model/result.ts";
import type { Suite } from "../../core/model/suite.ts";
import type { GradeOptions } from "../../core/grade.ts";
import { STAGES, stagesOf } from "../../core/checks/stages.ts";

export interface WorkerData {
  suite: Suite;
  /** Shared memory, in which a busy worker keeps the index of its stage and a count that rises as it gets on. */
  pulse: Int32Array;
}
export const [STAGE, BEAT] = [0, 1];

export interface Job {
  source: string;
  options: GradeOptions;
}
/** `fault` is one of Dozen's or of a fixture's. */
export type JobReply = { result: Result } | { fault: string };
/** The worker is gone: the watchdog stopped it in this stage, or it died there. */
export type JobEnd = JobReply | { stalled: string } | { died: string; cause: string };

const POLL_MS = 250;
/** The thread's stack is far deeper than the sandbox's own limit needs, so that the limit always comes first. */
export const RESOURCE_LIMITS = { stackSizeMb: 64, maxOldGenerationSizeMb: 384, maxYoungGenerationSizeMb: 24 };

/** A long-lived worker that grades one file at a time, and is stopped if it makes no progress. */
export class WatchedWorker {
  alive = true;
  private readonly pulse = new Int32Array(new SharedArrayBuffer(8));
  private readonly worker: Worker;
  private end: (how: JobEnd) => void = () => {};

  /** `busy` says how many workers are sharing the process's time. */
  constructor(
    private readonly suite: Suite,
    private readonly busy: () => number,
  ) {
    const workerData: WorkerData = { suite, pulse: this.pulse };
    const file = createRequire(import.meta.url).resolve("#dist/worker.js");
    this.worker = new Worker(file, { workerData, resourceLimits: RESOURCE_LIMITS, execArgv: [] });
    this.worker.on("message", (reply: JobReply) => this.end(reply));
    this.worker.on("error", (error) => this.died(error.message));
    this.worker.on("exit", (status) => this.died(`it exited with status ${status}`));
  }

  async run(job: Job): Promise<JobEnd> {
    const timer = setInterval(this.watch(), POLL_MS);
    const how = await new Promise<JobEnd>((resolve) => {
      this.end = resolve;
      this.worker.postMessage(job);
    });
    clearInterval(timer);
    return how;
  }

  async stop(): Promise<void> {
    this.alive = false;
    await this.worker.terminate();
  }

  private get stage(): string {
    return stagesOf(this.suite)[Atomics.load(this.pulse, STAGE)];
  }

  private died(cause: string): void {
    this.alive = false;
    this.end({ died: this.stage, cause });
  }

  /** It counts the processor time that the worker can have had, so a busy or sleeping machine stops nobody. */
  private watch(): () => void {
    let [beats, stuckMs, used] = [-1, 0, process.cpuUsage()];
    return () => {
      const { user, system } = process.cpuUsage(used);
      used = process.cpuUsage();
      const now = Atomics.load(this.pulse, BEAT);
      const stuck = now === beats && this.stage !== STAGES.idle;
      stuckMs = stuck ? stuckMs + Math.min(POLL_MS, (user + system) / 1000 / this.busy()) : 0;
      beats = now;
      if (stuckMs < this.suite.limits.watchdogSeconds * 1000) return;
      this.end({ stalled: this.stage });
      void this.stop();
    };
  }
}
