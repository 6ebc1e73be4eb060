// This also runs in the sandbox, so it keeps to the rule in originals.ts.
import { bareList, isArray, keys, mapSet, NativeMap, NativeSet, put, setAdd } from "./originals.ts";
import type { Tagged, Value } from "./value.ts";

const { hasOwn } = Object;
const [toNumber, toBigInt, toSymbol] = [Number, BigInt, Symbol];

/** The JavaScript value that a `Value` stands for, with its holes, stray keys and shared rows. */
export function decode(value: Value): unknown {
  return read(value, bareList());
}

const isTagged = (value: Value): value is Tagged => typeof value === "object" && value !== null && hasOwn(value, "$");

function read(value: Value, seen: object[]): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (isArray(value)) return readArray(value, seen);
  if (!isTagged(value)) return readEntries(remember({}, seen), value, seen);
  switch (value.$) {
    case "undefined":
    case "hole":
      return undefined;
    case "number":
      return toNumber(value.text);
    case "bigint":
      return toBigInt(value.text);
    case "array":
      return readEntries(readArray(value.items, seen), value.extra, seen);
    case "object":
      return readEntries(remember({}, seen), value.entries, seen);
    case "set": {
      const set = remember(new NativeSet(), seen);
      for (let i = 0; i < value.items.length; i++) setAdd(set, read(value.items[i], seen));
      return set;
    }
    case "map": {
      const { items } = value;
      const map = remember(new NativeMap(), seen);
      for (let i = 0; i < items.length; i += 2) mapSet(map, read(items[i], seen), read(items[i + 1], seen));
      return map;
    }
    case "same":
      return seen[value.index];
    case "other":
      return toSymbol(value.text);
  }
}

function remember<T extends object>(container: T, seen: object[]): T {
  return (seen[seen.length] = container);
}

function readArray(items: Value[], seen: object[]): unknown[] {
  const array = remember<unknown[]>([], seen);
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (!isTagged(item) || item.$ !== "hole") array[i] = read(item, seen);
  }
  array.length = items.length;
  return array;
}

function readEntries(target: object, entries: Record<string, Value>, seen: object[]): object {
  const names = keys(entries);
  for (let i = 0; i < names.length; i++) put(target, names[i], read(entries[names[i]], seen));
  return target;
}
