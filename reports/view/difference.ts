// Puts into words how two revived values differ, so that no one has to spot it.
import { isContainer, strayKeys } from "../../grader/core/values/value.ts";
import { equal } from "../../grader/core/values/equal.ts";
import { ExactList, Tuple } from "../../grader/core/values/revive.ts";
import type { Notation } from "../../grader/core/ports.ts";
import { count, listFirst, ordinal } from "../wording.ts";

const LONGEST_QUOTED = 60;
const MOST_LISTED = 6;

export interface Comparison {
  notation: Notation;
  /** The code that stands for the value. */
  path: string;
  /** What a sentence on the whole value calls it, if not `path`. */
  subject?: string;
  tolerance?: number;
  /** The outermost lists are sets. */
  anyOrder?: boolean;
}

/** A sentence on the first place where they differ, or nothing if they are alike. */
export function difference(actual: unknown, expected: unknown, how: Comparison): string | undefined {
  const { notation, path, subject = path } = how;
  if (notation.kindOf(actual) !== notation.kindOf(expected)) {
    const [yours, right] = [actual, expected].map((value) => notation.withKind(value, LONGEST_QUOTED));
    return `${subject} is ${yours}, but should be ${right}.`;
  }
  if (Array.isArray(actual) && Array.isArray(expected)) {
    return (how.anyOrder ? betweenSets : betweenArrays)(actual, expected, how);
  }
  if (actual instanceof Set) return betweenSets([...actual], [...(expected as Set<unknown>)], how);
  if (actual instanceof Map || expected instanceof Map) return betweenMaps(asMap(actual), asMap(expected), how);
  if (isContainer(actual) && isContainer(expected)) return betweenObjects(actual, expected, how);
  if (equal(actual, expected, { tolerance: how.tolerance ?? 0, anyOrder: false })) return undefined;
  const detail = typeof actual === "string" ? `: ${betweenTexts(actual, expected as string, notation)}` : "";
  return `${subject} is ${quote(actual, notation)}, but should be ${quote(expected, notation)}${detail}.`;
}

/** Gives a right answer tuples where the student's has them and may, so that only what is wrong looks different. */
export function likeYours(expected: unknown, actual: unknown, seen: Set<unknown> = new Set()): unknown {
  if (!isContainer(expected) || !isContainer(actual) || seen.has(expected)) return expected;
  seen.add(expected);
  if (expected instanceof Map) {
    for (const [key, item] of expected) likeYours(item, actual instanceof Map && actual.get(key), seen);
  }
  // Where the order is free, any of the student's items shows the form that they chose.
  for (const [key, item] of Object.entries(expected)) likeYours(item, actual[key] ?? actual[0], seen);
  const mayBeTuple = Array.isArray(expected) && !(expected instanceof ExactList);
  return mayBeTuple && actual instanceof Tuple ? Object.setPrototypeOf(expected, Tuple.prototype) : expected;
}

/** A sentence on two items of a list that are one array, which no drawing or listing shows. */
export function sharedRows(value: unknown, { path, notation }: Comparison): string | undefined {
  if (!Array.isArray(value)) return undefined;
  const firstSeen = new Map<unknown, number>();
  for (const [index, row] of value.entries()) {
    if (firstSeen.has(row)) {
      return `${path}[${firstSeen.get(row)}] and ${path}[${index}] are the same ${notation.words.array}, so changing one changes both.`;
    }
    if (Array.isArray(row)) firstSeen.set(row, index);
  }
  return undefined;
}

/** How two different texts differ, as a clause. */
export function betweenTexts(actual: string, expected: string, notation: Notation): string {
  if (actual.toLowerCase() === expected.toLowerCase()) return "the capital letters differ";
  const spelt = (run: string[]): string => characters(run, notation);
  const [yours, right] = [[...actual], [...expected]];
  const at = right.findIndex((character, index) => character !== yours[index]);
  if (at === -1) return `yours has ${spelt(yours.slice(right.length))} too many at the end`;
  if (at === yours.length) return `yours lacks ${spelt(right.slice(at))} at the end`;
  return `the ${ordinal(at + 1)} character is ${spelt([yours[at]])} in yours, not ${spelt([right[at]])}`;
}

