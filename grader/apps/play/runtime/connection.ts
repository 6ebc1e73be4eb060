import { type Crash, describeCrash } from "../../../core/model/execution.ts";
import { count } from "../../../core/text/words.ts";
import type { Host, WorkerPort } from "../../../core/ports.ts";
import { type FromWorker, type Notice, type CodeMap, type ToWorker, TRACE } from "./protocol.ts";
import { crashed, lastCalled, leftOut, stopped } from "./sentences.ts";
import { StudentError } from "./student-error.ts";

/** A module's exported functions, each made asynchronous. */
export type Connected<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Awaited<Answer>>
    : never;
};

export interface ConnectOptions {
  /** How long one call may run. */
  timeoutMs?: number;
}

/** What differs between a browser and Node. */
export interface Platform {
  host: Pick<Host, "spawn">;
  notify(notice: Notice): void;
  sharesNoMemory?: boolean;
}

interface QueuedCall {
  name: string;
  args: unknown[];
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

const DEFAULT_TIMEOUT_MS = 3000;
/** Time is counted in ticks, not read from a clock, so that a computer that sleeps does not blame the student. */
const TICK_MS = 100;
const DEATHS = {
  "out-of-memory": () => "ran out of memory",
  exit: () => "tried to end the program",
  error: (message: string) => (message ? `failed (${message})` : "could not be run"),
};

export function connectOn<Module>(platform: Platform, url: string, options: ConnectOptions): Connected<Module> {
  const connection = new Connection(platform, url, options.timeoutMs ?? DEFAULT_TIMEOUT_MS);
  return new Proxy({} as Connected<Module>, {
    // With a `then`, it would be taken for a promise.
    get: (_, name) => (name === "then" ? undefined : (...args: unknown[]) => connection.call(String(name), args)),
  });
}

/** Runs calls in a worker, one at a time and in order, and replaces the worker when one does not end. */
class Connection {
  private readonly queue: QueuedCall[] = [];
  private readonly skip: number[] = [];
  private thread?: WorkerPort<ToWorker>;
  private trace: Int32Array = new Int32Array();
  private outline?: CodeMap;
  private watchdog?: ReturnType<typeof setInterval>;
  /** Undefined while a worker starts, which is not the student's time. */
  private elapsedMs?: number;
  private callsAtHalfTime?: number;
  private lineLoading = 0;

  constructor(
    private readonly platform: Platform,
    private readonly url: string,
    private readonly timeoutMs: number,
  ) {}

  call(name: string, args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const waits = this.queue.length > 0;
      this.queue.push({ name, args: waits ? structuredClone(args) : args, resolve, reject });
      if (!waits) this.sendFirst();
    });
  }

  private sendFirst(): void {
    const { name, args } = this.queue[0];
    this.elapsedMs = this.thread ? 0 : undefined;
    this.callsAtHalfTime = undefined;
    this.watchdog = setInterval(() => this.tick(), TICK_MS);
    try {
      this.thread ??= this.start();
      this.thread.send({ kind: "call", name, args });
    } catch (error) {
      this.finishFirst().reject(error);
    }
  }

  private finishFirst(): QueuedCall {
    clearInterval(this.watchdog);
    const call = this.queue.shift()!;
    if (this.queue.length > 0) this.sendFirst();
    return call;
  }

  private start(): WorkerPort<ToWorker> {
    // A worker that was stopped may still have messages on their way.
    const thread: WorkerPort<ToWorker> = this.platform.host.spawn<ToWorker, FromWorker>("worker.js", {
      onMessage: (message) => thread === this.thread && this.receive(message),
      onDeath: ({ kind, message }) => thread === this.thread && this.abandon(DEATHS[kind](message)),
    });
    const Memory = this.platform.sharesNoMemory ? ArrayBuffer : SharedArrayBuffer;
    this.trace = new Int32Array(new Memory(Object.keys(TRACE).length * Int32Array.BYTES_PER_ELEMENT));
    thread.send({ kind: "start", url: this.url, trace: this.trace, skip: this.skip });
    return thread;
  }

  private receive(message: FromWorker): void {
    if (message.kind === "returned") this.finishFirst().resolve(message.value);
    else if (message.kind === "failed") this.finishFirst().reject(new StudentError(message.message));
    else if (message.kind === "loading") [this.outline, this.elapsedMs] = [message.outline, 0];
    else if (message.kind === "ready") this.elapsedMs = 0;
    else if (message.kind === "trace") this.trace = message.trace;
    else if (message.kind === "crashed") this.abandon(describeCrash(message.crash), message.crash);
    else this.platform.notify(message);
  }

  private tick(): void {
    if (this.elapsedMs === undefined) return;
    // Each top-level statement has its own time. Otherwise a long file would be blamed on whichever came last.
    if (this.lineLoading !== this.trace[TRACE.loading])
      [this.lineLoading, this.elapsedMs] = [this.trace[TRACE.loading], 0];
    this.elapsedMs += TICK_MS;
    if (this.elapsedMs <= this.timeoutMs / 2) this.callsAtHalfTime = this.trace[TRACE.calls];
    if (this.elapsedMs > this.timeoutMs) this.abandon(`did not finish in ${count(this.timeoutMs / 1000, "second")}`);
  }

  private abandon(why: string, crash?: Crash): void {
    void this.thread?.stop();
    this.thread = undefined;
    if (this.queue.length === 0) return;

    const line = this.trace[TRACE.loading];
    if (line && this.outline) {
      // A top-level statement is at fault, not the call, which is tried again without it.
      this.skip.push(line);
      this.platform.notify({ kind: "problem", text: leftOut(this.outline.files, line, `${why}.`) });
      clearInterval(this.watchdog);
      this.sendFirst();
    } else {
      const inOneCall = this.trace[TRACE.calls] === (this.callsAtHalfTime ?? this.trace[TRACE.calls]);
      const called = this.trace[TRACE.called] > 0 && lastCalled(this.outline, this.trace);
      const message =
        crash && called
          ? crashed(this.outline!, called, { ...crash, line: crash.line ?? this.trace[TRACE.loop] })
          : stopped(this.outline, this.trace, why, inOneCall);
      this.finishFirst().reject(new StudentError(message));
    }
  }
}
