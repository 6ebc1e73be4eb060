import type { Sources } from "../../core/model/place.ts";
import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import type { Result } from "../../core/model/result.ts";
import type { Suite } from "../../core/model/suite.ts";
import type { SubmittedFile, SubmittedFiles } from "../../core/text/read-source.ts";
import { type GradeOptions, gradeWatched, type Job, type JobEnd } from "../../core/grade-watched.ts";
import { gradeSubmitted } from "../../languages/submitted.ts";
import { WatchedWorker } from "./watchdog.ts";

/** Each worker holds a compiler, so more than this costs memory for little gain. */
const MOST_JOBS_UNASKED = 4;

/** Grades files on a pool of long-lived workers, which start when they are first needed. */
export class Grader {
  readonly jobs: number;
  private readonly idle: WatchedWorker[] = [];
  private readonly busy = new Set<WatchedWorker>();
  private readonly queue: LimitFunction;
  private closed = false;

  constructor(
    private readonly suite: Suite,
    { jobs }: { jobs?: number } = {},
  ) {
    this.jobs = jobs ?? Math.min(availableParallelism(), MOST_JOBS_UNASKED);
    this.queue = pLimit(this.jobs);
  }

  /** The main file alone. */
  grade(file: SubmittedFile, options: GradeOptions = {}): Promise<Result> {
    return this.gradeFiles({ [this.suite.brief.file]: file }, options);
  }

  /** Any of the wanted files may be absent. Never rejects: whatever goes wrong is in the result. */
  gradeFiles(files: SubmittedFiles, options: GradeOptions = {}): Promise<Result> {
    return gradeSubmitted(files, this.suite, (sources) => this.queue(() => this.gradeSources(sources, options)));
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.idle.splice(0), ...this.busy].map((worker) => worker.stop()));
  }

  private gradeSources(files: Sources, options: GradeOptions): Promise<Result> {
    return gradeWatched(this.suite, { files, options }, async (job) =>
      this.closed ? { fault: "grading was stopped" } : this.runOnWorker(job),
    );
  }

  private async runOnWorker(job: Job): Promise<JobEnd> {
    const spare = this.idle.pop();
    const worker = spare?.alive ? spare : new WatchedWorker(this.suite, () => this.busy.size);
    this.busy.add(worker);
    const end = await worker.run(job);
    this.busy.delete(worker);
    if (worker.alive) this.idle.push(worker);
    return end;
  }
}
