// In a second run the reference shares the built-ins with a student's code. One that was replaced would be handed the
// reference's values and callbacks, so there none can be. New methods can still be added, as some students like to.
import { put } from "../../../../core/values/originals.ts";

const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf, preventExtensions } = Object;

export function lockBuiltIns(): void {
  // A callback can still be had from the reference by passing it an object with methods of one's own.
  put(Function.prototype, "toString", () => "function () { [native code] }", false);
  for (const name of Reflect.ownKeys(Object.prototype)) letObjectsOverride(name);

  const seen = new Set<unknown>();
  const lock = (owner: object): void => {
    // Errors are given their own `name` by assignment, which a locked prototype would refuse.
    if (Object(owner) !== owner || seen.has(owner) || owner === Error.prototype || owner instanceof Error) return;
    seen.add(owner);
    for (const name of Reflect.ownKeys(owner)) {
      const property = getOwnPropertyDescriptor(owner, name)!;
      defineProperty(owner, name, { configurable: false, ...("value" in property && { writable: false }) });
      // A method has nothing in it to lock.
      if (typeof property.value === "object" || property.value?.prototype) lock(property.value);
    }
    lock(getPrototypeOf(owner));
  };
  const iterators = [[].values(), new Map().values(), new Set().values(), ""[Symbol.iterator](), "".matchAll(/^/g)];
  [globalThis, ...iterators, (function* () {})()].forEach(lock);
  // A setter there would hear of every new property. No index can be added to Array.prototype, whose length is locked.
  preventExtensions(Object.prototype);
}

/** Without this, locking `constructor` would refuse `counts["constructor"] = 1`. */
function letObjectsOverride(name: string | symbol): void {
  const { value } = getOwnPropertyDescriptor(Object.prototype, name)!;
  if (!value) return;
  defineProperty(Object.prototype, name, {
    get: () => value,
    set(this: object, own: unknown) {
      put(this, name, own);
    },
  });
}
