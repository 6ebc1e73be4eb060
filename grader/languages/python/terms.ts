import { encode } from "../../core/values/encode.ts";
import { rewrite, tagOf } from "../../core/values/tags.ts";
import type { Terms } from "../../core/values/terms.ts";
import type { Value } from "../../core/values/value.ts";

/** As the runtime calls these, which it cannot look into. */
const LAZY = /^an? (generator|range|map|filter|zip|enumerate|reversed|\w+iterator|chain|islice|(take|drop)while)$/;

export const terms: Terms = {
  nothing: null,
  exact: true,
  adopt: (value) => rewrite(value, (each, isKey) => (isKey ? hashable(forPython(each)) : forPython(each))),
  asAnswer: (value) => rewrite(terms.adopt(value), byNames),
  listing(answer) {
    const tagged = tagOf(answer);
    if (tagged?.$ !== "other") return undefined;
    if (tagged.text === "an async_generator") return (code) => `[item async for item in ${code}]`;
    if (!LAZY.test(tagged.text)) return undefined;
    return (code, taken) => (taken.includes("list") ? `[*${code}]` : `list(${code})`);
  },
};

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
