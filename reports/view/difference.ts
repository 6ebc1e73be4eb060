// Puts into words how two decoded values differ, so that no one has to spot it.
import { isContainer, isName, kindOf, show, strayKeys } from "./show.ts";
import { count, list, ordinal } from "../wording.ts";

const LONGEST_QUOTED = 60;
const MOST_LISTED = 6;

export interface Leeway {
  tolerance?: number;
  /** The outermost lists are sets. */
  anyOrder?: boolean;
}

/** A sentence on the first place where they differ, or nothing if they are alike. `path` is the value's name. */
export function difference(actual: unknown, expected: unknown, path: string, leeway: Leeway = {}): string | undefined {
  if (kindOf(actual) !== kindOf(expected)) {
    return `${path} is ${withKind(actual)}, but should be ${withKind(expected)}.`;
  }
  if (Array.isArray(actual) && Array.isArray(expected)) {
    return (leeway.anyOrder ? betweenSets : betweenArrays)(actual, expected, path, { tolerance: leeway.tolerance });
  }
  if (actual instanceof Set || actual instanceof Map) {
    return betweenSets([...actual], [...(expected as Iterable<unknown>)], path, { tolerance: leeway.tolerance });
  }
  if (isContainer(actual) && isContainer(expected)) return betweenObjects(actual, expected, path, leeway);
  if (isClose(actual, expected, leeway.tolerance)) return undefined;
  const detail = typeof actual === "string" ? `: ${betweenTexts(actual, expected as string)}` : "";
  return `${path} is ${quote(actual)}, but should be ${quote(expected)}${detail}.`;
}

/** A sentence on two items of a list that are one array, which no drawing or listing shows. */
export function sharedRows(value: unknown, path: string): string | undefined {
  if (!Array.isArray(value)) return undefined;
  const firstSeen = new Map<unknown, number>();
  for (const [index, row] of value.entries()) {
    if (firstSeen.has(row)) {
      return `${path}[${firstSeen.get(row)}] and ${path}[${index}] are the same array, so changing one changes both.`;
    }
    if (Array.isArray(row)) firstSeen.set(row, index);
  }
  return undefined;
}

/** How two different texts differ, as a clause. */
export function betweenTexts(actual: string, expected: string): string {
  if (actual.toLowerCase() === expected.toLowerCase()) return "the capital letters differ";
  const [yours, right] = [[...actual], [...expected]];
  const at = right.findIndex((character, index) => character !== yours[index]);
  if (at === -1) return `yours has ${characters(yours.slice(right.length))} too many at the end`;
  if (at === yours.length) return `yours lacks ${characters(right.slice(at))} at the end`;
  return `the ${ordinal(at + 1)} character is ${characters([yours[at]])} in yours, not ${characters([right[at]])}`;
}

function betweenArrays(actual: unknown[], expected: unknown[], path: string, leeway: Leeway): string | undefined {
  const stray = strayKeys(actual).find((key) => !Object.hasOwn(expected, key));
  if (stray !== undefined) return `Something was written to ${step(path, stray)}, which is outside the array.`;
  if (actual.length !== expected.length) {
    const noun = Array.isArray(expected[0]) ? "row" : "item";
    return `${path} has ${count(actual.length, noun)}, but should have ${expected.length}.`;
  }
  for (const [index, item] of expected.entries()) {
    const place = `${path}[${index}]`;
    if (index in actual && !(index in expected)) return `${place} should be left empty.`;
    if (index in expected && !(index in actual)) return `${place} was never filled in. It should be ${quote(item)}.`;
    const found = difference(actual[index], item, place, leeway);
    if (found) return found;
  }
  return undefined;
}

function betweenSets(actual: unknown[], expected: unknown[], path: string, leeway: Leeway): string | undefined {
  const alike = (yours: unknown, right: unknown): boolean => !difference(yours, right, path, leeway);
  // Spreading turns a hole into undefined, where filter and some would skip it.
  const missing = [...expected].filter((right) => ![...actual].some((yours) => alike(yours, right)));
  const extra = [...actual].filter((yours) => ![...expected].some((right) => alike(yours, right)));
  const faults = [];
  if (missing.length > 0) faults.push(`lacks ${some(missing)}`);
  if (extra.length > 0) faults.push(`should not hold ${some(extra)}`);
  return faults.length > 0 ? `${path} ${faults.join(", and ")}.` : undefined;
}

type Fields = Record<string, unknown>;

function betweenObjects(actual: Fields, expected: Fields, path: string, leeway: Leeway): string | undefined {
  for (const [key, item] of Object.entries(expected)) {
    if (!Object.hasOwn(actual, key)) return `${path} has no property ${quote(key)}.`;
    const found = difference(actual[key], item, step(path, key), leeway);
    if (found) return found;
  }
  const extra = Object.keys(actual).find((key) => !Object.hasOwn(expected, key));
  return extra === undefined ? undefined : `${path} should not have the property ${quote(extra)}.`;
}

function isClose(actual: unknown, expected: unknown, tolerance: number = 0): boolean {
  if (actual === expected || Object.is(actual, expected)) return true;
  return typeof actual === "number" && Math.abs(actual - (expected as number)) <= tolerance;
}

function step(path: string, key: string): string {
  if (isName(key) && key !== "undefined" && key !== "NaN") return `${path}.${key}`;
  return `${path}[${String(Number(key)) === key || key === "undefined" ? key : quote(key)}]`;
}

function quote(value: unknown): string {
  return show(value, LONGEST_QUOTED);
}

function withKind(value: unknown): string {
  const isPlain = ["string", "number", "boolean", "bigint"].includes(typeof value);
  return isPlain ? `the ${typeof value} ${quote(value)}` : kindOf(value);
}

function some(values: unknown[]): string {
  const shown = [...new Set(values.map(quote))];
  const rest = shown.length - MOST_LISTED;
  return list(rest > 0 ? [...shown.slice(0, MOST_LISTED), `${rest} more`] : shown);
}

function characters(run: string[]): string {
  if (run.every((character) => character === " ")) return run.length === 1 ? "a space" : `${run.length} spaces`;
  // Letters of other alphabets can look just like ours.
  const code = run[0].codePointAt(0)!;
  const number = run.length === 1 && code > 126 ? ` (U+${code.toString(16).toUpperCase().padStart(4, "0")})` : "";
  return quote(run.join("")) + number;
}
