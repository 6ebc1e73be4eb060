const isObject = (value: unknown): value is Record<PropertyKey, unknown> => typeof value === "object" && value !== null;
const tagOf = (value: unknown): string => Object.prototype.toString.call(value);

export const isLooselyEqual = (a: unknown, b: unknown): boolean => a == b || Object.is(a, b);

/** By the rules of Node's `deepStrictEqual`, or of its `deepEqual`. `open` has the pairs that are being compared. */
export function isDeepEqual(a: unknown, b: unknown, strict: boolean, open: [object, object][] = []): boolean {
  if (!isObject(a) || !isObject(b))
    return strict ? Object.is(a, b) : !isObject(a) && !isObject(b) && isLooselyEqual(a, b);
  if (a === b || open.some((pair) => pair[0] === a && pair[1] === b)) return true;
  if (tagOf(a) !== tagOf(b) || (strict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b))) return false;
  const within: typeof open = [...open, [a, b]];
  const same = (x: unknown, y: unknown): boolean => isDeepEqual(x, y, strict, within);
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && same(a[key], b[key])) &&
    (a instanceof Map || a instanceof Set
      ? sameItems([...a], [...(b as never)], same)
      : Object.is(coreOf(a), coreOf(b)))
  );
}

/** What a built-in kind of object holds besides its keys. */
function coreOf(value: object): unknown {
  if (Array.isArray(value)) return value.length;
  if (value instanceof RegExp || value instanceof Error) return String(value);
  return [Date, Number, String, Boolean].some((Kind) => value instanceof Kind) ? value.valueOf() : undefined;
}

function sameItems(items: unknown[], others: unknown[], same: (a: unknown, b: unknown) => boolean): boolean {
  const take = (item: unknown): boolean => {
    const index = others.findIndex((other) => same(item, other));
    return index >= 0 && others.splice(index, 1).length > 0;
  };
  return items.length === others.length && items.every(take);
}
