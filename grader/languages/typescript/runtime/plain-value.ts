// Reads a value straight from QuickJS's memory, if it is only arrays of short strings, integers and booleans. Boards
// are, and encoding them inside the sandbox would take longer than most students' functions do.
import type { Value } from "../../../core/values/value.ts";
import { DENSE_ARRAY, OBJECT, SHAPE_PROPERTY_COUNT, STRING, TAG } from "./pinned-build.ts";

/** A wide string has the top bit of its length set, so it is too long as well. */
const LONGEST_STRING = 256;
const MOST_ARRAYS = 10_000;
const MOST_ITEMS = 1000;
const MOST_DEPTH = 8;

/** The `Value` for what stands at this address, or undefined if it takes the realm's encoder to tell. */
export function readPlainValue(words: Uint32Array, bytes: Uint8Array, address: number): Value | undefined {
  const seen = new Set<number>();

  function read(at: number, depth: number): Value | undefined {
    const content = words[at];
    switch (words[at + 1]) {
      case TAG.int:
        return content | 0;
      case TAG.boolean:
        return content !== 0;
      case TAG.null:
        return null;
      case TAG.undefined:
        return { $: "undefined" };
      case TAG.string:
        return readString(content / 4);
      case TAG.object:
        return depth < MOST_DEPTH ? readArray(content / 4, depth) : undefined;
      default:
        return undefined;
    }
  }

  function readString(string: number): string | undefined {
    const length = words[string + STRING.length];
    if (length > LONGEST_STRING) return undefined;
    let text = "";
    for (let i = 0; i < length; i++) text += String.fromCharCode(bytes[4 * (string + STRING.characters) + i]);
    return text;
  }

  function readArray(array: number, depth: number): Value[] | undefined {
    if ((words[array + OBJECT.kind] & DENSE_ARRAY.mask) !== DENSE_ARRAY.bits) return undefined;
    const count = words[array + OBJECT.count];
    const onlyHasLength = words[words[array + OBJECT.shape] / 4 + SHAPE_PROPERTY_COUNT] === 1;
    const length = words[words[array + OBJECT.properties] / 4];
    if (!onlyHasLength || length !== count || count > MOST_ITEMS || seen.has(array) || seen.size > MOST_ARRAYS)
      return undefined;
    seen.add(array);
    const items: Value[] = [];
    for (let i = 0; i < count; i++) {
      const item = read(words[array + OBJECT.items] / 4 + 2 * i, depth + 1);
      if (item === undefined) return undefined;
      items.push(item);
    }
    return items;
  }

  return read(address / 4, 0);
}
