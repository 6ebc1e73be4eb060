// A command that is sure to grade a file starts a worker first, which loads its compiler while the suite is read or built.
import type { WorkerListener, WorkerPort } from "../../core/ports.ts";
import { nodeHost, nodeHostWith, RESOURCE_LIMITS } from "./host.ts";

/** The message that comes ahead of the suite. */
export interface Early {
  language: string;
}

let waiting: { port: WorkerPort<unknown>; listener: WorkerListener<never> } | undefined;

export function startWorkerEarly(language: string): void {
  const early: NonNullable<typeof waiting> = {
    listener: { onMessage: () => {}, onDeath: () => (waiting = undefined) },
    // The command may fail before it has a use for the worker. During a job, the watchdog keeps the process alive.
    port: nodeHostWith(RESOURCE_LIMITS, { keepsAlive: false }).spawn<unknown, never>("worker.js", {
      onMessage: (message) => early.listener.onMessage(message),
      onDeath: (death) => early.listener.onDeath(death),
    }),
  };
  early.port.send({ language } satisfies Early);
  waiting = early;
}

/** The worker that was started early, or else a new one. */
export function spawnWorker<Sent, Received>(listener: WorkerListener<Received>): WorkerPort<Sent> {
  const early = waiting;
  waiting = undefined;
  return early ? Object.assign(early, { listener }).port : nodeHost.spawn("worker.js", listener);
}
