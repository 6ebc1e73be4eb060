// The staff's worker, which builds and proves suites as well as grading. A kit's has only hosts/node/serve-jobs.ts.
import { parentPort } from "node:worker_threads";
import type { DraftTask, Task, TaskMessage } from "../../authoring/thread.ts";
import * as jobs from "../../hosts/node/serve-jobs.ts";

const post = (message: TaskMessage): void => parentPort!.postMessage(message);

export const serveJobs: typeof jobs.serveJobs = (purpose, saveCaches) => {
  jobs.serveJobs(purpose, saveCaches);
  parentPort!.on("message", async (message: Task | DraftTask | object) => {
    if (!("task" in message)) return;
    const { perform } = await import("../../authoring/perform.ts");
    const end = await perform(message, (...progress) => post({ progress }));
    // A file is graded after a build, and a cache that has seen both serves better.
    if (message.task !== "build" && message.task !== "help") saveCaches(0);
    post(end);
  });
};
