import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Checks, Status } from "./status.ts";
import { type Game, studentModule } from "./student-module.ts";
import { newestOnly, watchSaves } from "./watch.ts";

export type RunChecks = (bytes: Uint8Array) => Promise<Checks>;

/** The student's file as it was last saved, with what is made from it. */
export class LiveFile {
  status!: Status;
  readonly close: () => void;
  private bytes!: Uint8Array;
  private compiled?: string;
  private readonly enqueue = newestOnly();

  constructor(
    private readonly game: Game,
    private readonly runChecks: RunChecks,
  ) {
    this.take(readFileSync(game.file));
    this.close = watchSaves(game.file, (bytes) => this.take(bytes));
  }

  module(runtime: string): string {
    return (this.compiled ??= studentModule(this.game, this.bytes, runtime));
  }

  private take(bytes: Uint8Array): void {
    const status: Status = { version: createHash("sha256").update(bytes).digest("hex") };
    [this.bytes, this.status, this.compiled] = [bytes, status, undefined];
    this.enqueue(async () => {
      status.checks = await this.runChecks(bytes);
    });
  }
}
