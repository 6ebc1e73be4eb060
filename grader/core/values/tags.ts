import { isContainer, type ExactTagged, type Tagged, type Value } from "./value.ts";

/** The value itself, if it is a tagged one. */
export function tagOf(value: Value): Tagged | ExactTagged | undefined {
  return isContainer(value) && Object.hasOwn(value, "$") ? (value as Tagged | ExactTagged) : undefined;
}

/** A copy in which `change` has replaced every value, innermost first. `isKey`: it is in a set or in a map's key. */
export function rewrite(value: Value, change: (value: Value, isKey: boolean) => Value, isKey: boolean = false): Value {
  if (!isContainer(value)) return change(value, isKey);
  const inner = (item: Value, key: boolean = false): Value => rewrite(item, change, isKey || key);
  const byName = (entries: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(entries).map(([name, item]) => [name, inner(item)]));
  if (Array.isArray(value))
    return change(
      Array.from(value, (item) => inner(item)),
      isKey,
    );
  const tagged = tagOf(value);
  if (!tagged) return change(byName(value), isKey);
  if (tagged.$ === "object") return change({ ...tagged, entries: byName(tagged.entries) }, isKey);
  if (!("items" in tagged)) return change(value, isKey);
  const items = tagged.items.map((item, at) => inner(item, tagged.$ === "set" || (tagged.$ === "map" && at % 2 === 0)));
  return change({ ...tagged, items }, isKey);
}
