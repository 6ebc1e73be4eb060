import { readSync } from "node:fs";
import { type Crash, describeCrash, STAFF_STEPS } from "../../../core/model/execution.ts";
import { namesOf } from "../../../core/model/names-of.ts";
import { scriptScope } from "../../../core/model/script-scope.ts";
import { nodeHost } from "../../../hosts/node/host.ts";
import { languageNamed } from "../../../languages/languages.ts";
import { runScript, type ScriptTerminal } from "../../../languages/python/game/script.ts";
import type { Kit } from "../../kit/open.ts";
import { copyOfFolder, showChanges } from "./try-disk.ts";

const RETRY_MS = 20;
const CLEAR_KEEPING_SCROLLBACK = "\x1b[H\x1b[2J";

const TERMINAL: ScriptTerminal = {
  print: (text, isError) => void (isError ? process.stderr : process.stdout).write(text),
  clear: () => void (process.stdout.isTTY && process.stdout.write(CLEAR_KEEPING_SCROLLBACK)),
  // This Python knows no time zone, so it is given the local time as if that were UTC.
  now: () => Date.now() - new Date().getTimezoneOffset() * 60_000,
  wait,
  read: readTyped,
};

export async function tryPython(
  text: string,
  { suite, folder }: Kit,
  args: string[],
): Promise<{ status: number; problems: string[] }> {
  const { load, notation } = languageNamed("python");
  // What another file provides must be imported, as it must be in Python.
  const provided = suite.provided?.filter(({ file }) => !file);
  const { beside } = scriptScope({ ...suite, provided }, namesOf((await load(nodeHost)).compile(text).program));
  const before = copyOfFolder(folder);
  const disk = before.copy();
  const { status, traceback, error, stopped, lacks } = await runScript(
    nodeHost,
    { file: suite.brief.file, text, args, disk, beside, standIns: suite.standIns, steps: STAFF_STEPS },
    TERMINAL,
  );
  process.stderr.write((traceback ?? "") + showChanges(before, disk));
  const problems = [
    stopped && whyStopped(stopped),
    error?.startsWith("EOFError")
      ? "The input ended while the program waited for more."
      : error && notation.explainError(error),
    error?.startsWith("FileNotFoundError") && "Here a program can open only the files in the kit's folder.",
    (error || stopped) && lacks && `The Python in this kit lacks ${lacks}, which the program asked for.`,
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
      wait(RETRY_MS);
    }
  }
}

function wait(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
