// This also runs in the sandbox, so it keeps to the rule in originals.ts.
import { inherits, isArray, keys, mapEach, mapGet, mapSet, NativeMap, quote, setEach } from "./originals.ts";
import type { Value } from "./value.ts";

const [MAP, SET, PROMISE] = [Map.prototype, Set.prototype, Promise.prototype];

interface Seen {
  indexes: Map<object, number>;
  count: number;
}

/** The JSON text of the `Value` that stands for this value. */
export function encodeText(value: unknown): string {
  return write(value, { indexes: new NativeMap(), count: 0 });
}

function write(value: unknown, seen: Seen): string {
  switch (typeof value) {
    case "string":
      return quote(value);
    case "number":
      if (value === 0 && 1 / value < 0) return '{"$":"number","text":"-0"}';
      return value - value === 0 ? "" + value : '{"$":"number","text":"' + value + '"}';
    case "boolean":
      return value ? "true" : "false";
    case "undefined":
      return '{"$":"undefined"}';
    case "object":
      return value === null ? "null" : writeContainer(value, seen);
    case "bigint":
      return '{"$":"bigint","text":"' + value + '"}';
    default:
      return '{"$":"other","text":"a ' + typeof value + '"}';
  }
}

function writeContainer(value: object, seen: Seen): string {
  const index = mapGet(seen.indexes, value);
  if (index !== undefined) return '{"$":"same","index":' + index + "}";
  const array = isArray(value);
  if (!array && inherits(PROMISE, value)) return '{"$":"other","text":"a promise"}';
  mapSet(seen.indexes, value, seen.count++);
  if (array) return writeArray(value, seen);

  let items = "";
  const add = (item: unknown): void => void (items += (items && ",") + write(item, seen));
  if (inherits(SET, value)) {
    setEach(value, add);
    return '{"$":"set","items":[' + items + "]}";
  }
  if (inherits(MAP, value)) {
    mapEach(value, (item, key) => {
      add(key);
      add(item);
    });
    return '{"$":"map","items":[' + items + "]}";
  }
  const entries = writeEntries(value, keys(value), 0, seen);
  return "$" in value ? '{"$":"object","entries":' + entries + "}" : entries;
}

function writeArray(array: unknown[], seen: Seen): string {
  let items = "[";
  let present = 0;
  for (let i = 0, length = array.length; i < length; i++) {
    const item = array[i];
    if (i > 0) items += ",";
    if (item === undefined && !(i in array)) {
      items += '{"$":"hole"}';
    } else {
      items += write(item, seen);
      present++;
    }
  }
  const names = keys(array); // The indexes come first.
  if (names.length <= present) return items + "]";
  return '{"$":"array","items":' + items + '],"extra":' + writeEntries(array, names, present, seen) + "}";
}

function writeEntries(object: object, names: string[], start: number, seen: Seen): string {
  let text = "{";
  for (let i = start; i < names.length; i++) {
    text += (i > start ? "," : "") + quote(names[i]) + ":" + write((object as Record<string, unknown>)[names[i]], seen);
  }
  return text + "}";
}

export function encode(value: unknown): Value {
  return JSON.parse(encodeText(value));
}
