// Node's event loop, on a clock that jumps to whatever is due next, so that nothing waits.
import { inherits, NativeError } from "../../../../core/values/originals.ts";
import type { AskHost, StuckKind } from "./protocol.ts";

declare const host: AskHost;

const NativePromise = Promise;
const { defineProperty } = Reflect;
const { floor } = Math;

export interface Task {
  run: () => void;
  /** In milliseconds, by the loop's own clock. Reading the time moves the host's alone, and so reorders no timers. */
  due: number;
  /** The loop ends when only such tasks are left. */
  optional: boolean;
  earlier?: Task;
  later?: Task;
}

/** Why the loop stopped short. No student's code can catch one, since none calls the loop. */
export class Stuck extends NativeError {
  readonly #kind: StuckKind;
  readonly #reason: unknown;

  constructor(kind: StuckKind, reason?: unknown) {
    super();
    this.#kind = kind;
    this.#reason = reason;
  }

  static read(thrown: unknown): { kind: StuckKind; reason: unknown } | undefined {
    const isStuck = typeof thrown === "object" && thrown !== null && #kind in thrown;
    return isStuck ? { kind: thrown.#kind, reason: thrown.#reason } : undefined;
  }
}

/** Node's library sets these. */
export const loopHooks = {
  /** Nothing is left to do. It may schedule more. */
  idle: (): void => {},
  /** Whether the code has a listener for an error that nothing caught. */
  rescue: (() => false) as (error: unknown, event: "uncaughtException" | "unhandledRejection") => boolean,
};

const newTask = (run: () => void): Task => ({ run, due: -1, optional: false, earlier: undefined, later: undefined });

/** Each is the end of a ring of tasks, in the order in which they run. */
const [tasks, ticks] = [newTask(() => {}), newTask(() => {})];
let now = 0;
forgetTasks();

/** Says whether there were any. */
export function forgetTasks(): boolean {
  const any = tasks.later !== tasks;
  tasks.earlier = tasks.later = tasks;
  ticks.earlier ??= ticks.later = ticks;
  return any;
}

function insert(ring: Task, run: () => void, due: number): Task {
  const task = newTask(run);
  let earlier = ring.earlier!;
  while (earlier.due > due) earlier = earlier.earlier!;
  task.due = due;
  task.earlier = earlier;
  task.later = earlier.later;
  return (earlier.later = earlier.later!.earlier = task);
}

export const schedule = (run: () => void, delay: number): Task => insert(tasks, run, now + delay);
export const nextTick = (run: () => void): void => void insert(ticks, run, 0);
export const hasTicks = (): boolean => ticks.later !== ticks;

export function cancel(task: Task): void {
  if (task.earlier?.later !== task) return;
  task.earlier.later = task.later;
  task.later!.earlier = task.earlier;
  task.earlier = task.later = undefined;
}

/** Runs code from which an error has nowhere to go. */
export function runUncaught(run: () => void): void {
  try {
    run();
  } catch (error) {
    if (!loopHooks.rescue(error, "uncaughtException")) throw new Stuck("uncaught", error);
  }
}

function runTask(task: Task): void {
  cancel(task);
  runUncaught(task.run);
}

/** Runs all that comes before the next timer. */
export function drain(): void {
  for (;;) {
    while (hasTicks()) runTask(ticks.later!);
    const isRejected = host("microtasks");
    if (hasTicks()) continue;
    if (!isRejected) return;
    const reason = host("rejection");
    if (!loopHooks.rescue(reason, "unhandledRejection")) throw new Stuck("uncaught", reason);
  }
}

function isAlive(): boolean {
  let task = tasks.later!;
  while (task.optional) task = task.later!;
  return task !== tasks;
}

/** Runs until it is done, or nothing is left to do. */
export function runLoop(isDone: () => boolean = () => false): void {
  for (drain(); !isDone(); drain()) {
    if (!isAlive()) {
      runUncaught(loopHooks.idle);
      drain();
      if (isDone() || !isAlive()) return;
    }
    const task = tasks.later!;
    host("wait", "" + (floor(task.due) - floor(now)));
    now = task.due;
    runTask(task);
  }
}

/** What `await` would give or throw, once the loop has run that far. Anything but a promise is given back at once. */
export function settle<T>(value: T | Promise<T>): T {
  if (typeof value !== "object" || !inherits(NativePromise.prototype, value as object)) return value as T;
  // With this, `await` calls no `then` that a student may have replaced.
  defineProperty(value as object, "constructor", { __proto__: null, value: NativePromise } as PropertyDescriptor);
  let outcome: (() => T) | undefined;
  void (async () => {
    try {
      const answer = await value;
      outcome = () => answer;
    } catch (error) {
      outcome = () => {
        throw error;
      };
    }
  })();
  runLoop(() => outcome !== undefined);
  if (!outcome) throw new Stuck("never-settled");
  return outcome();
}
