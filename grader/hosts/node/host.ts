import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import type { Host } from "../../core/ports.ts";
import { assetPath } from "./assets.ts";

/** The thread's stack is far deeper than a sandbox's own limit needs, so that the limit always comes first. */
const RESOURCE_LIMITS = { stackSizeMb: 64, maxOldGenerationSizeMb: 384, maxYoungGenerationSizeMb: 24 };

export const nodeHost: Host = {
  asset: (name) => readFile(assetPath(name)),
  spawn(entry, { onMessage, onDeath }) {
    const worker = new Worker(assetPath(entry), { resourceLimits: RESOURCE_LIMITS, execArgv: [] });
    const onExit = (status: number): void => onDeath({ kind: "exit", message: `it exited with status ${status}` });
    worker.on("message", onMessage).on("exit", onExit);
    worker.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      worker.off("exit", onExit);
      onDeath({ kind: code === "ERR_WORKER_OUT_OF_MEMORY" ? "out-of-memory" : "error", message });
    });
    return {
      send: (message) => worker.postMessage(message),
      stop: async () => void (await worker.off("exit", onExit).terminate()),
    };
  },
};
