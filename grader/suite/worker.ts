import { parentPort, workerData } from "node:worker_threads";
import { buildSuite } from "./build.ts";
import { AssignmentFiles } from "./files.ts";
import { FixtureError } from "./problems.ts";
import type { TaskData, TaskMessage } from "./thread.ts";
import { verify } from "./verify/verify.ts";

const { task, name, all }: TaskData = workerData;
const files = new AssignmentFiles(name, all);
const post = (message: TaskMessage): void => parentPort!.postMessage(message);

try {
  if (task === "build") post({ done: (await buildSuite(files)).suite });
  else post({ done: await verify(files, (...progress) => post({ progress })) });
} catch (error) {
  if (!(error instanceof FixtureError)) throw error;
  post({ problems: error.problems });
}
