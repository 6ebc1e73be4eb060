// "dozen/game" in Node. page/game.ts offers the same in a browser, and documents it.
import { Worker } from "node:worker_threads";
import { type Connected, connectOn, type ConnectOptions, type Platform } from "../runtime/connection.ts";
import { messageOf, StudentError } from "../runtime/student-error.ts";

export { isStub } from "../runtime/stubs.ts";
export { StudentError };

const WORKER_MEMORY_MB = 1024;
/** Each worker reports what it finds in the file, and there may be many workers. */
const told = new Set<string>();

const node: Platform = {
  notify({ kind, text }) {
    if (kind === "printed") process.stdout.write(text);
    else if (!told.has(text)) {
      told.add(text);
      showProblem(kind === "stub" ? `${text} is still a stub.` : text);
    }
  },
  spawn(onMessage, onDeath) {
    const resourceLimits = { maxOldGenerationSizeMb: WORKER_MEMORY_MB };
    const worker = new Worker(new URL("worker.js", import.meta.url), { resourceLimits });
    worker.on("message", onMessage);
    worker.on("error", (error: NodeJS.ErrnoException) =>
      onDeath(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? "ran out of memory" : `failed (${messageOf(error)})`),
    );
    worker.on("exit", () => onDeath("tried to end the program"));
    // While a call is out, its watchdog keeps the program alive.
    worker.unref();
    return { send: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
  },
};

export function connect<Module>(url: URL, options: ConnectOptions = {}): Connected<Module> {
  return connectOn(node, url.href.replace(/\.ts$/, ".js"), options);
}

export function showProblem(problem: unknown): void {
  process.stderr.write(`${messageOf(problem)}\n`);
}
