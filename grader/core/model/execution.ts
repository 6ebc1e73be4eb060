import type { Turn } from "./dialogue.ts";
import type { Assertion } from "./test-file.ts";
import type { Recorder } from "./recorder.ts";
import type { Mismatch } from "./result.ts";
import type { Value } from "../values/value.ts";

export type Crash = Extract<
  Mismatch,
  { kind: "threw" | "too-deep" | "never-settled" | "uncaught" | "out-of-steps" | "out-of-memory" }
>;

/** What one call showed. */
export interface Execution {
  returned?: Value;
  /** The arguments afterwards, in order. */
  after?: Value[];
  crash?: Crash;
  /** With a `repeat`, those of the dearest call. */
  steps: number;
  /** It printed something, whether or not that was kept. */
  prints: boolean;
  printed: string;
  printedCut: boolean;
  /** It asked for input. */
  reads?: boolean;
  /** With `wantPrinted`: all that passed at its terminal, in order. */
  dialogue?: Turn[];
  /** With `wantFiles`: the text of each file on its disk afterwards, by path. */
  files?: Record<string, string>;
  /** A program's exit status, unless it crashed. */
  exit?: number;
  /** What a test failed on, unless it crashed. */
  assertion?: Assertion;
  /** The line of its file at which a test failed or crashed. */
  testLine?: number;
  /** What it looked for that the runtime lacks, whether or not it caught the error. */
  lacks: string[];
}

export interface ExecutionOptions {
  steps: number;
  seed: number;
  wantReturned?: boolean;
  wantAfter?: boolean;
  /** Keep what it prints. Otherwise printing does nothing, and so costs nothing. */
  wantPrinted?: boolean;
  /** Keep standard error out of what a call prints, in a language that would count it in. A program's always is. */
  wantStderr?: boolean;
  wantFiles?: boolean;
  /** The input does not end after its last line: asking for more throws a `WaitsForInput`. */
  waitsForInput?: boolean;
  /** Is told of each step, if the program was loaded as `traced`. What it throws ends the run, and is thrown on. */
  recorder?: Recorder;
}

/** What an instructor's own code gets for one call: a few seconds. */
export const STAFF_STEPS = 400_000_000;

/** The run says nothing of the code, since a browser's stack ran out before the sandbox's limit. */
export const isUnsure = (mismatch: Mismatch): boolean => mismatch.kind === "too-deep" && mismatch.unsure === true;

/** Completes "It ...". `threw` is the language's word for that. */
export function describeCrash(crash: Crash, threw: string = "threw"): string {
  if (crash.kind === "threw") return `${threw} ${crash.error}`;
  if (crash.kind === "uncaught") return `${threw} ${crash.error} where nothing could catch it`;
  if (crash.kind === "never-settled") return "waited for a promise that never settled";
  if (crash.kind === "too-deep") return "made calls within calls with no end";
  return crash.kind === "out-of-steps" ? "ran for too long" : "ran out of memory";
}
