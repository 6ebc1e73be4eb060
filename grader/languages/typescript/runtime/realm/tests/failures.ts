// What becomes of a failed assertion.
import { hasAsymmetric } from "@vitest/expect";
import { AssertionError } from "chai";
import { encodeText } from "../../../../../core/values/encode.ts";
import type { TestEnd } from "./protocol.ts";
import { state } from "./state.ts";

type Assert = (this: unknown, ...args: never[]) => unknown;

const MOST_TEXT = 2000;
const MOST_VALUE_TEXT = 100_000;
/** The assertions that ask for one value to equal another. */
const EQUALITY = /^(toBe|to(Strict)?Equal|toMatchObject|(deep)?([sS]trict)?[eE]qual)$/;

/** The errors of failed assertions, each with whether its two values should have been equal. */
const failed = new WeakMap<object, boolean>();

export function failure(message: string): Error {
  const error = new AssertionError(message);
  failed.set(error, false);
  return error;
}

/** An assertion whose failure counts even if it is in a callback, and the code under test catches it. */
export function watched<F extends Assert>(name: string, assert: F, isNegated?: (self: unknown) => boolean): F {
  return function (this: unknown, ...args: never[]) {
    try {
      return assert.apply(this, args);
    } catch (error) {
      if (!isAssertion(error)) throw error;
      const compares = EQUALITY.test(name === "assert" ? String(Object(error).operator) : name);
      failed.set(error, compares && !isNegated?.(this));
      if (new Error().stack!.includes("(student:")) state.running.errors.push(error);
      throw error;
    }
  } as F;
}

/** A matcher from `expect.extend` throws a class of its own, which Vitest marks. */
function isAssertion(error: unknown): error is Error {
  if (typeof error !== "object" || error === null) return false;
  return (error as Error).name === "AssertionError" || Object.hasOwn(error, "__vitest_error_context__");
}

export function verdictOn(error: unknown): TestEnd {
  const clipped = (text: unknown): string => String(text).slice(0, MOST_TEXT);
  try {
    const stack = String(Object(error).stack ?? "").slice(0, MOST_VALUE_TEXT);
    // One that the code under test made itself, as with node:assert, is an error like any other.
    const isTheTests = failed.has(error as object) || /^ {4}at .*\((tests|student):/m.exec(stack)?.[1] !== "student";
    if (isAssertion(error) && isTheTests) {
      return { kind: "assertion", message: clipped(error.message), stack, ...(failed.get(error) && valuesOf(error)) };
    }
    const text = error instanceof Error || typeof error === "string" ? error : encodeText(error);
    return { kind: "threw", error: clipped(text), stack };
  } catch {
    return { kind: "threw", error: "a value that cannot be shown", stack: "" };
  }
}

/** Nothing, where the two would not show what is wrong. The message then does. */
function valuesOf(error: object): { actual: string; expected: string } | undefined {
  const values = error as { actual: unknown; expected: unknown };
  if (hasAsymmetric(values.expected) || values.expected instanceof Error) return undefined;
  const [actual, expected] = [encodeText(values.actual), encodeText(values.expected)];
  return actual === expected || actual.length + expected.length > MOST_VALUE_TEXT ? undefined : { actual, expected };
}
