// Code that runs in the sandbox shares its built-ins with a student's code, which may replace any of them and would then
// be handed whatever they are called with. So such code takes what it needs as it loads, and from then on calls no
// method and no iterator through a prototype.

export const { defineProperty, keys, setPrototypeOf } = Object;
export const { isArray } = Array;
export const { apply } = Reflect;
export const { parse, stringify: quote } = JSON;
export const [NativeMap, NativeSet, NativeError, toText] = [Map, Set, Error, String];

/** A method as a function of its `this`. */
export const unbind = <A extends unknown[], R>(method: (...args: A) => R): ((self: unknown, ...args: A) => R) =>
  Function.prototype.call.bind(method) as (self: unknown, ...args: A) => R;

export const mapGet = unbind(Map.prototype.get);
export const mapSet = unbind(Map.prototype.set);
export const mapEach = unbind(Map.prototype.forEach);
export const setAdd = unbind(Set.prototype.add);
export const setEach = unbind(Set.prototype.forEach);
export const inherits = unbind(Object.prototype.isPrototypeOf);

/** An array on which no setter of a prototype can listen. It has no methods. */
export const bareList = <T>(items: T[] = []): T[] => setPrototypeOf(items, null);

/** Not an assignment, which would run a prototype's setter, such as that of `__proto__`. */
export function put(target: object, key: PropertyKey, value: unknown, enumerable: boolean = true): void {
  const property = { __proto__: null, value, enumerable, writable: true, configurable: true };
  defineProperty(target, key, property);
}
