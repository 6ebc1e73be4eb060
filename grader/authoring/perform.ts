// What a worker does with a task from thread.ts.
import { DozenError } from "../core/model/errors.ts";
import { buildSuite } from "./build/build.ts";
import { AssignmentFiles } from "./fixtures/files.ts";
import { FixtureError } from "./fixtures/problems.ts";
import type { Memo } from "./memo.ts";
import { draftAssignment } from "./scaffold/from-solution/draft.ts";
import { withMemo } from "./stored-memo.ts";
import type { DraftTask, Task, TaskMessage, Tasks } from "./thread.ts";
import { testMutants } from "./verify/mutation.ts";
import { type Progress, prove } from "./verify/proofs.ts";

/** Gives the task's last message. */
export async function perform(given: Task | DraftTask, progress: Progress): Promise<TaskMessage> {
  try {
    if (given.task === "draft") return { done: await draftAssignment(given.name, given.originals) };
    return { done: await withMemo(given, (memo) => performWith(memo, given, progress)) };
  } catch (error) {
    if (!(error instanceof DozenError)) throw error;
    return error instanceof FixtureError ? { problems: error.problems } : { refusal: error.message };
  }
}

async function performWith(memo: Memo, given: Task, progress: Progress): Promise<Tasks[keyof Tasks]> {
  const { task, name, all, language } = given;
  const files = new AssignmentFiles(name, all);
  if (task === "prove") return prove(files, language, progress, memo);
  const built = await buildSuite(files, language, memo);
  return task === "mutate" ? testMutants(built, progress) : built.suite;
}
