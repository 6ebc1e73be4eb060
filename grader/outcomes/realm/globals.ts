// What a browser has and QuickJS lacks.
import { NOT_IN_SANDBOX } from "../../model/outcome.ts";

function clone(value: unknown, copies: Map<object, object>): unknown {
  if (typeof value === "function" || typeof value === "symbol") throw new Error(`a ${typeof value} cannot be cloned`);
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value);
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  const copy = emptyLike(value);
  copies.set(value, copy);
  if (copy instanceof Set) for (const item of value as Set<unknown>) copy.add(clone(item, copies));
  else if (copy instanceof Map) for (const [k, v] of value as typeof copy) copy.set(clone(k, copies), clone(v, copies));
  else for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, clone(item, copies));
  return copy;
}

function emptyLike(value: object): object {
  if (Array.isArray(value)) return new Array(value.length);
  if (value instanceof Set) return new Set();
  return value instanceof Map ? new Map() : {};
}

export function installGlobals(): void {
  const started = Date.now();
  // A case is over before any timer could fire.
  const never = (): number => 0;
  Object.assign(globalThis, {
    self: globalThis,
    structuredClone: (value: unknown) => clone(value, new Map()),
    performance: { now: () => Math.max(0, Date.now() - started) },
    crypto: {
      getRandomValues: (array: Uint32Array) => {
        for (let i = 0; i < array.length; i++) array[i] = Math.random() * 2 ** 32;
        return array;
      },
    },
    setTimeout: never,
    setInterval: never,
    clearTimeout: never,
    clearInterval: never,
    queueMicrotask: never,
  });
  for (const name of ["Intl", "Atomics"]) {
    const refuse = (): never => {
      throw new ReferenceError(`${name} ${NOT_IN_SANDBOX}`);
    };
    Object.defineProperty(globalThis, name, { get: refuse });
  }
}
