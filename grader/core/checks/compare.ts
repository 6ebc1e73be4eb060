import type { Execution } from "../model/execution.ts";
import { revive } from "../values/revive.ts";
import type { Mismatch } from "../model/result.ts";
import type { Case, Check } from "../model/suite.ts";
import type { Value } from "../values/value.ts";
import { equal } from "../values/equal.ts";

export type Observed = Pick<Execution, "returned" | "after" | "crash" | "printed">;

const ACCEPTED_SHOWN = 6;
/** An answer this many characters longer than the right one is not kept for the report. */
const MOST_EXCESS = 20_000;

/** How a run differs from what its case expects, if it does. A judge's part is in judge.ts. */
export function compare(
  check: Pick<Check, "tolerance" | "anyOrder" | "only">,
  { given, expect }: Case,
  seen: Observed,
): Mismatch | undefined {
  const { crash, returned = null } = seen;
  if (expect.throws !== undefined) {
    if (!crash) return { kind: "throws", expected: expect.throws, actual: showable(returned) };
    if (crash.kind !== "threw") return crash;
    if (!isError(crash, expect.throws)) return { kind: "throws", expected: expect.throws, error: crash.error };
  } else if (crash) {
    return crash;
  }

  const { tolerance, anyOrder } = check;
  const same = (actual: Value, expected: Value): boolean =>
    JSON.stringify(actual) === JSON.stringify(expected) ||
    equal(revive(actual), revive(expected), { tolerance, anyOrder, sameTypes: check.only === "unchanged" });

  if (expect.returns && !expect.returns.some((answer) => same(returned, answer))) {
    const accepted = expect.returns.slice(0, ACCEPTED_SHOWN);
    const actual = showable(returned, accepted[0]);
    return { kind: "returns", actual, accepted, acceptedCount: expect.returns.length, anyOrder, tolerance };
  }
  for (const [argument, expected] of Object.entries(expect.after ?? {})) {
    const actual = seen.after?.[Object.keys(given).indexOf(argument)] ?? null;
    if (!same(actual, expected)) return { kind: "after", argument, actual: showable(actual, expected), expected };
  }
  if (typeof expect.prints === "string" && tidy(seen.printed) !== tidy(expect.prints)) {
    return { kind: "prints", actual: tidy(seen.printed), expected: tidy(expect.prints) };
  }
  return undefined;
}

/** Whether an error is the one that a case asks for, by its class or its words. Letter case is not what that is about. */
export function isError({ error, classes }: { error: string; classes?: string[] }, wanted: string): boolean {
  // A misspelt name raises an error whose message has that name in it.
  if (classes && namesErrorClass(wanted)) return classes.includes(wanted);
  const spellings = [error, ...(classes ?? []).map((name) => error.replace(/^[^:]*/, () => name))];
  return spellings.some((each) => each.toLowerCase().includes(wanted.toLowerCase()));
}

export const namesErrorClass = (text: string): boolean =>
  /^([A-Z]\w*(Error|Exception)|SystemExit|StopIteration)$/.test(text);

export function showable(actual: Value, expected: Value = null): Value {
  const excess = JSON.stringify(actual).length - JSON.stringify(expected).length;
  return excess > MOST_EXCESS ? { $: "other", text: "a value too large to show" } : actual;
}

/** Nobody can see spaces at the end of a line, or empty lines at the end. */
function tidy(printed: string): string {
  return printed
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();
}
