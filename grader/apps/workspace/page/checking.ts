import type { Result } from "../../../core/model/result.ts";
import type { Checker } from "./checker.ts";
import type { Checked, Workspace } from "./workspace.ts";

/** Long enough that a half-typed line is seldom reported. */
const PAUSE_MS = 600;
/** Where a check is quick, it starts almost at once. A slow one would only be thrown away at the next key. */
const [QUICK_CHECK_MS, SOON_MS] = [400, 30];

/** Runs the checks now and after each edit. Bad news waits for a pause in the typing. */
export async function keepChecking(workspace: Workspace, checker: Checker): Promise<void> {
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let [pauseEnds, isQuick] = [0, true];
  const show = (checked: Checked): void => workspace.emit("checked", (workspace.checked = checked));

  async function check(): Promise<void> {
    const [{ files }, started] = [workspace, performance.now()];
    const result = await checker.check(files);
    const wasQuick = performance.now() - started < QUICK_CHECK_MS;
    if (result || !wasQuick) isQuick = wasQuick;
    if (!result || files !== workspace.files) return;
    const wait = isWorse(result, workspace.checked!.result) ? pauseEnds - performance.now() : 0;
    if (wait > 0) waiting = setTimeout(show, wait, { files, result });
    else show({ files, result });
  }

  // The first is slow, and is left to end: to stop it would start the worker again from cold.
  const { files } = workspace;
  show({ files, result: (await checker.check(files))! });
  workspace.on("edited", ({ typed }) => {
    clearTimeout(waiting);
    pauseEnds = performance.now() + (typed ? PAUSE_MS : 0);
    waiting = setTimeout(check, !typed ? 0 : isQuick ? SOON_MS : PAUSE_MS);
  });
  if (!workspace.isChecked) await check();
}

function isWorse(result: Result, than: Result): boolean {
  const passes = ({ parts }: Result): number =>
    parts.flatMap(({ checks }) => checks).filter(({ verdict }) => verdict === "passed").length;
  return result.broken.length > 0 || result.findings.length > than.findings.length || passes(result) < passes(than);
}
