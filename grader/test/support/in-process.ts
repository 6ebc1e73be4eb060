// A new process or thread spends seconds on loading the compiler. Here the same code runs on the test's own thread.
// It has no watchdog and a shallow stack, so each command also keeps a test that runs it with `dozen`.
import childProcess from "node:child_process";
import { existsSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { format } from "node:util";
import { vi } from "vitest";
import * as boundary from "../../apps/cli/boundary.ts";
import { buildSuite } from "../../authoring/build/build.ts";
import { openSuite } from "../../authoring/cache.ts";
import { AssignmentFiles } from "../../authoring/fixtures/files.ts";
import { Memo } from "../../authoring/memo.ts";
import * as thread from "../../authoring/thread.ts";
import { testMutants } from "../../authoring/verify/mutation.ts";
import { prove } from "../../authoring/verify/proofs.ts";
import { grade } from "../../core/grade.ts";
import * as earlyWorker from "../../hosts/node/spawn-worker.ts";
import { startEngine } from "../../hosts/node/engine.ts";
import { Grader } from "../../hosts/node/grader.ts";
import { ROOT } from "./run.ts";

const { onThread } = thread;
/** Most assignments in tests are small edits of a few. As for real commands, only what an edit touches is built again. */
export const memo = new Memo();
const TASKS = {
  build: async (files, language) => (await buildSuite(files, language, memo)).suite,
  prove: (...args) => prove(...args, memo),
  mutate: async (files, language, progress) => testMutants(await buildSuite(files, language, memo), progress),
};

/** A shipped assignment's suite is cached for real commands too, so it is built as they build it. */
async function onThisThread(task, files, language, progress = () => {}) {
  if (existsSync(join(ROOT, "starter", files.name))) return onThread(task, files, language, progress);
  return TASKS[task](new AssignmentFiles(files.name, files.all), language, progress);
}

const engines = new WeakMap();

async function runOnThisThread({ files, options }) {
  const { suite } = this;
  // A server's grader goes on after the command that started it has returned.
  this.runOnWorker = runOnThisThread;
  if (!engines.has(this)) engines.set(this, startEngine(suite));
  return { result: grade(await engines.get(this), suite, files, options) };
}

/** Does some work in which nothing is built, proved or graded on another thread. */
export async function withoutThreads(work) {
  const spies = [
    vi.spyOn(thread, "onThread").mockImplementation(onThisThread),
    vi.spyOn(earlyWorker, "startWorkerEarly").mockImplementation(() => {}),
    vi.spyOn(Grader.prototype, "runOnWorker").mockImplementation(runOnThisThread),
  ];
  try {
    return await work();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** Caches a shipped assignment's suite for a course that holds an unchanged copy of it. */
export async function shareSuite(course, assignment) {
  const suite = await openSuite(ROOT, assignment);
  const spy = vi.spyOn(thread, "onThread").mockResolvedValue(suite);
  await openSuite(course, assignment).finally(() => spy.mockRestore());
}

let commandLine;

/** Importing the entry runs a command. The commands after it are given to the program that it made. */
async function runMain() {
  if (commandLine) return boundary.runCommandLine(commandLine);
  const spy = vi.spyOn(boundary, "runCommandLine");
  await import("../../apps/cli/main.ts");
  [commandLine] = spy.mock.lastCall;
  spy.mockRestore();
}

/** A program that a command starts on its own terminal gets `input`, and adds to `printed`. */
function spyOnPrograms(input, printed) {
  const { spawn } = childProcess;
  const ends = [];
  const spy = vi.spyOn(childProcess, "spawn").mockImplementation((program, args, options) => {
    if (options?.stdio !== "inherit") return spawn(program, args, options);
    const child = spawn(program, args, { ...options, stdio: "pipe" });
    for (const name of ["stdout", "stderr"])
      child[name].setEncoding("utf8").on("data", (text) => (printed[name] += text));
    child.stdin.on("error", () => {}).end(input);
    ends.push(new Promise((resolve) => child.on("close", resolve)));
    return child;
  });
  syncBuiltinESMExports();
  return { spy, ended: () => Promise.all(ends) };
}

/** As `dozen`, for one command at a time. */
export async function dozenHere(args, { cwd = ROOT, env = {}, input = "" } = {}) {
  const printed = { stdout: "", stderr: "" };
  const spies = Object.entries({ stdout: "log", stderr: "error" }).flatMap(([stream, method]) => [
    vi.spyOn(process[stream], "write").mockImplementation((text) => Boolean((printed[stream] += text))),
    vi.spyOn(console, method).mockImplementation((...words) => void (printed[stream] += `${format(...words)}\n`)),
    vi.spyOn(process[stream], "on").mockReturnThis(),
  ]);
  const programs = spyOnPrograms(input, printed);
  const [argv, folder] = [process.argv, process.cwd()];
  process.argv = [process.execPath, "dozen", ...args];
  process.chdir(cwd);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  try {
    await withoutThreads(runMain);
    await programs.ended();
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    Object.assign(process, { argv, exitCode: undefined });
    process.chdir(folder);
    vi.unstubAllEnvs();
    for (const spy of [...spies, programs.spy]) spy.mockRestore();
    syncBuiltinESMExports();
  }
}
