// "dozen/game" in a browser. terminal/game.ts offers the same in Node.
import { type Connected, connectOn, type ConnectOptions, type Platform } from "../runtime/connection.ts";
import type { Notice } from "../runtime/protocol.ts";
import { messageOf } from "../runtime/student-error.ts";

export type { Connected, ConnectOptions };
export { StudentError } from "../runtime/student-error.ts";
export { isStub } from "../runtime/stubs.ts";
export { buttonGrid } from "./grid.ts";

function notify(notice: Notice): void {
  dispatchEvent(new CustomEvent("dozen-notice", { detail: notice }));
}

const browser: Platform = {
  notify,
  spawn(onMessage, onDeath) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", (event) => onMessage(event.data));
    worker.addEventListener("error", () => onDeath("could not be run"));
    return { send: (message) => worker.postMessage(message), stop: () => worker.terminate() };
  },
};

/**
 * Runs the module at `url` in a worker, and returns its exported functions. A call that throws or does not finish
 * rejects with a StudentError. After one that did not finish, the module starts afresh.
 */
export function connect<Module>(url: URL, options: ConnectOptions = {}): Connected<Module> {
  return connectOn(browser, url.href, options);
}

/** Tells the student what went wrong, given an error or a sentence. */
export function showProblem(problem: unknown): void {
  notify({ kind: "problem", text: messageOf(problem) });
}
