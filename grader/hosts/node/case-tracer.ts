import pLimit from "p-limit";
import { DozenError } from "../../core/model/errors.ts";
import type { Suite } from "../../core/model/suite.ts";
import type { TracedCase } from "../../core/model/trace.ts";
import { type TraceJob, WatchedWorker } from "./watchdog.ts";

/** A worker holds a compiler, so one that nobody has used for this long is let go. */
const IDLE_MS = 120_000;

/** Traces one case at a time, on a worker that starts when it is needed and that the watchdog may stop. */
export class CaseTracer {
  private readonly queue = pLimit(1);
  private running?: { worker: WatchedWorker; version: string };
  private idle?: NodeJS.Timeout;

  trace(suite: Suite, job: TraceJob): Promise<TracedCase> {
    return this.queue(async () => {
      clearTimeout(this.idle);
      if (this.running?.version !== suite.version || !this.running.worker.alive) {
        await this.running?.worker.stop();
        this.running = { worker: new WatchedWorker(suite, () => 1), version: suite.version };
      }
      const { worker } = this.running;
      const end = await worker.run(job);
      this.idle = setTimeout(() => void worker.stop(), IDLE_MS).unref();
      if ("result" in end) return end.result;
      throw new DozenError(
        "fault" in end ? end.fault : `The run was given up, because ${end.death ?? "it did not end"}.`,
      );
    });
  }
}
