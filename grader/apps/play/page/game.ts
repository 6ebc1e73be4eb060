// "dozen/game" in a browser. terminal/game.ts offers the same in Node.
import { browserHost } from "../../../hosts/browser/host.ts";
import { type Connected, connectOn, type ConnectOptions } from "../runtime/connection.ts";
import type { Notice } from "../runtime/protocol.ts";
import { messageOf } from "../runtime/student-error.ts";

export type { Connected, ConnectOptions };
export { StudentError } from "../runtime/student-error.ts";
export { showValue } from "../runtime/show-value.ts";
export { isStub } from "../runtime/stubs.ts";
export { buttonGrid } from "./grid.ts";

function notify(notice: Notice): void {
  dispatchEvent(new CustomEvent("dozen-notice", { detail: notice }));
}

/**
 * Runs the module at `url` in a worker, and returns its exported functions. A call that throws or does not finish
 * rejects with a StudentError. After one that did not finish, the module starts afresh.
 */
export function connect<Module>(url: URL, options: ConnectOptions = {}): Connected<Module> {
  return connectOn({ host: browserHost(import.meta.url), notify }, url.href, options);
}

/** Tells the student what went wrong, given an error or a sentence. */
export function showProblem(problem: unknown): void {
  notify({ kind: "problem", text: messageOf(problem) });
}
