import type { Crash } from "../../../core/model/execution.ts";
import type { Program } from "../../../core/model/program.ts";
import type { PlayableOptions } from "../../../core/model/playable.ts";

/** The trace has room for one number, so a line's number is raised by this much for each file before its own. */
export const LINES_PER_FILE = 1_000_000;

/** What a message needs to know to point into the student's files. */
export interface CodeMap {
  /** The main one first, and the provided ones last. */
  files: string[];
  /** Every function and class member, with its lines. A class comes before its members. */
  declared: { name: string; from: number; to: number }[];
  /** The functions and `Class.member`s that the student has to write. */
  required: string[];
  /** The language's own word for what a function did with an error. */
  threw: string;
  /** How their language writes these values, and names an array. */
  spellings: Record<"null" | "true" | "false" | "array", string>;
}

/** The student's file, ready to load in a worker. */
export interface StudentCode extends CodeMap, Pick<PlayableOptions, "standIns" | "beside"> {
  program: Program;
  /** The names that a game may import. */
  exports: string[];
  stubs: string[];
  /** The required functions that cannot be called, each with why. */
  unusable: Record<string, string>;
  /** Why parts of the file were left out. */
  leftOut: string[];
}

/**
 * The slots of the trace: shared memory in which the worker notes what it is doing, since a worker that is stuck
 * cannot be asked. Where memory cannot be shared, the worker sends copies. 0 always means none.
 */
export const TRACE = {
  /** The required function that was called last, counted from 1. It is negative once that call has ended. */
  called: 0,
  /** The line of the last loop in that call that went round many times. */
  loop: 1,
  /** The first line of the top-level statement that is running. */
  loading: 2,
  /** How many calls the game has made to the student's functions. */
  calls: 3,
} as const;

export interface Start {
  kind: "start";
  url: string;
  trace: Int32Array;
  /** The first lines of the top-level statements that never ended in an earlier worker. */
  skip: number[];
}

export type ToWorker = Start | { kind: "call"; name: string; args: unknown[] };

/** `problem`: something is wrong. `stub`: the text names a function that is not written yet. */
export interface Notice {
  kind: "problem" | "stub" | "printed";
  text: string;
}

export type FromWorker =
  | { kind: "loading"; outline: CodeMap }
  | { kind: "ready" }
  | { kind: "returned"; value: unknown }
  | { kind: "failed"; message: string }
  | { kind: "trace"; trace: Int32Array }
  /** The worker can do no more. */
  | { kind: "crashed"; crash: Crash }
  | Notice;
