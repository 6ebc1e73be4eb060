export interface Leeway {
  tolerance: number;
  /** The outermost lists are sets. */
  anyOrder: boolean;
}

/** What `String.match` leaves on its array, which nobody means as part of an answer. */
const MATCH_KEYS = ["index", "input", "groups", "indices"];

/** Whether two decoded values are the same answer. The order of keys, sharing and the sign of zero do not matter. */
export function equal(actual: unknown, expected: unknown, leeway: Leeway): boolean {
  if (actual === expected) return true;
  if (typeof actual === "number" && typeof expected === "number") {
    return Object.is(actual, expected) || Math.abs(actual - expected) <= leeway.tolerance;
  }
  if (!isObject(actual) || !isObject(expected)) return false;
  if (Object.getPrototypeOf(actual) !== Object.getPrototypeOf(expected)) return false;

  const inOrder = { ...leeway, anyOrder: false };
  if (expected instanceof Set || expected instanceof Map || (leeway.anyOrder && Array.isArray(expected))) {
    const [ours, theirs] = [[...(actual as Iterable<unknown>)], [...expected]];
    return (
      ours.every((item) => theirs.some((other) => equal(item, other, inOrder))) &&
      theirs.every((other) => ours.some((item) => equal(item, other, inOrder)))
    );
  }
  if (Array.isArray(expected) && (actual as unknown[]).length !== expected.length) return false;
  const keys = keysOf(expected);
  return (
    keys.length === keysOf(actual).length &&
    keys.every(
      (key) => Object.hasOwn(actual, key) && equal(Reflect.get(actual, key), Reflect.get(expected, key), leeway),
    )
  );
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function keysOf(value: object): string[] {
  const keys = Object.keys(value);
  return Array.isArray(value) && "input" in value ? keys.filter((key) => !MATCH_KEYS.includes(key)) : keys;
}