function betweenArrays(actual: unknown[], expected: unknown[], how: Comparison): string | undefined {
  const { notation, path, subject = path, tolerance } = how;
  const stray = strayKeys(actual).find((key) => !Object.hasOwn(expected, key));
  if (stray !== undefined) {
    return `Something was written to ${notation.member(path, stray, LONGEST_QUOTED)}, which is outside the ${notation.words.array}.`;
  }
  if (actual.length !== expected.length) {
    const noun = Array.isArray(expected[0]) ? "row" : "item";
    return `${subject} has ${count(actual.length, noun)}, but should have ${expected.length}.`;
  }
  for (const [index, item] of expected.entries()) {
    const at = `${path}[${index}]`;
    if (index in actual && !(index in expected)) return `${at} should be left empty.`;
    if (index in expected && !(index in actual))
      return `${at} was never filled in. It should be ${quote(item, notation)}.`;
    const found = difference(actual[index], item, { notation, path: at, tolerance });
    if (found) return found;
  }
  return undefined;
}

function betweenSets(actual: unknown[], expected: unknown[], how: Comparison): string | undefined {
  const { notation, path, subject = path, tolerance = 0 } = how;
  const alike = (yours: unknown, right: unknown): boolean => equal(yours, right, { tolerance, anyOrder: false });
  const some = (values: unknown[]): string =>
    listFirst(MOST_LISTED, [...new Set(values.map((v) => quote(v, notation)))]);
  // Spreading turns a hole into undefined, where filter and some would skip it.
  const missing = [...expected].filter((right) => ![...actual].some((yours) => alike(yours, right)));
  const extra = [...actual].filter((yours) => ![...expected].some((right) => alike(yours, right)));
  const faults = [];
  if (missing.length > 0) faults.push(`lacks ${some(missing)}`);
  if (extra.length > 0) faults.push(`should not hold ${some(extra)}`);
  return faults.length > 0 ? `${subject} ${faults.join(", and ")}.` : undefined;
}

/** In Python, a dict is an object if its keys are all strings, and a map if not. */
const asMap = (value: unknown): Map<unknown, unknown> =>
  value instanceof Map ? value : new Map(Object.entries(value!));

function betweenMaps(
  actual: Map<unknown, unknown>,
  expected: Map<unknown, unknown>,
  how: Comparison,
): string | undefined {
  const { notation, path, subject = path, tolerance = 0, anyOrder = false } = how;
  const isKey = (yours: unknown, right: unknown): boolean => equal(yours, right, { tolerance, anyOrder: false });
  for (const [key, item] of expected) {
    const yours = [...actual].find(([other]) => isKey(other, key));
    if (!yours) return `${subject} has no key ${quote(key, notation)}.`;
    if (equal(yours[1], item, { tolerance, anyOrder })) continue;
    const [shown, has, due] = [yours[0], yours[1], item].map((each) => quote(each, notation));
    return `${subject} has ${has} for the key ${shown}, but should have ${due}.`;
  }
  const extra = [...actual.keys()].filter((key) => ![...expected.keys()].some((right) => isKey(key, right)));
  return extra.length > 0 ? `${subject} should not have the key ${quote(extra[0], notation)}.` : undefined;
}

type Fields = Record<string, unknown>;

function betweenObjects(actual: Fields, expected: Fields, how: Comparison): string | undefined {
  const { notation, path, subject = path } = how;
  const property = (key: string): string => `${notation.words.property} ${quote(key, notation)}`;
  for (const [key, item] of Object.entries(expected)) {
    if (!Object.hasOwn(actual, key)) return `${subject} has no ${property(key)}.`;
    const at = notation.member(path, key, LONGEST_QUOTED);
    const found = difference(actual[key], item, { ...how, path: at, subject: at });
    if (found) return found;
  }
  const extra = Object.keys(actual).find((key) => !Object.hasOwn(expected, key));
  return extra === undefined ? undefined : `${subject} should not have the ${property(extra)}.`;
}

function quote(value: unknown, notation: Notation): string {
  return notation.show(value, LONGEST_QUOTED);
}

function characters(run: string[], notation: Notation): string {
  if (run.every((character) => character === " ")) return run.length === 1 ? "a space" : `${run.length} spaces`;
  // Letters of other alphabets can look just like ours.
  const code = run[0].codePointAt(0)!;
  const number = run.length === 1 && code > 126 ? ` (U+${code.toString(16).toUpperCase().padStart(4, "0")})` : "";
  return quote(run.join(""), notation) + number;
}
