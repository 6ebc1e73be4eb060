import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Checks, Status } from "./status.ts";
import { type Game, type Source, sourceOf, studentModule } from "./student-module.ts";
import { newestOnly, watchSaves } from "../../hosts/node/watch.ts";

export type RunChecks = (bytes: Uint8Array) => Promise<Checks>;

/** The student's file as it was last saved, with what is made from it. */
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
    this.take(readFileSync(game.file));
    this.close = watchSaves(
      game,
      (bytes) => this.take(bytes),
      (why) => this.lose(why),
    );
  }

  module(runtime: string): Promise<string> {
    return (this.compiled ??= studentModule(this.game, this.source, runtime));
  }

  private take(bytes: Uint8Array): void {
    const status: Status = { version: createHash("sha256").update(bytes).digest("hex") };
    [this.source, this.status, this.compiled] = [sourceOf(this.game, bytes), status, undefined];
    this.enqueue(async () => {
      status.checks = await this.runChecks(bytes);
    });
  }

  private lose(problem: string): void {
    const headline = `The checks cannot run without ${basename(this.game.file)}.`;
    const checks = { headline, toFix: true, parts: [], details: problem };
    [this.source, this.status, this.compiled] = [{ problem }, { version: "lost", checks }, undefined];
  }
}
