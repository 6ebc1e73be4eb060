import type { Host } from "../../../core/ports.ts";
import { PrintLimit } from "./print-limit.ts";
import type { FromWorker, CodeMap, Start, ToWorker } from "./protocol.ts";
import { couldNotGoOn, lastCalled } from "./sentences.ts";
import { StudentError } from "./student-error.ts";

/** What the student's module needs from the worker that it is loaded in. */
export interface WorkerState extends Start {
  send(message: FromWorker): void;
  host: Pick<Host, "asset">;
  onTick?(): void;
  printing: PrintLimit;
  outline?: CodeMap;
}

let current: WorkerState | undefined;

export function currentWorker(): WorkerState {
  if (!current) throw new Error("Only a module that is given to connect() may import the student's file.");
  return current;
}

/** The worker's half of a connection. It returns the listener for the worker's messages. */
export function answerCalls(
  send: WorkerState["send"],
  output: Console,
  host: WorkerState["host"],
  { load = (url) => import(url), onTick }: { load?(url: string): Promise<object>; onTick?(): void } = {},
): (message: ToWorker) => Promise<void> {
  let loaded: Promise<Record<string, (...args: unknown[]) => unknown>>;
  return async (message) => {
    if (message.kind === "start") {
      current = { ...message, send, host, onTick, printing: new PrintLimit(output) };
      loaded = load(message.url) as typeof loaded;
      // If it does not load, each call says so.
      await loaded.catch(() => {});
      return send({ kind: "ready" });
    }
    const worker = currentWorker();
    try {
      const module = await loaded;
      worker.printing.renew();
      worker.trace.fill(0);
      send({ kind: "returned", value: await module[message.name](...message.args) });
    } catch (error) {
      const called = lastCalled(worker.outline, worker.trace);
      send({ kind: "failed", message: error instanceof StudentError ? error.message : couldNotGoOn(called, error) });
    }
  };
}
