// `structuredClone`. @ungap/structured-clone would give other answers than Node: it fills an array's holes, drops its
// stray keys (such as a board's row -1), and throws a TypeError where Node throws a DataCloneError. It also calls
// methods and iterators that a student can replace, and it serialises and then rebuilds, which takes more steps.
import { inherits, isArray, keys, put } from "../../../../core/values/originals.ts";
import { mapEach, mapGet, mapSet, setAdd, setEach } from "../../../../core/values/originals.ts";
import { NativeError, NativeMap, NativeSet, toText, unbind } from "../../../../core/values/originals.ts";

const slice = unbind(Array.prototype.slice);
const tagOf = unbind(Object.prototype.toString);
const { isView } = ArrayBuffer;
const { getPrototypeOf, hasOwn } = Object;
const [NativeDate, NativeRegExp, box, OBJECT] = [Date, RegExp, Object, Object.prototype];
const ERRORS = { __proto__: null, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };

type Copies = Map<object, object>;
type Keyed = Record<string, unknown>;

export const structuredClone = (value: unknown): unknown => clone(value, new NativeMap());

function clone(value: unknown, copies: Copies): unknown {
  if (typeof value === "function" || typeof value === "symbol") refuse(toText(value));
  if (typeof value !== "object" || value === null) return value;
  const known = mapGet(copies, value);
  if (known) return known;
  const array = isArray(value);
  const copy = array ? slice(value) : emptyLike(value);
  mapSet(copies, value, copy);

  if (array) {
    for (let i = 0, { length } = value; i < length; i++) {
      const type = typeof value[i];
      if (type !== "string" && type !== "number" && i in value) (copy as unknown[])[i] = clone(value[i], copies);
    }
    // Keys such as -1 come after the indexes, which are done.
    const names = keys(value);
    let start = names.length;
    while (start > 0 && !hasOwn(copy, names[start - 1])) start--;
    copyProperties(value, copy, names, start, copies);
  } else if (getPrototypeOf(copy) === OBJECT) {
    copyProperties(value, copy, keys(value), 0, copies);
  } else if (inherits(NativeSet.prototype, copy)) {
    setEach(value, (item) => setAdd(copy, clone(item, copies)));
  } else if (inherits(NativeMap.prototype, copy)) {
    mapEach(value, (item, key) => mapSet(copy, clone(key, copies), clone(item, copies)));
  }
  return copy;
}

function copyProperties(value: object, copy: object, names: string[], start: number, copies: Copies): void {
  for (let i = start; i < names.length; i++) {
    const item = clone((value as Keyed)[names[i]], copies);
    if (names[i] in copy) put(copy, names[i], item);
    else (copy as Keyed)[names[i]] = item;
  }
}

/** A copy of all but the items, entries or properties. */
function emptyLike(value: object): object {
  if (getPrototypeOf(value) === OBJECT) return {};
  if (isView(value)) return (value as Uint8Array).slice();
  const tag = tagOf(value);
  switch (tag) {
    case "[object Set]":
      return new NativeSet();
    case "[object Map]":
      return new NativeMap();
    case "[object Date]":
      return new NativeDate(value as Date);
    case "[object RegExp]":
      return new NativeRegExp(value as RegExp);
    case "[object ArrayBuffer]":
      return (value as ArrayBuffer).slice(0);
    case "[object Number]":
    case "[object String]":
    case "[object Boolean]":
      return box(value.valueOf());
    case "[object Error]": {
      const { name, message } = value as Error;
      return new (ERRORS[name as "TypeError"] ?? NativeError)(message);
    }
    case "[object WeakMap]":
    case "[object WeakSet]":
    case "[object Promise]":
      return refuse(tag);
    default:
      return {};
  }
}

function refuse(what: string): never {
  const error = new NativeError(`${what} could not be cloned.`);
  put(error, "name", "DataCloneError", false);
  throw error;
}
