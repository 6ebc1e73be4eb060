// setTimeout and its kin, on the loop of loop.ts.
import { apply, put } from "../../../../core/values/originals.ts";
import { cancel, nextTick, schedule, type Task } from "./loop.ts";
import { received } from "./received.ts";

type Callback = (...args: unknown[]) => void;

const NativeTypeError = TypeError;
const { floor } = Math;
const LONGEST_DELAY = 2 ** 31 - 1;
/** Sooner than any timer, but not so soon that immediates which set others could keep a timer waiting for ever. */
const IMMEDIATE_DELAY = 2 ** -7;

/** The timers that have been turned into numbers, by which they can be cleared too. */
const numbered: Record<number, Timeout> = Object.create(null);
let lastNumber = 0;

function checked(callback: unknown): Callback {
  if (typeof callback === "function") return callback as Callback;
  const error = new NativeTypeError(`The "callback" argument must be of type function. Received ${received(callback)}`);
  put(error, "code", "ERR_INVALID_ARG_TYPE");
  throw error;
}

class Timeout {
  #task: Task | undefined;
  #optional = false;
  #number = ++lastNumber;
  readonly #start: () => void;

  constructor(callback: unknown, args: unknown[], delay: number, repeats: boolean) {
    const call = checked(callback);
    const run = (): void => {
      const task = this.#task;
      try {
        apply(call, this, args);
      } finally {
        if (repeats && this.#task === task) this.#start();
      }
    };
    this.#start = () => void ((this.#task = schedule(run, delay)).optional = this.#optional);
    this.#start();
  }

  static clear(timer: unknown): void {
    const found = typeof timer === "object" ? timer : numbered[timer as number];
    if (!found || !(#task in found) || !found.#task) return;
    cancel(found.#task);
    found.#task = undefined;
  }

  #setOptional(optional: boolean): this {
    this.#optional = optional;
    if (this.#task) this.#task.optional = optional;
    return this;
  }

  ref(): this {
    return this.#setOptional(false);
  }

  unref(): this {
    return this.#setOptional(true);
  }

  hasRef(): boolean {
    return !this.#optional;
  }

  refresh(): this {
    if (this.#task) {
      cancel(this.#task);
      this.#start();
    }
    return this;
  }

  close(): this {
    clear(this);
    return this;
  }

  [Symbol.toPrimitive](): number {
    numbered[this.#number] = this;
    return this.#number;
  }
}

const { clear } = Timeout;

const timer =
  (repeats: boolean) =>
  (callback: unknown, delay?: number, ...args: unknown[]): Timeout => {
    const asked = +delay!;
    return new Timeout(callback, args, asked >= 1 && asked <= LONGEST_DELAY ? floor(asked) : 1, repeats);
  };

export const timers = {
  setTimeout: timer(false),
  setInterval: timer(true),
  setImmediate: (callback: unknown, ...args: unknown[]): Timeout => new Timeout(callback, args, IMMEDIATE_DELAY, false),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

export function processNextTick(callback: unknown, ...args: unknown[]): void {
  const call = checked(callback);
  nextTick(() => apply(call, undefined, args));
}
