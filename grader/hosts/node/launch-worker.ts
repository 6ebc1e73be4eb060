// Where a worker starts. V8 is tuned before any bundle is loaded, since it refuses code cached under other flags.
import { parentPort } from "node:worker_threads";
import { load, saveCaches } from "./bundles.ts";
import type { serveJobs } from "./serve-jobs.ts";
import type { Purpose } from "./spawn-worker.ts";
import { tuneAtStart, tuneForBatches, tuneForLoading, tuneForPython, tuneForShortRuns } from "./tuning.ts";

parentPort!.once("message", (purpose: Purpose) => {
  tuneForLoading();
  const hasCompiler = purpose.language === "typescript";
  if (purpose.isEarly && hasCompiler) tuneAtStart();
  if (purpose.isForStudent) tuneForShortRuns();
  else if (hasCompiler) tuneForBatches();
  else tuneForPython();
  load<{ serveJobs: typeof serveJobs }>("worker", `worker-${purpose.language}`).serveJobs(purpose, saveCaches);
});
