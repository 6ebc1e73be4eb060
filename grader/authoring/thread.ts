import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { RESOURCE_LIMITS } from "../hosts/node/watchdog.ts";
import type { Suite } from "../core/model/suite.ts";
import type { MutationReport, Problem, Verification } from "../core/model/verification.ts";
import type { SourceFile } from "./fixtures/files.ts";
import { FixtureError } from "./fixtures/problems.ts";
import type { Progress } from "./verify/proofs.ts";

export interface Tasks {
  build: Suite;
  prove: Verification;
  mutate: MutationReport;
}
export interface TaskData {
  task: keyof Tasks;
  name: string;
  all: SourceFile[];
}
export type TaskMessage = { progress: Parameters<Progress> } | { problems: Problem[] } | { done: Tasks[keyof Tasks] };

/** Runs fixtures on a thread with a stack as deep as grading has, so that recursion ends the same way in both. */
export function onThread<T extends keyof Tasks>(
  task: T,
  { name, all }: Omit<TaskData, "task">,
  progress?: Progress,
): Promise<Tasks[T]> {
  const workerData: TaskData = { task, name, all };
  const file = createRequire(import.meta.url).resolve("#dist/suite-worker.js");
  const worker = new Worker(file, { workerData, resourceLimits: RESOURCE_LIMITS, execArgv: [] });
  return new Promise((resolve, reject) => {
    worker.on("error", reject).on("message", (message: TaskMessage) => {
      if ("progress" in message) progress?.(...message.progress);
      else if ("problems" in message) reject(new FixtureError(message.problems));
      else resolve(message.done as Tasks[T]);
    });
  });
}
