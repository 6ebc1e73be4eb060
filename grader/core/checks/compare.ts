import type { Ignored } from "../model/dialogue.ts";
import { keyOfPath } from "../model/disk.ts";
import type { Execution } from "../model/execution.ts";
import { revive } from "../values/revive.ts";
import type { Mismatch } from "../model/result.ts";
import type { Case, Check } from "../model/suite.ts";
import type { Assertion } from "../model/test-file.ts";
import type { Value } from "../values/value.ts";
import { equal } from "../values/equal.ts";
import { keyOfLine, linesOf } from "./loosen.ts";
import { matchText, type TextMismatch, textOfLines } from "./match-text.ts";
import { isRead, type Line, plainReading, readingsOf } from "./readings.ts";

export type Observed = Pick<
  Execution,
  "returned" | "after" | "crash" | "printed" | "dialogue" | "files" | "exit" | "assertion"
>;

const ACCEPTED_SHOWN = 6;
/** An answer this many characters longer than the right one is not kept for the report. */
const MOST_EXCESS = 20_000;

/** How a run differs from what its case expects, if it does. A judge's part is in judge.ts. */
export function compare(
  check: Pick<Check, "tolerance" | "anyOrder" | "only" | "ignore">,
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
  if (seen.assertion) return showableAssertion(seen.assertion);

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
  return compareTexts(expect, seen, check.ignore ?? []) ?? compareExit(expect, seen);
}

function compareTexts(expect: Case["expect"], seen: Observed, ignore: Ignored[]): Mismatch | undefined {
  const prints = expect.prints !== undefined && matchText(printedReadings(seen, ignore), expect.prints, ignore);
  if (prints) return { kind: "prints", ...prints };
  const stderr = expect.stderr !== undefined && matchText([plainReading(stderrOf(seen))], expect.stderr, ignore);
  if (stderr) return { kind: "stderr", ...stderr };
  for (const [path, wanted] of Object.entries(expect.writes ?? {})) {
    const text = writtenTo(seen, path);
    const writes = matchText([plainReading(text ?? "")], wanted, ignore);
    if (text === undefined) return { kind: "writes", path, absent: true, actual: "", expected: "", ...writes };
    if (writes) return { kind: "writes", path, ...writes };
  }
  return undefined;
}

function compareExit({ exit: expected }: Case["expect"], { exit: actual = 0 }: Observed): Mismatch | undefined {
  if (expected === undefined || (expected === "failure" ? actual !== 0 : actual === expected)) return undefined;
  return { kind: "exit", actual, expected };
}

function printedReadings({ printed, dialogue }: Pick<Observed, "printed" | "dialogue">, ignore: Ignored[]): Line[][] {
  const asks = dialogue?.some((turn) => isRead(turn) || turn.kind === "prompt");
  return asks ? readingsOf(dialogue!, ignore) : [plainReading(printed)];
}

export function stderrOf({ dialogue = [] }: Pick<Observed, "dialogue">): string {
  return dialogue.map(({ kind, text }) => (kind === "stderr" ? text : "")).join("");
}

export function writtenTo({ files = {} }: Pick<Observed, "files">, path: string): string | undefined {
  return Object.entries(files).find(([other]) => keyOfPath(other) === keyOfPath(path))?.[1];
}

/**
 * What the reference printed, as a case should want it. Where prompts are ignored, a whole line before a read is left
 * out only if it reads like a prompt, since an answer that was left out would never be checked.
 */
export function printedToStore(seen: Pick<Observed, "printed" | "dialogue">, ignore: Ignored[] = []): string {
  if (!ignore.includes("prompts")) return seen.printed;
  const asks = /^$|[:?>]$|^(please )?(enter|type|input)\b/i;
  const [lines] = printedReadings(seen, ignore);
  return textOfLines(lines.filter(({ optional, text }) => !(optional && asks.test(text.trim()))));
}

/** Equal for two wrong texts that differ only in what their check passes over. */
export function looseActual({ actual, ignore = [] }: TextMismatch): string {
  return linesOf(actual)
    .flatMap((line) => keyOfLine(line, ignore) ?? [])
    .join("\n");
}

function showableAssertion(assertion: Assertion): Assertion {
  const { actual, expected } = assertion;
  return actual === undefined ? assertion : { ...assertion, actual: showable(actual, expected) };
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
