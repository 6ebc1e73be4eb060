import type { LanguageId } from "../languages/language-id.ts";
import { DozenError } from "../core/model/errors.ts";
import type { Suite } from "../core/model/suite.ts";
import type { MutationReport, Problem, Verification } from "../core/model/verification.ts";
import { type Spawned, spawnWorker } from "../hosts/node/spawn-worker.ts";
import { languageOf } from "../languages/languages.ts";
import type { CourseFile } from "./fixtures/files.ts";
import { FixtureError } from "./fixtures/problems.ts";
import { newPair, type Pairing } from "./partner.ts";
import type { Draft } from "./scaffold/from-solution/draft.ts";
import type { Originals } from "./scaffold/from-solution/gather.ts";
import type { Progress } from "./verify/proofs.ts";

export interface Tasks {
  build: Suite;
  /** A build for its partner's sake, which may be stopped at any moment. */
  help: Suite;
  prove: Verification;
  mutate: MutationReport;
}
export interface Task {
  task: keyof Tasks;
  name: string;
  all: CourseFile[];
  language: LanguageId;
  pairing?: Pairing;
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

/**
 * Runs fixtures on a thread with a stack as deep as grading has, so that recursion ends the same way in both.
 * `team` pairs it with another task, or with a helper whose own result and failure count for nothing.
 */
export function onThread<T extends keyof Tasks>(
  task: T,
  { name, all }: Pick<Task, "name" | "all">,
  language: LanguageId,
  progress?: Progress,
  team?: Pairing | "with a helper",
): Promise<Tasks[T]> {
  if (team !== "with a helper") return askWorker({ task, name, all, language, pairing: team }, language, progress);
  const [own, pairing] = newPair();
  const working = onThread(task, { name, all }, language, progress, own);
  const helper = spawnWorker<Task, never>({ language }, { onMessage() {}, onDeath() {} });
  helper.send({ task: "help", name, all, language, pairing });
  return working.finally(helper.release);
}

export const draftOnThread = (name: string, originals: Originals): Promise<Draft> =>
  askWorker({ task: "draft", name, originals }, languageOf(originals.solution).id);

async function askWorker<Done>(task: Task | DraftTask, language: LanguageId, progress?: Progress): Promise<Done> {
  let worker!: Spawned<typeof task>;
  const keepingAlive = setInterval(() => {}, 2 ** 30);
  const end = await new Promise<Exclude<TaskMessage, { progress: unknown }>>((resolve, reject) => {
    const onMessage = (message: TaskMessage): void =>
      "progress" in message ? progress?.(...message.progress) : resolve(message);
    worker = spawnWorker({ language }, { onMessage, onDeath: ({ message }) => reject(new Error(message)) });
    worker.send(task);
  }).finally(() => clearInterval(keepingAlive));
  worker.release();
  if ("problems" in end) throw new FixtureError(end.problems);
  if ("refusal" in end) throw new DozenError(end.refusal);
  return end.done as Done;
}
