import { ExactList, Tuple } from "./revive.ts";
import { isContainer } from "./value.ts";

export interface Leeway {
  tolerance: number;
  /** The outermost lists are sets. */
  anyOrder: boolean;
  /** Where a plain list is expected, a tuple will not do. */
  sameTypes?: boolean;
}

/** What `String.match` leaves on its array, which nobody means as part of an answer. */
const MATCH_KEYS = ["index", "input", "groups", "indices"];

/** Whether two revived values are the same answer. The order of keys, sharing and the sign of zero do not matter. */
export function equal(actual: unknown, expected: unknown, leeway: Leeway): boolean {
  if (actual === expected) return true;
  if (actual instanceof Number || expected instanceof Number) return equalsFloat(actual, expected, leeway);
  if (typeof actual === "number" && typeof expected === "number") {
    return Object.is(actual, expected) || Math.abs(actual - expected) <= leeway.tolerance;
  }
  if (!isContainer(actual) || !isContainer(expected) || !hasType(actual, expected, leeway)) return false;

  const inOrder = { ...leeway, anyOrder: false };
  if (expected instanceof Set || expected instanceof Map || (leeway.anyOrder && Array.isArray(expected))) {
    const [ours, theirs] = [actual, expected].map((items) => [...(items as unknown as Iterable<unknown[]>)]);
    // A map's values have the leeway that an object's have.
    const same = (item: unknown[], other: unknown[]): boolean =>
      expected instanceof Map
        ? equal(item[0], other[0], inOrder) && equal(item[1], other[1], leeway)
        : equal(item, other, inOrder);
    return (
      ours.every((item) => theirs.some((other) => same(item, other))) &&
      theirs.every((other) => ours.some((item) => same(item, other)))
    );
  }
  if (Array.isArray(expected) && actual.length !== expected.length) return false;
  const keys = keysOf(expected);
  return (
    keys.length === keysOf(actual).length &&
    keys.every(
      (key) => Object.hasOwn(actual, key) && equal(Reflect.get(actual, key), Reflect.get(expected, key), leeway),
    )
  );
}

/** Whether a container is of the type that is expected. */
export function hasType(actual: object, expected: object, { sameTypes }: Partial<Leeway> = {}): boolean {
  if (!Array.isArray(actual) || !Array.isArray(expected)) {
    return Object.getPrototypeOf(actual) === Object.getPrototypeOf(expected);
  }
  if (expected instanceof Tuple) return actual instanceof Tuple;
  return !(actual instanceof Tuple && (sameTypes || expected instanceof ExactList));
}

/** One of the two is a whole float. As in Python, it equals a whole number of any size that has its very value. */
function equalsFloat(actual: unknown, expected: unknown, leeway: Leeway): boolean {
  const both = [actual, expected].map((each) => (each instanceof Number ? Number(each) : each));
  if (!both.every((each) => typeof each === "number" || typeof each === "bigint")) return false;
  const [yours, right] = both;
  // As floats, two large whole numbers that are far apart could be one.
  const areWhole = both.every((each) => typeof each === "bigint" || Number.isInteger(each));
  const gap = areWhole ? Number(BigInt(yours) - BigInt(right)) : Number(yours) - Number(right);
  return Math.abs(gap) <= leeway.tolerance;
}

function keysOf(value: object): string[] {
  const keys = Object.keys(value);
  return Array.isArray(value) && "input" in value ? keys.filter((key) => !MATCH_KEYS.includes(key)) : keys;
}
