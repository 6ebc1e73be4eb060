// Feedback on one student's files, once or at every save. `dozen check` and a kit's `npm test` both come here.
import { basename } from "node:path";
import { prose } from "../../../reports/terminal/screen.ts";
import { renderTerminal, STYLE } from "../../../reports/terminal/terminal.ts";
import { view } from "../../../reports/view/view.ts";
import { list } from "../../../reports/wording.ts";
import { Grader } from "../../hosts/node/grader.ts";
import { DozenError } from "../../core/model/errors.ts";
import { nearMiss } from "../../core/text/near-miss.ts";
import type { Result } from "../../core/model/result.ts";
import type { Suite } from "../../core/model/suite.ts";
import { newestOnly, watchWork } from "../../hosts/node/watch.ts";
import { missingFiles, type Paths, readWork, type WorkFiles } from "../../hosts/node/work-files.ts";
import { CLEAR_SCREEN, screenOf } from "./screen.ts";

export interface FeedbackOptions {
  json?: boolean;
  watch?: boolean;
  part?: string;
}

export interface OwnWork {
  suite: Suite;
  paths: Paths;
  /** What the user types, before a part's name, to see that part in full. */
  command: string;
  /** What else is wrong, besides the files. It is asked afresh for each result. */
  warnings?: () => string[];
  /** The stubs of the functions that each file lacks, by its name. */
  stubs?: (result: Result) => [file: string, stubs: string[]][];
}

export async function giveFeedback(work: OwnWork, options: FeedbackOptions): Promise<void> {
  const only = options.part === undefined ? undefined : partNamed(options.part, work.suite);
  const files = readWork(work.paths, work.suite);
  const grader = new Grader(work.suite, { jobs: 1 });
  const show = (result: Result): void => print(result, work, { ...options, part: only });
  if (options.watch) {
    const enqueue = newestOnly();
    const check = (saved: WorkFiles): void => enqueue(async () => show(await grader.gradeFiles(saved)));
    return void watchWork(work, check, (why) => enqueue(async () => printLost(why, options)));
  }

  const result = await grader.gradeFiles(files);
  show(result);
  process.exitCode = exitStatus(result, only);
  await grader.close();
}

function print(
  result: Result,
  { command, warnings, stubs, paths, suite }: OwnWork,
  { json, watch, part }: FeedbackOptions,
): void {
  const screen = screenOf(process.stdout);
  if (json) {
    // A watcher's reader gets one result a line.
    process.stdout.write(`${JSON.stringify(result, null, watch ? 0 : 2)}\n`);
  } else {
    const top = watch && process.stdout.isTTY ? CLEAR_SCREEN : "";
    process.stdout.write(top + renderTerminal(result, { ...screen, command, only: part }));
    for (const [file, missing] of stubs?.(result) ?? []) printStubs(missing, paths[file]);
  }
  for (const warning of [...missingFiles(paths, suite), ...(warnings?.() ?? [])]) {
    console.error(["", ...prose(warning, screenOf(process.stderr), { style: "yellow" })].join("\n"));
  }
  if (watch && !json) {
    const time = new Date().toTimeString().slice(0, 8);
    const names = Object.values(paths).map((path) => basename(path));
    const waiting = `Checked at ${time}. Save ${list(names, "or")} to check again. Ctrl+C stops.`;
    process.stdout.write(["", ...prose(waiting, screen, { style: "dim" }), "", ""].join("\n"));
  }
}

/** The code is neither folded nor indented, since it is there to be copied. */
function printStubs(stubs: string[], file: string): void {
  if (stubs.length === 0) return;
  const lead = `${basename(file)} lacks what follows. Copy it in, or see it in its place in STARTER.html.`;
  console.log(["", ...prose(lead, screenOf(process.stdout), { style: "yellow" }), "", stubs.join("\n\n")].join("\n"));
}

/** It clears the screen, since the last result is of a file that is no longer there. */
function printLost(why: string, { json }: FeedbackOptions): void {
  const stream = json ? process.stderr : process.stdout;
  const screen = screenOf(stream);
  const waiting = prose("It will be checked when it is back. Ctrl+C stops.", screen, { style: "dim" });
  const top = !json && stream.isTTY ? CLEAR_SCREEN : "";
  stream.write(top + [...prose(why, screen, { style: "red" }), "", ...waiting, "", ""].join("\n"));
}

/** With one part named, only that part counts. */
function exitStatus(result: Result, only?: string): number {
  if (result.status === "grader-error") return 2;
  const shown = view(result);
  if (only === undefined || result.status !== "graded") return Number(shown.toFix);
  const part = shown.parts.find(({ id }) => id === only);
  return Number(part ? part.toFix : shown.rules.some((rule) => !rule.advice));
}

function partNamed(typed: string, { parts, manual = [] }: Suite): string {
  const names = [...[...parts, ...manual].map(({ id }) => id), STYLE];
  const found = names.includes(typed) ? typed : nearMiss(typed, names);
  if (!found) throw new DozenError(`There is no part called "${typed}". Choose ${list(names, "or")}.`);
  return found;
}
