import type { Checker } from "./checker.ts";
import type { Workspace } from "./workspace.ts";

/** Long enough that a half-typed line is seldom checked. */
const PAUSE_MS = 600;

/** Runs the checks now, after each pause in typing, and at once after any other edit. */
export function keepChecking(workspace: Workspace, checker: Checker): void {
  let waiting: ReturnType<typeof setTimeout> | undefined;
  async function check(): Promise<void> {
    const { files } = workspace;
    const result = await checker.check(files);
    if (result) workspace.emit("checked", (workspace.checked = { files, result }));
  }
  workspace.on("edited", ({ typed }) => {
    clearTimeout(waiting);
    waiting = setTimeout(check, typed ? PAUSE_MS : 0);
  });
  void check();
}
