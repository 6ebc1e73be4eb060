// decode.ts and encode.ts for the values of any language. Those two also run in TypeScript's sandbox, where any change
// moves the counts of steps, so what only Python has is read and written here.
import { decode } from "./decode.ts";
import { encode } from "./encode.ts";
import { isContainer, type Value } from "./value.ts";
import { tagOf } from "./tags.ts";

export class Tuple extends Array<unknown> {}
/** A list that is expected, where a tuple will not do. */
export class ExactList extends Array<unknown> {}

const hasExactTags = (value: Value): boolean => /"\$":"(tuple|list|float)"/.test(JSON.stringify(value));

/** The JavaScript value that a `Value` stands for. A whole float is a `Number` object. */
export function revive(value: Value): unknown {
  return hasExactTags(value) ? read(value, []) : decode(value);
}

/** The reverse of `revive`, for values that have no holes or stray keys. */
export function store(value: unknown): Value {
  return write(value, new Map());
}

/** What a list or an object holds, by index or name. Each stands alone, whatever it shared with the others. */
export function contentsOf(container: Value): Record<string, Value> {
  const each = hasExactTags(container) ? store : encode;
  return Object.fromEntries(Object.entries(revive(container)!).map(([key, item]) => [key, each(item)]));
}

function read(value: Value, seen: object[]): unknown {
  if (!isContainer(value)) return value;
  const start = <T extends object>(container: T): T => (seen.push(container), container);
  const fill = (list: unknown[], items: Value[]): unknown[] => {
    for (const item of items) list.push(read(item, seen));
    return list;
  };
  if (Array.isArray(value)) return fill(start([]), value);
  const tagged = tagOf(value) ?? { $: "object", entries: value };
  switch (tagged.$) {
    case "tuple":
    case "list":
      return fill(start(tagged.$ === "tuple" ? new Tuple() : new ExactList()), tagged.items);
    case "set": {
      const set = start(new Set());
      for (const item of fill([], tagged.items)) set.add(item);
      return set;
    }
    case "map": {
      const map = start(new Map());
      const items = fill([], tagged.items);
      for (let i = 0; i < items.length; i += 2) map.set(items[i], items[i + 1]);
      return map;
    }
    case "object": {
      const object = start({});
      const entries = Object.entries(tagged.entries).map(([key, item]) => [key, read(item, seen)]);
      // Not an assignment, which would run the setter of `__proto__`.
      return Object.defineProperties(object, Object.getOwnPropertyDescriptors(Object.fromEntries(entries)));
    }
    case "same":
      return seen[tagged.index];
    case "float":
      return Object(Number(tagged.text));
    default:
      return decode(value);
  }
}

function write(value: unknown, seen: Map<object, number>): Value {
  if (value instanceof Number) return { $: "float", text: floatText(Number(value)) };
  if (typeof value === "symbol") return { $: "other", text: value.description! };
  if (!isContainer(value)) return encode(value);
  if (seen.has(value)) return { $: "same", index: seen.get(value)! };
  seen.set(value, seen.size);
  const all = (items: Iterable<unknown>): Value[] => Array.from(items, (item) => write(item, seen));
  if (value instanceof Tuple) return { $: "tuple", items: all(value) };
  if (value instanceof ExactList) return { $: "list", items: all(value) };
  if (value instanceof Set) return { $: "set", items: all(value) };
  if (value instanceof Map) return { $: "map", items: all([...value].flat()) };
  if (Array.isArray(value)) return all(value);
  const entries = Object.fromEntries(Object.entries(value).map(([key, item]) => [key, write(item, seen)]));
  return "$" in value ? { $: "object", entries } : entries;
}

/** A whole float as Python reads it. */
export function floatText(whole: number): string {
  return (Object.is(whole, -0) ? "-0" : String(whole)).replace(/^-?\d+$/, "$&.0");
}
