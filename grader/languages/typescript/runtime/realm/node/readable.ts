import type { Binary } from "../../system.ts";
import { chunkOf } from "./buffer.ts";
import { EventEmitter, type Listener } from "./events.ts";
import { lacking, realm } from "./system.ts";

export interface Source {
  /** The next chunk, or nothing at the end. */
  pull(): Binary | undefined;
  /** How long that takes, in milliseconds. */
  delay: number;
  /** A person, who types a line only when the program waits for one. */
  isTyped: boolean;
}

/** For a listener that is not always waiting for what it hears: whether it is now. */
const waitingTests = new WeakMap<Listener, () => boolean>();

export const isWaitedFor = (emitter: EventEmitter, event: string): boolean =>
  emitter.listeners(event).some((listener) => waitingTests.get(listener)?.() ?? true);

export function waitingOnly<T extends Listener>(isWaiting: () => boolean, listener: T): T {
  waitingTests.set(listener, isWaiting);
  return listener;
}

/** Tells a stream that something has begun to wait for it. */
export const WAKE = Symbol("wake");
/** Ends a stream that is still open though nothing waits for it. */
export const HANG_UP = Symbol("hang up");

export function closeStream<T extends EventEmitter & { destroyed: boolean }>(stream: T, error: unknown): T {
  if (stream.destroyed) return stream;
  stream.destroyed = true;
  realm.nextTick(() => {
    if (error) stream.emit("error", error);
    stream.emit("close");
  });
  return stream;
}

export class Readable extends EventEmitter {
  readableFlowing: boolean | null = null;
  readableEnded = false;
  destroyed = false;
  readonly #source: Source;
  #encoding?: string;
  #isPulling = false;
  /** What `read` has yet to give. */
  #unread: Binary = "";

  constructor(source: Source, encoding?: string) {
    super();
    this.#source = source;
    this.#encoding = encoding;
    this.on("newListener", (name: string) => {
      if (name === "data") this.readableFlowing ??= true;
      this[WAKE]();
    });
  }

  get #isWanted(): boolean {
    if (this.destroyed) return false;
    if (this.listenerCount("readable") > 0) return true;
    if (!this.readableFlowing) return false;
    return !this.#source.isTyped || isWaitedFor(this, "data");
  }

  [WAKE](): void {
    // By then, all that begins to wait in this turn has done so.
    realm.nextTick(() => {
      if (this.#isPulling || !this.#isWanted) return;
      this.#isPulling = true;
      realm.schedule(() => this.#pull(), this.#source.delay);
    });
  }

  [HANG_UP](): void {
    if (this.readableFlowing && !this.destroyed) this.#end();
  }

  #pull(): void {
    this.#isPulling = false;
    if (!this.#isWanted) return;
    let binary: Binary | undefined;
    try {
      binary = this.#source.pull();
    } catch (error) {
      return void this.destroy(error);
    }
    if (binary === undefined) return this.#end();
    this[WAKE]();
    if (this.listenerCount("readable") === 0) return void this.emit("data", chunkOf(binary, this.#encoding));
    this.#unread += binary;
    this.emit("readable");
  }

  #end(): void {
    this.destroy();
    this.emit("readable");
    this.readableEnded = true;
    this.emit("end");
  }

  read(size: number = this.#unread.length): unknown {
    if (this.#unread === "" || (size > this.#unread.length && !this.destroyed)) return null;
    const chunk = chunkOf(this.#unread.slice(0, size), this.#encoding);
    this.#unread = this.#unread.slice(size);
    this.emit("data", chunk);
    return chunk;
  }

  setEncoding(encoding: string = "utf8"): this {
    this.#encoding = encoding;
    return this;
  }

  pause(): this {
    this.readableFlowing = false;
    return this;
  }

  resume(): this {
    this.readableFlowing = true;
    this[WAKE]();
    return this;
  }

  isPaused(): boolean {
    return this.readableFlowing === false;
  }

  destroy(error?: unknown): this {
    return closeStream(this, error);
  }

  close(): void {
    this.destroy();
  }

  pipe<T extends { write(chunk: unknown): void; end(): void }>(target: T, { end = true } = {}): T {
    this.on("data", (chunk) => target.write(chunk));
    if (end && target !== realm.process.stdout && target !== realm.process.stderr) this.on("end", () => target.end());
    return target;
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<unknown> {
    const iterator = iterate(this, "data", () => this.resume());
    if (this.destroyed) void iterator.return!();
    return iterator;
  }
}

lacking(
  Readable.prototype,
  "Readable.prototype",
  `bytesRead compose drop every filter find flatMap forEach iterator map push readable readableLength reduce ref
  setRawMode some take toArray unpipe unref unshift wrap`,
);

/** Each value of an event, until the emitter closes. `onWait` is told when there is none yet to give. */
export function iterate(emitter: EventEmitter, event: string, onWait: () => void): AsyncIterableIterator<unknown> {
  const values: unknown[] = [];
  const waiting: { resolve(result: IteratorResult<unknown>): void; reject(error: unknown): void }[] = [];
  const errors: unknown[] = [];
  let given = 0;
  let isOver = false;
  const serve = (): void => {
    while (waiting.length > 0 && (given < values.length || isOver)) {
      const { resolve, reject } = waiting.shift()!;
      if (given < values.length) resolve({ value: values[given++], done: false });
      else if (errors.length > 0) reject(errors.pop());
      else resolve({ value: undefined, done: true });
    }
  };
  const hear = waitingOnly(
    () => waiting.length > 0,
    (value: unknown) => (values.push(value), serve()),
  );
  const stop = (...error: unknown[]): void => {
    errors.push(...error);
    isOver = true;
    emitter.off(event, hear).off("error", stop).off("close", stop);
    serve();
  };
  emitter.on(event, hear).on("error", stop).on("close", stop);
  return {
    next: () =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        serve();
        if (waiting.length > 0) onWait();
      }),
    return: async () => (stop(), { value: undefined, done: true }),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
