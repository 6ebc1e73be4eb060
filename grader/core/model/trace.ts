// One run of a case, step by step, as plain data. What steps share is kept once, and named by its index.
import type { Value } from "../values/value.ts";
import type { Turn } from "./dialogue.ts";
import type { Place } from "./place.ts";
import type { Failure } from "./result.ts";
import type { Call } from "./suite.ts";

/** How much of one value is kept. What is left out is counted in a last item. */
export const KEPT = { items: 2000, itemsOfOne: 200, depth: 20, characters: 500 };
/** The calls whose variables are read at every step, counting from the innermost. */
export const CALLS_READ = 4;
/** The name of the call that runs a file's own statements. */
export const TOP_LEVEL = "<top level>";

/** Each name with its index in `values`. */
export type Variables = [name: string, value: number][];

/**
 * At a `line`, that line is about to run. `pause` is an await or a yield, which a later call may `resume`. There is a
 * `throw` in each call that an error reaches. The last step, and no other, is the `end`.
 */
export type StepKind = "call" | "line" | "return" | "throw" | "pause" | "resume" | "end";

export interface TraceStep extends Place {
  kind: StepKind;
  /** The innermost call, in `calls`. */
  call: number;
  /** In `scopes`: the variables of that call, and then of its nearest callers. */
  scopes: number[];
  /** In `scopes`: those of its file's top-level variables that change at some time. */
  globals: number;
  /** In `values`: what is returned or yielded, or the text of an error. */
  value?: number;
  /** Whether the condition held, if the last line of this call was one that tests it. */
  held?: boolean;
  /** How much of the dialogue has passed: a count of turns, and of the last one's characters. */
  heard: [turns: number, characters: number];
}

export interface TraceCall {
  /** That of a function with no name is in angle brackets. */
  name: string;
  /** Its arguments. Absent if it was not called there and then. */
  given?: Variables;
  /** 1 for a call that the case itself makes. */
  depth: number;
  /** The last step of its caller before it began. */
  from?: number;
}

export interface Trace {
  /** Empty if none of the student's code ran. */
  steps: TraceStep[];
  calls: TraceCall[];
  scopes: Variables[];
  /** None has a `same` tag. An instance of a class has the entry `CLASS_NAME`. */
  values: Value[];
  dialogue: Turn[];
  /** The limit that the run went past. The rest of it is not here. */
  cut?: "steps" | "depth" | "bytes";
}

/** Which case to trace. Without `failure`, it is the first that the check fails, hidden or not. */
export interface TraceRequest {
  part: string;
  check: string;
  /** From any run of that check. With a call that the check does not have, nothing is expected of it. */
  failure?: Failure;
  /** In the place of all that: a run of the student's own making, with the seed that they saw it run with. */
  own?: { call: Call; seed: number };
}

export interface TracedCase {
  trace: Trace;
  /** The function that is called, unless there is a script, a program or a test. */
  function: string;
  call: Call;
  /** The test that is run in the place of a call. */
  test?: Failure["test"];
  /** How it fails when it is not traced, if it does. */
  failure?: Failure;
  /** Something was expected of it. */
  isChecked: boolean;
  hidden?: boolean;
  /** Which call of a `repeat` was traced, counting from 1. */
  repetition?: number;
  /** It ended otherwise when it was traced, as code may that looks at its own text or at addresses. */
  diverged?: boolean;
}
