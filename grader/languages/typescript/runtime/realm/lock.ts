// In a second run the reference shares the built-ins with a student's code. One that was replaced would be handed the
// reference's values and callbacks, so there none can be. New methods can still be added, as some students like to.
import { put } from "../../../../core/values/originals.ts";

const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf, preventExtensions } = Object;

/** What a test file needs of the lock. */
interface Exceptions {
  sourceOf(fn: unknown): string | undefined;
  /** It may be replaced. */
  isOpen(owner: object, name: PropertyKey): boolean;
  /** So may all that is in it. */
  isApart(owner: object, name: PropertyKey): boolean;
}

export function lockBuiltIns(exceptions?: Exceptions, world: object = globalThis): void {
  // A callback can still be had from the reference by passing it an object with methods of one's own.
  function toString(this: unknown): string {
    return exceptions?.sourceOf(this) ?? "function () { [native code] }";
  }
  put(Function.prototype, "toString", toString, false);
  for (const owner of [Object.prototype, Function.prototype]) {
    for (const name of Reflect.ownKeys(owner)) if (!exceptions?.isOpen(owner, name)) letObjectsOverride(owner, name);
  }

  const seen = new Set<unknown>();
  const lock = (owner: object): void => {
    // Errors are given their own `name` by assignment, which a locked prototype would refuse.
    if (Object(owner) !== owner || seen.has(owner) || owner === Error.prototype || owner instanceof Error) return;
    seen.add(owner);
    for (const name of Reflect.ownKeys(owner)) {
      if (exceptions?.isApart(owner, name)) continue;
      const property = getOwnPropertyDescriptor(owner, name)!;
      if (!exceptions?.isOpen(owner, name))
        defineProperty(owner, name, { configurable: false, ...("value" in property && { writable: false }) });
      // A method has nothing in it to lock.
      if (typeof property.value === "object" || property.value?.prototype) lock(property.value);
    }
    lock(getPrototypeOf(owner));
  };
  const iterators = [[].values(), new Map().values(), new Set().values(), ""[Symbol.iterator](), "".matchAll(/^/g)];
  [world, ...iterators, (function* () {})()].forEach(lock);
  // A setter there would hear of every new property. No index can be added to Array.prototype, whose length is locked.
  preventExtensions(Object.prototype);
}

/** Without this, locking `constructor` would refuse `counts["constructor"] = 1`. */
function letObjectsOverride(owner: object, name: string | symbol): void {
  const { value, writable } = getOwnPropertyDescriptor(owner, name)!;
  if (!value || !writable) return;
  defineProperty(owner, name, {
    get: () => value,
    set(this: object, own: unknown) {
      put(this, name, own);
    },
  });
}
