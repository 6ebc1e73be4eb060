import type { Result } from "../../../core/model/result.ts";
import type { Checker } from "./checker.ts";
import type { Workspace } from "./workspace.ts";

/** Long enough that a half-typed line is seldom reported. */
const PAUSE_MS = 600;
/** Where a check is quick, it starts almost at once. A slow one would only be thrown away at the next key. */
const [QUICK_CHECK_MS, SOON_MS] = [400, 30];

/** Runs the checks now and after each edit. Bad news waits for a pause in the typing. */
export function keepChecking(workspace: Workspace, checker: Checker): void {
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let [pauseEnds, isQuick] = [0, true];

  async function check(): Promise<void> {
    const [{ files, checked }, started] = [workspace, performance.now()];
    const result = await checker.check(files);
    // The first has the worker's start in it.
    if (checked && (result || performance.now() - started > QUICK_CHECK_MS))
      isQuick = performance.now() - started < QUICK_CHECK_MS;
    if (!result || (workspace.checked && files !== workspace.files)) return;
    const show = (): void => workspace.emit("checked", (workspace.checked = { files, result }));
    if (workspace.checked && isWorse(result, workspace.checked.result))
      waiting = setTimeout(show, pauseEnds - performance.now());
    else show();
  }
  workspace.on("edited", ({ typed }) => {
    clearTimeout(waiting);
    pauseEnds = performance.now() + (typed ? PAUSE_MS : 0);
    waiting = setTimeout(check, !typed ? 0 : isQuick ? SOON_MS : PAUSE_MS);
  });
  void check();
}

function isWorse(result: Result, than: Result): boolean {
  const passes = ({ parts }: Result): number =>
    parts.flatMap(({ checks }) => checks).filter(({ verdict }) => verdict === "passed").length;
  return result.broken.length > 0 || result.findings.length > than.findings.length || passes(result) < passes(than);
}
