import type { Tagged, Value } from "./value.ts";

/** The JavaScript value that a `Value` stands for, with its holes, stray keys and shared rows. */
export function decode(value: Value): unknown {
  return read(value, []);
}

function read(value: Value, seen: object[]): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return readArray(value, seen);
  if (!("$" in value)) return readEntries(remember({}, seen), value, seen);
  const tagged = value as Tagged;
  switch (tagged.$) {
    case "undefined":
    case "hole":
      return undefined;
    case "number":
      return Number(tagged.text);
    case "bigint":
      return BigInt(tagged.text);
    case "array":
      return readEntries(readArray(tagged.items, seen), tagged.extra, seen);
    case "object":
      return readEntries(remember({}, seen), tagged.entries, seen);
    case "set":
      return tagged.items.reduce((set, item) => set.add(read(item, seen)), remember(new Set(), seen));
    case "map": {
      const { items } = tagged;
      const map = remember(new Map(), seen);
      for (let i = 0; i < items.length; i += 2) map.set(read(items[i], seen), read(items[i + 1], seen));
      return map;
    }
    case "same":
      return seen[tagged.index];
    case "other":
      return Symbol(tagged.text);
  }
}

function remember<T extends object>(container: T, seen: object[]): T {
  seen.push(container);
  return container;
}

function readArray(items: Value[], seen: object[]): unknown[] {
  const array = remember<unknown[]>([], seen);
  for (let i = 0; i < items.length; i++) {
    if ((items[i] as Tagged | null)?.$ !== "hole") array[i] = read(items[i], seen);
  }
  array.length = items.length;
  return array;
}

function readEntries(target: object, entries: Record<string, Value>, seen: object[]): object {
  for (const [key, item] of Object.entries(entries)) {
    // Not an assignment, which would treat a key named __proto__ specially.
    const value = read(item, seen);
    Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
  }
  return target;
}
