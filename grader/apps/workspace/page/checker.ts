import { gradeWatched, type Job, type JobEnd } from "../../../core/grade-watched.ts";
import type { Sources } from "../../../core/model/place.ts";
import type { Result } from "../../../core/model/result.ts";
import type { Suite } from "../../../core/model/suite.ts";
import { asSaved } from "../../../core/text/read-source.ts";
import { gradeSubmitted } from "../../../languages/submitted.ts";
import { Runner, WorkerLost } from "./runner.ts";

/** A check that is out of date may end by itself for as long as a new worker would take, within these bounds. */
const PATIENCE_MS = { least: 1000, most: 5000 };

/** Runs the visible checks as `npm test` does. */
export class Checker {
  private readonly runner: Runner;
  private newest?: object;
  /** How long the first check took, with the start of its worker. */
  private startMs?: number;
  private running: Promise<unknown> = Promise.resolve();

  /** Its worker starts at once. */
  constructor(private readonly suite: Suite) {
    this.runner = new Runner(suite);
    void this.runner.start();
  }

  /** Gives nothing if newer files have come since. Never rejects: whatever goes wrong is in the result. */
  async check(files: Sources): Promise<Result | undefined> {
    const turn = (this.newest = {});
    const isNewest = (): boolean => this.newest === turn;
    const asked = performance.now();
    const patience = Math.max(PATIENCE_MS.least, Math.min(this.startMs ?? Infinity, PATIENCE_MS.most));
    const hurry = setInterval(() => this.runner.stage.kind !== "idle" && this.runner.stop(), patience);
    const checking = this.running.then(() => {
      clearInterval(hurry);
      return this.grade(files, async (job) => (isNewest() ? this.run(job) : { fault: "newer files came" }));
    });
    const result = await (this.running = checking);
    this.startMs ??= performance.now() - asked;
    return isNewest() ? result : undefined;
  }

  private grade(files: Sources, run: (job: Job) => Promise<JobEnd>): Promise<Result> {
    return gradeSubmitted(asSaved(files), this.suite, (sources) =>
      gradeWatched(this.suite, { files: sources, options: {} }, run),
    );
  }

  private async run(job: Job): Promise<JobEnd> {
    try {
      const result = await this.runner.ask("check", job);
      // A compiler that ran out of stack may remember that as a fault of the code's.
      if (result.status === "grader-error") this.runner.stop();
      return { result };
    } catch (error) {
      if (!(error instanceof WorkerLost)) return { fault: (error as Error).message };
      if (error.stage.kind === "idle") return { fault: error.message };
      return { lostIn: error.stage, death: error.why === "stalled" ? undefined : error.message };
    }
  }
}
