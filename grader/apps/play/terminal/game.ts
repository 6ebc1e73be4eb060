// "dozen/game" in Node. page/game.ts offers the same in a browser, and documents it.
import { nodeHostWith } from "../../../hosts/node/host.ts";
import { type Connected, connectOn, type ConnectOptions, type Platform } from "../runtime/connection.ts";
import { messageOf, StudentError } from "../runtime/student-error.ts";

export { showValue } from "../runtime/show-value.ts";
export { isStub } from "../runtime/stubs.ts";
export { StudentError };

const WORKER_MEMORY_MB = 1024;
/** Each worker reports what it finds in the file, and there may be many workers. */
const told = new Set<string>();

const node: Platform = {
  // While a call is out, its watchdog keeps the program alive.
  host: nodeHostWith({ maxOldGenerationSizeMb: WORKER_MEMORY_MB }, { keepsAlive: false }),
  notify({ kind, text }) {
    if (kind === "printed") process.stdout.write(text);
    else if (!told.has(text)) {
      told.add(text);
      showProblem(kind === "stub" ? `${text} is still a stub.` : text);
    }
  },
};

export function connect<Module>(url: URL, options: ConnectOptions = {}): Connected<Module> {
  return connectOn(node, url.href.replace(/\.ts$/, ".js"), options);
}

export function showProblem(problem: unknown): void {
  process.stderr.write(`${messageOf(problem)}\n`);
}
