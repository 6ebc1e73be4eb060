import { checkFunction, codedError } from "./errors.ts";
import { lacking, lackingOptions, realm } from "./system.ts";

export type Listener = (...args: never[]) => unknown;
type Name = string | symbol;

export class EventEmitter {
  readonly #listeners = new Map<Name, { listener: Listener; once: boolean }[]>();
  #mostListeners = 10;

  #add(name: Name, listener: Listener, once: boolean, first: boolean): this {
    this.emit("newListener", name, checkFunction("listener", listener));
    const [others, added] = [this.#listeners.get(name) ?? [], { listener, once }];
    this.#listeners.set(name, first ? [added, ...others] : [...others, added]);
    return this;
  }

  #remove(name: Name, entry: unknown): void {
    const left = this.#listeners.get(name)?.filter((other) => other !== entry) ?? [];
    if (left.length > 0) this.#listeners.set(name, left);
    else this.#listeners.delete(name);
  }

  on(name: Name, listener: Listener): this {
    return this.#add(name, listener, false, false);
  }

  once(name: Name, listener: Listener): this {
    return this.#add(name, listener, true, false);
  }

  addListener(name: Name, listener: Listener): this {
    return this.#add(name, listener, false, false);
  }

  prependListener(name: Name, listener: Listener): this {
    return this.#add(name, listener, false, true);
  }

  prependOnceListener(name: Name, listener: Listener): this {
    return this.#add(name, listener, true, true);
  }

  removeListener(name: Name, listener: Listener): this {
    checkFunction("listener", listener);
    const entry = this.#listeners.get(name)?.findLast((other) => other.listener === listener);
    this.#remove(name, entry);
    if (entry) this.emit("removeListener", name, listener);
    return this;
  }

  off(name: Name, listener: Listener): this {
    return this.removeListener(name, listener);
  }

  removeAllListeners(name?: Name): this {
    if (name === undefined) this.#listeners.clear();
    else this.#listeners.delete(name);
    return this;
  }

  emit(name: Name, ...args: unknown[]): boolean {
    const entries = this.#listeners.get(name);
    if (!entries && name === "error") {
      if (args[0] instanceof Error) throw args[0];
      throw codedError("ERR_UNHANDLED_ERROR", `Unhandled error. (${realm.printer().inspect(args[0])})`);
    }
    for (const entry of entries ?? []) {
      if (entry.once) this.#remove(name, entry);
      Reflect.apply(entry.listener, this, args);
    }
    return entries !== undefined;
  }

  listeners(name: Name): Listener[] {
    return this.#listeners.get(name)?.map(({ listener }) => listener) ?? [];
  }

  listenerCount(name: Name): number {
    return this.#listeners.get(name)?.length ?? 0;
  }

  eventNames(): Name[] {
    return [...this.#listeners.keys()];
  }

  setMaxListeners(most: number): this {
    this.#mostListeners = most;
    return this;
  }

  getMaxListeners(): number {
    return this.#mostListeners;
  }
}

function once(emitter: EventEmitter, name: Name, options?: object): Promise<unknown[]> {
  lackingOptions(options, "events.once", "signal");
  return new Promise((resolve, reject) => {
    emitter.once(name, (...args) => (emitter.off("error", reject), resolve(args)));
    if (name !== "error") emitter.once("error", reject);
  });
}

Object.assign(EventEmitter, { EventEmitter, once, defaultMaxListeners: 10 });
lacking(EventEmitter.prototype, "EventEmitter.prototype", "rawListeners");
lacking(
  EventEmitter,
  "events",
  `captureRejections captureRejectionSymbol init usingDomains
  on addAbortListener errorMonitor getEventListeners getMaxListeners listenerCount setMaxListeners EventEmitterAsyncResource`,
);
