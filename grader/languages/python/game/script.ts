// Runs a student's file as a program, so that they can try a case by hand.
import { EPOCH } from "../../../core/model/epoch.ts";
import type { Disk } from "../../../core/model/disk.ts";
import type { Crash } from "../../../core/model/execution.ts";
import { namesOf } from "../../../core/model/names-of.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Suite } from "../../../core/model/suite.ts";
import type { Host } from "../../../core/ports.ts";
import { Computer } from "../runtime/computer.ts";
import { loadAssets } from "../runtime/cpython.ts";
import { CallFailed, Session } from "./session.ts";

export interface Script extends Pick<Suite, "standIns"> {
  file: string;
  text: string;
  args: string[];
  /** It has the modules that the file imports, and the program changes it. */
  disk: Disk;
  /** What a pasted case can name besides the file's own. */
  beside: Program;
  /** How many it may take without waiting for input or sleeping. */
  steps: number;
}

export interface ScriptTerminal {
  print(text: string, isError: boolean): void;
  clear(): void;
  /** The time on the wall, in milliseconds since 1970. */
  now(): number;
  wait(milliseconds: number): void;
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
  /** The first thing that it wanted and that only a real computer has. */
  lacks?: string;
}

export async function runScript(host: Host, script: Script, terminal: ScriptTerminal): Promise<Ran> {
  const { file, text, args, disk, beside, steps, standIns = {} } = script;
  const computer = new Computer(() => disk);
  let lacks: string | undefined;
  const keepTime = (): void => {
    const { system } = session.python;
    system.clock = Math.max(system.clock, terminal.now() - EPOCH);
  };
  const goOn = (): void => {
    session.python.steps = steps;
    keepTime();
  };
  const session: Session = new Session(await loadAssets(host), (name, line) => (name === file ? { line } : undefined), {
    print: terminal.print,
    computer: () => computer,
    lacks: (what) => (lacks ??= what),
    tick: keepTime,
    ask: (what) => void (what === "clear" && terminal.clear()),
    read(most) {
      const typed = terminal.read(most);
      goOn();
      return typed;
    },
    slept(milliseconds) {
      terminal.wait(milliseconds);
      if (milliseconds > 0) goOn();
    },
  });
  keepTime();
  const drivers = beside.flatMap(({ code, programOnly }) => (programOnly ? [] : code)).join("\n");
  const request = JSON.stringify([[file, ...args], text, standIns, drivers, namesOf(beside)]);
  const outcome = session.call("script.run", request, steps);
  if (computer.exitStatus !== undefined) return { status: computer.exitStatus & 255, lacks };
  return { ...(outcome instanceof CallFailed ? { status: 1, stopped: outcome.crash } : JSON.parse(outcome)), lacks };
}
