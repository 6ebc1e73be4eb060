import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const ASSIGNMENT = "minesweeper";
export const FILE = `${ASSIGNMENT}.ts`;
export const BIN = resolve("dist", "dozen.js");

/** One line of the benchmark's table. */
export interface Figure {
  what: string;
  measured: string;
  target: string;
  met: boolean;
}

export interface Command {
  args: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** Keeps all its threads on one core. */
  oneCore?: boolean;
}

/** Linux can hold a process to one core. Elsewhere both sides of a comparison get the whole machine. */
export const CAN_PIN = spawnSync("taskset", ["-c", "0", process.execPath, "--version"]).status === 0;

/** Runs a command to its end. Exit status 1 only means that a submission has faults. */
export function timed({ args, cwd, env, oneCore }: Command): {
  ms: number;
  status: number;
  stdout: string;
  stderr: string;
} {
  const [program, ...rest] = oneCore && CAN_PIN ? ["taskset", "-c", "0", ...args] : args;
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(program, rest, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, NO_COLOR: "1", ...env },
  });
  if (status !== 0 && status !== 1) throw new Error(`${args.join(" ")} exited with ${status}:\n${stdout}${stderr}`);
  return { ms: performance.now() - started, status, stdout, stderr };
}

export const npmTest = (cwd: string): Command => ({ args: [process.execPath, process.env.npm_execpath!, "test"], cwd });

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const duration = (ms: number): string => (ms < 5000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(1)} s`);

/** `slow` should take at least this many times as long as `quick`. */
export function quicker(what: string, quick: number, slow: number, times: number): Figure {
  const measured = `${(slow / quick).toFixed(1)} times quicker (${duration(quick)}, ${duration(slow)})`;
  return { what, measured, target: `${times} times`, met: slow / quick >= times };
}

/** `time` should be at most this many times `base`. */
export function atMost(what: string, time: number, base: number, times: number): Figure {
  const measured = `${(time / base).toFixed(2)} times the time (${duration(time)}, ${duration(base)})`;
  return { what, measured, target: `at most ${times}`, met: time / base <= times };
}

export function fitsIn(what: string, megabytes: number, most: number): Figure {
  return { what, measured: `${megabytes.toFixed(0)} MB`, target: `at most ${most} MB`, met: megabytes <= most };
}
