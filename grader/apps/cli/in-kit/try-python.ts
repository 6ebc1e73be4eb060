import { readSync } from "node:fs";
import { type Crash, describeCrash, STAFF_STEPS } from "../../../core/model/execution.ts";
import { namesOf } from "../../../core/model/names-of.ts";
import { scriptScope } from "../../../core/model/script-scope.ts";
import type { Suite } from "../../../core/model/suite.ts";
import { nodeHost } from "../../../hosts/node/host.ts";
import { languageNamed } from "../../../languages/languages.ts";
import { runScript } from "../../../languages/python/game/script.ts";

const RETRY_MS = 20;

export async function tryPython(text: string, suite: Suite): Promise<{ status: number; problems: string[] }> {
  const { load, notation } = languageNamed("python");
  const { beside } = scriptScope(suite, namesOf((await load(nodeHost)).compile(text).program));
  const { status, traceback, error, stopped, reachedOut } = await runScript(
    nodeHost,
    { file: suite.brief.file, text, beside, standIns: suite.standIns, steps: STAFF_STEPS },
    { print: (printed) => void process.stdout.write(printed), read: readTyped },
  );
  if (traceback) process.stderr.write(traceback);
  const problems = [
    stopped && whyStopped(stopped),
    error && notation.explainError(error),
    reachedOut && "The Python in this kit cannot reach files, the network or other programs.",
  ];
  return { status, problems: problems.filter((problem) => typeof problem === "string") };
}

function whyStopped(crash: Crash): string {
  const advice =
    crash.kind === "out-of-steps" || crash.kind === "out-of-memory" ? " Look for a loop that never ends." : "";
  return `It ${describeCrash(crash, "raised")}, and was stopped${crash.line ? ` at line ${crash.line}` : ""}.${advice}`;
}

/** Python cannot be put aside while it waits, so this thread waits too. */
function readTyped(most: number): Uint8Array {
  const bytes = new Uint8Array(most);
  for (;;) {
    try {
      return bytes.subarray(0, readSync(0, bytes));
    } catch (error) {
      // Windows ends a pipe with an error, and some terminals refuse to wait.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return new Uint8Array();
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
