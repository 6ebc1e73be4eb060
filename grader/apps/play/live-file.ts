import { createHash } from "node:crypto";
import { list } from "../../core/text/words.ts";
import { newestOnly, watchWork } from "../../hosts/node/watch.ts";
import type { WorkFiles } from "../../hosts/node/work-files.ts";
import type { Checks, Status } from "./status.ts";
import { type Source, sourceOf } from "./student-code.ts";
import { fileNames, type Game, studentModule } from "./student-module.ts";

export type RunChecks = (files: WorkFiles) => Promise<Checks>;

/** The student's files as they were last saved, with what is made from them. */
export class LiveFile {
  status!: Status;
  readonly close: () => void;
  private source!: Source;
  private compiled?: Promise<string>;
  private readonly enqueue = newestOnly();

  constructor(
    private readonly game: Game,
    private readonly runChecks: RunChecks,
  ) {
    this.close = watchWork(
      game,
      (files) => this.take(files),
      (why) => this.lose(why),
    );
  }

  module(runtime: string): Promise<string> {
    return (this.compiled ??= studentModule(this.game, this.source, runtime));
  }

  private take(files: WorkFiles): void {
    const version = Object.values(files).reduce((hash, { bytes }) => hash.update(bytes), createHash("sha256"));
    const status: Status = { version: version.digest("hex") };
    [this.source, this.status, this.compiled] = [sourceOf(this.game.suite, files), status, undefined];
    this.enqueue(async () => {
      status.checks = await this.runChecks(files);
    });
  }

  private lose(problem: string): void {
    const headline = `The checks cannot run without ${list(fileNames(this.game))}.`;
    const checks = { headline, toFix: true, parts: [], details: problem };
    const source = { texts: {}, problems: [problem] };
    [this.source, this.status, this.compiled] = [source, { version: "lost", checks }, undefined];
  }
}
