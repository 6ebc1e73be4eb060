// Runs a student's file as a program, so that they can try a case by hand.
import type { Crash } from "../../../core/model/execution.ts";
import { namesOf } from "../../../core/model/names-of.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Suite } from "../../../core/model/suite.ts";
import type { Host } from "../../../core/ports.ts";
import { loadAssets } from "../runtime/cpython.ts";
import { Failure, Session } from "./session.ts";

export interface Script extends Pick<Suite, "standIns"> {
  file: string;
  text: string;
  /** What a pasted case can name besides the file's own. */
  beside: Program;
  /** How many it may take between two readings of its input. */
  steps: number;
}

export interface Terminal {
  print(text: string): void;
  /** Waits for at most this many bytes. None means that the input has ended. */
  read(most: number): Uint8Array;
}

export interface Ran {
  status: number;
  /** What Python itself would print as it ends, with the student's lines alone. */
  traceback?: string;
  /** The last line of that, for an error. */
  error?: string;
  /** Why it had to be stopped. */
  stopped?: Crash;
  /** The error came of wanting a file, or something else that only a real computer has. */
  reachedOut?: boolean;
}

export async function runScript(host: Host, script: Script, { print, read }: Terminal): Promise<Ran> {
  const { file, text, beside, steps, standIns = {} } = script;
  const session: Session = new Session(await loadAssets(host), (name, line) => (name === file ? line : undefined), {
    print,
    ask(what, [most]) {
      if (what !== "typed") return;
      const { python } = session;
      python.steps = steps;
      return python.objects.newBytes(read(Number(python.objects.integer(most))));
    },
  });
  const drivers = beside.map(({ code }) => code).join("\n");
  const outcome = session.call("script.run", JSON.stringify([file, text, standIns, drivers, namesOf(beside)]), steps);
  return outcome instanceof Failure ? { status: 1, stopped: outcome.crash } : JSON.parse(outcome);
}
