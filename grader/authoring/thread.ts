import type { LanguageId } from "../languages/language-id.ts";
import type { Suite } from "../core/model/suite.ts";
import type { MutationReport, Problem, Verification } from "../core/model/verification.ts";
import { nodeHost } from "../hosts/node/host.ts";
import type { SourceFile } from "./fixtures/files.ts";
import { FixtureError } from "./fixtures/problems.ts";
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
export type TaskMessage = { progress: Parameters<Progress> } | { problems: Problem[] } | { done: Tasks[keyof Tasks] };

/** Runs fixtures on a thread with a stack as deep as grading has, so that recursion ends the same way in both. */
export function onThread<T extends keyof Tasks>(
  task: T,
  { name, all }: Pick<Task, "name" | "all">,
  language: LanguageId,
  progress?: Progress,
): Promise<Tasks[T]> {
  return new Promise((resolve, reject) => {
    const onMessage = (message: TaskMessage): void => {
      if ("progress" in message) progress?.(...message.progress);
      else if ("problems" in message) reject(new FixtureError(message.problems));
      else resolve(message.done as Tasks[T]);
    };
    const onDeath = ({ message }: { message: string }): void => reject(new Error(message));
    nodeHost.spawn<Task, TaskMessage>("suite-worker.js", { onMessage, onDeath }).send({ task, name, all, language });
  });
}
