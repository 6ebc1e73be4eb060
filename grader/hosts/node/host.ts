import { type ResourceLimits, Worker } from "node:worker_threads";
import type { Host } from "../../core/ports.ts";
import { assetPath, readAsset } from "./assets.ts";

/** The thread's stack is far deeper than a sandbox's own limit needs, so that the limit always comes first. */
export const RESOURCE_LIMITS = { stackSizeMb: 64, maxOldGenerationSizeMb: 384, maxYoungGenerationSizeMb: 48 };

export const nodeHost = nodeHostWith(RESOURCE_LIMITS);

/** With `keepsAlive: false`, the process can end while a worker is waiting for a message. */
export function nodeHostWith(resourceLimits: ResourceLimits, { keepsAlive = true } = {}): Host {
  return {
    asset: (name) => readAsset(name),
    spawn(entry, { onMessage, onDeath }) {
      const worker = new Worker(assetPath(entry), { resourceLimits, execArgv: [] });
      const onExit = (status: number): void => onDeath({ kind: "exit", message: `it exited with status ${status}` });
      worker.on("message", onMessage).on("exit", onExit);
      worker.on("error", (thrown: unknown) => {
        const { code, message = String(thrown) }: NodeJS.ErrnoException = Object(thrown);
        worker.off("exit", onExit);
        onDeath({ kind: code === "ERR_WORKER_OUT_OF_MEMORY" ? "out-of-memory" : "error", message });
      });
      if (!keepsAlive) worker.unref();
      return {
        send: (message) => worker.postMessage(message),
        stop: async () => void (await worker.off("exit", onExit).terminate()),
      };
    },
  };
}
