import { once } from "node:events";
import { parentPort } from "node:worker_threads";
import { DozenError } from "../core/model/errors.ts";
import { tuneForBatches } from "../hosts/node/tuning.ts";
import { buildSuite } from "./build/build.ts";
import { AssignmentFiles } from "./fixtures/files.ts";
import { FixtureError } from "./fixtures/problems.ts";
import type { Memo } from "./memo.ts";
import { draftAssignment } from "./scaffold/from-solution/draft.ts";
import { withMemo } from "./stored-memo.ts";
import type { DraftTask, Task, TaskMessage, Tasks } from "./thread.ts";
import { testMutants } from "./verify/mutation.ts";
import { type Progress, prove } from "./verify/proofs.ts";

const [given] = (await once(parentPort!, "message")) as [Task | DraftTask];
const post = (message: TaskMessage): void => parentPort!.postMessage(message);
const progress: Progress = (...report) => post({ progress: report });

async function perform({ task, name, all, language }: Task, memo: Memo): Promise<Tasks[keyof Tasks]> {
  const files = new AssignmentFiles(name, all);
  if (task === "prove") return prove(files, language, progress, memo);
  const built = await buildSuite(files, language, memo);
  return task === "build" ? built.suite : testMutants(built, progress);
}

tuneForBatches();
try {
  post({
    done: await (given.task === "draft"
      ? draftAssignment(given.name, given.originals)
      : withMemo(given, (memo) => perform(given, memo))),
  });
} catch (error) {
  if (!(error instanceof DozenError)) throw error;
  post(error instanceof FixtureError ? { problems: error.problems } : { refusal: error.message });
}
