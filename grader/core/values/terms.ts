// A value from assignment.yaml, or from code in another language, is put into a language's own terms before it is used.
import { encode } from "./encode.ts";
import { rewrite, tagOf } from "./tags.ts";
import type { Value } from "./value.ts";

export interface Terms {
  /** What a function gives that returns nothing. */
  nothing: Value;
  /** It tells 2.0 from 2, and has whole numbers of any size and keys of any type. */
  exact: boolean;
  /** The nearest value that the language has. */
  adopt(value: Value): Value;
  /** The same, as it is expected of a student's code. */
  asAnswer(value: Value): Value;
}

export const JAVASCRIPT_TERMS: Terms = {
  nothing: { $: "undefined" },
  exact: false,
  adopt: plain,
  asAnswer: plain,
};

export const PYTHON_TERMS: Terms = {
  nothing: null,
  exact: true,
  adopt: (value) => rewrite(value, (each, isKey) => (isKey ? hashable(forPython(each)) : forPython(each))),
  asAnswer: (value) => rewrite(PYTHON_TERMS.adopt(value), byNames),
};

/** With arrays for its tuples and numbers for its floats. */
export function plain(value: Value): Value {
  return rewrite(value, (each) => {
    const tagged = tagOf(each);
    if (tagged?.$ === "float") return encode(Number(tagged.text));
    return tagged?.$ === "tuple" || tagged?.$ === "list" ? tagged.items : each;
  });
}

/** An answer that code gave, made to accept all that it would if it were written in YAML with no tag. */
export function lenient(value: Value): Value {
  return rewrite(value, (each, isKey) => {
    const tagged = tagOf(each);
    return tagged?.$ === "tuple" && !isKey ? tagged.items : each;
  });
}

function forPython(value: Value): Value {
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) return encode(BigInt(value as number));
  const tagged = tagOf(value);
  switch (tagged?.$) {
    case "undefined":
    case "hole":
      return null;
    case "array":
      return tagged.items;
    case "bigint":
      return Number.isSafeInteger(Number(tagged.text)) ? Number(tagged.text) : value;
    case "number":
      // JavaScript makes -0 of whole numbers, as in 0 * -1.
      return tagged.text === "-0" ? 0 : value;
    default:
      return value;
  }
}

/** A list cannot be in a set, or be a key. */
function hashable(value: Value): Value {
  const tagged = tagOf(value);
  const items = tagged?.$ === "list" ? tagged.items : value;
  return Array.isArray(items) ? { $: "tuple", items } : value;
}

/** Python's runtime gives a dict whose keys are all strings as an object. */
function byNames(value: Value): Value {
  const tagged = tagOf(value);
  if (tagged?.$ !== "map") return value;
  const pairs = tagged.items.flatMap((key, at) => (at % 2 === 0 ? [[key, tagged.items[at + 1]]] : []));
  if (!pairs.every(([key]) => typeof key === "string")) return value;
  const entries = Object.fromEntries(pairs);
  return "$" in entries ? { $: "object", entries } : entries;
}
