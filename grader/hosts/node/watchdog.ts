import type { WorkerPort } from "../../core/ports.ts";
import type { Job, JobEnd, JobReply } from "../../core/grade-watched.ts";
import type { Suite } from "../../core/model/suite.ts";
import { type Stage, stagesOf } from "../../core/checks/stages.ts";
import type { TracedCase, TraceRequest } from "../../core/model/trace.ts";
import { purposeFor, spawnWorker } from "./spawn-worker.ts";

/** The message that comes before any job. */
export interface Start {
  suite: Suite;
  /** Shared memory, in which a busy worker keeps the index of its stage and a count that rises as it gets on. */
  pulse: Int32Array;
}
export const [STAGE, BEAT] = [0, 1];

export interface TraceJob extends Pick<Job, "files"> {
  trace: TraceRequest;
}

const POLL_MS = 250;

/** A long-lived worker that grades one file, or traces one case, at a time, and is stopped if it makes no progress. */
export class WatchedWorker {
  alive = true;
  private readonly pulse = new Int32Array(new SharedArrayBuffer(8));
  private readonly worker: WorkerPort<Start | Job | TraceJob>;
  private end: (how: JobEnd<unknown>) => void = () => {};

  /** `busy` says how many workers are sharing the process's time. */
  constructor(
    private readonly suite: Suite,
    private readonly busy: () => number,
  ) {
    this.worker = spawnWorker<Start | Job | TraceJob, JobReply<unknown>>(purposeFor(suite), {
      onMessage: (reply) => this.end(reply),
      onDeath: ({ message }) => this.died(message),
    });
    this.worker.send({ suite, pulse: this.pulse });
  }

  run(job: Job): Promise<JobEnd>;
  run(job: TraceJob): Promise<JobEnd<TracedCase>>;
  run(job: Job | TraceJob): Promise<JobEnd<unknown>> {
    const timer = setInterval(this.watch(), POLL_MS);
    return new Promise<JobEnd<unknown>>((resolve) => {
      this.end = resolve;
      this.worker.send(job);
    }).finally(() => clearInterval(timer));
  }

  async stop(): Promise<void> {
    this.died("it was stopped");
    await this.worker.stop();
  }

  private get stage(): Stage {
    return stagesOf(this.suite)[Atomics.load(this.pulse, STAGE)];
  }

  private died(cause: string): void {
    this.alive = false;
    this.end({ lostIn: this.stage, death: cause });
  }

  /** It counts the processor time that the worker can have had, so a busy or sleeping machine stops nobody. */
  private watch(): () => void {
    let [beats, stuckMs, used] = [-1, 0, process.cpuUsage()];
    return () => {
      const { user, system } = process.cpuUsage(used);
      used = process.cpuUsage();
      const now = Atomics.load(this.pulse, BEAT);
      const stuck = now === beats && this.stage.kind !== "idle";
      stuckMs = stuck ? stuckMs + Math.min(POLL_MS, (user + system) / 1000 / this.busy()) : 0;
      beats = now;
      if (stuckMs < this.suite.limits.watchdogSeconds * 1000) return;
      this.end({ lostIn: this.stage });
      void this.stop();
    };
  }
}
