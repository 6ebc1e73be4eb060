import { runInNewContext } from "node:vm";

/** Does the work on this thread, and stops it if it takes too long. */
export function stopAfter(seconds: number, work: () => void): void {
  try {
    runInNewContext("work()", { work }, { timeout: seconds * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
  }
}
