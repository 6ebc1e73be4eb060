import { once } from "node:events";
import { parentPort } from "node:worker_threads";
import { tuneForBatches } from "../hosts/node/tuning.ts";
import { buildSuite } from "./build/build.ts";
import { AssignmentFiles } from "./fixtures/files.ts";
import { FixtureError } from "./fixtures/problems.ts";
import type { Task, TaskMessage } from "./thread.ts";
import { testMutants } from "./verify/mutation.ts";
import { type Progress, prove } from "./verify/proofs.ts";

const [{ task, name, all, language }] = (await once(parentPort!, "message")) as [Task];
const files = new AssignmentFiles(name, all);
const post = (message: TaskMessage): void => parentPort!.postMessage(message);
const progress: Progress = (...report) => post({ progress: report });

tuneForBatches();
try {
  if (task === "build") post({ done: (await buildSuite(files, language)).suite });
  else if (task === "prove") post({ done: await prove(files, language, progress) });
  else post({ done: testMutants(await buildSuite(files, language), progress) });
} catch (error) {
  if (!(error instanceof FixtureError)) throw error;
  post({ problems: error.problems });
}
