import type { LanguageId } from "../languages/language-id.ts";
import { DozenError } from "../core/model/errors.ts";
import type { Suite } from "../core/model/suite.ts";
import type { MutationReport, Problem, Verification } from "../core/model/verification.ts";
import { nodeHost } from "../hosts/node/host.ts";
import type { SourceFile } from "./fixtures/files.ts";
import { FixtureError } from "./fixtures/problems.ts";
import type { Draft } from "./scaffold/from-solution/draft.ts";
import type { Originals } from "./scaffold/from-solution/gather.ts";
import type { Progress } from "./verify/proofs.ts";

export interface Tasks {
  build: Suite;
  prove: Verification;
  mutate: MutationReport;
}
export interface Task {
  task: keyof Tasks;
  name: string;
  all: SourceFile[];
  language: LanguageId;
}
/** For `dozen new --solution`, whose assignment has no files yet. */
export interface DraftTask {
  task: "draft";
  name: string;
  originals: Originals;
}
export type TaskMessage =
  | { progress: Parameters<Progress> }
  | { problems: Problem[] }
  | { refusal: string }
  | { done: Tasks[keyof Tasks] | Draft };

/** Runs fixtures on a thread with a stack as deep as grading has, so that recursion ends the same way in both. */
export function onThread<T extends keyof Tasks>(
  task: T,
  { name, all }: Pick<Task, "name" | "all">,
  language: LanguageId,
  progress?: Progress,
): Promise<Tasks[T]> {
  return perform({ task, name, all, language }, progress);
}

export const draftOnThread = (name: string, originals: Originals): Promise<Draft> =>
  perform({ task: "draft", name, originals });

function perform<Done>(task: Task | DraftTask, progress?: Progress): Promise<Done> {
  return new Promise((resolve, reject) => {
    const onMessage = (message: TaskMessage): void => {
      if ("progress" in message) progress?.(...message.progress);
      else if ("problems" in message) reject(new FixtureError(message.problems));
      else if ("refusal" in message) reject(new DozenError(message.refusal));
      else resolve(message.done as Done);
    };
    const onDeath = ({ message }: { message: string }): void => reject(new Error(message));
    nodeHost.spawn<typeof task, TaskMessage>("suite-worker.js", { onMessage, onDeath }).send(task);
  });
}
