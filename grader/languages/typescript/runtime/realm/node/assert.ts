// Where no message is given, Node's shows a difference line by line. These only show both values.
import { isDeepEqual, isLooselyEqual } from "./deep-equal.ts";
import { checkFunction } from "./errors.ts";
import { moduleOf, realm } from "./system.ts";

type Message = string | Error | undefined;
type Test = (actual: unknown, expected: unknown) => boolean;

class AssertionError extends Error {
  constructor({ message, ...details }: { message?: string; [detail: string]: unknown }) {
    super(message);
    Object.assign(this, { generatedMessage: false, code: "ERR_ASSERTION" }, details);
  }
}
Object.defineProperty(AssertionError.prototype, "name", { value: "AssertionError", writable: true });

const show = (value: unknown): string => realm.printer().inspect(value);

function refuse(message: Message, usual: () => string, details: object = {}): never {
  if (message instanceof Error) throw message;
  throw new AssertionError({ message: message ?? usual(), generatedMessage: message === undefined, ...details });
}

function ok(actual: unknown, message?: Message): void {
  if (!actual) refuse(message, () => "The expression evaluated to a falsy value", { actual, expected: true });
}

/** An assertion and its opposite, by their names. */
function pair(name: string, words: string, holds: Test): Record<string, unknown> {
  const assertion =
    (operator: string, wanted: boolean) =>
    (actual: unknown, expected: unknown, message?: Message): void => {
      if (holds(actual, expected) === wanted) return;
      const usual = (): string =>
        wanted
          ? `Expected values to be ${words} equal:\n\n${show(actual)} !== ${show(expected)}\n`
          : `Expected "actual" to be ${words} unequal to: ${show(expected)}`;
      refuse(message, usual, { actual, expected, operator });
    };
  const opposite = `not${name[0].toUpperCase()}${name.slice(1)}`;
  return { [name]: assertion(name, true), [opposite]: assertion(opposite, false) };
}

function fits(error: unknown, wanted: unknown): boolean {
  if (wanted instanceof RegExp) return wanted.test(String(error));
  if (typeof wanted === "function") {
    if (wanted.prototype && error instanceof wanted) return true;
    return wanted !== Error && !(wanted.prototype instanceof Error) && wanted(error) === true;
  }
  if (typeof wanted !== "object" || wanted === null) return true;
  return [...Object.keys(wanted), ...(wanted instanceof Error ? ["name", "message"] : [])].every((key) => {
    const [has, wants] = [Object(error)[key], Object(wanted)[key]];
    return wants instanceof RegExp && typeof has === "string" ? wants.test(has) : isDeepEqual(has, wants, true);
  });
}

/** `errors` has what was thrown, if anything was. */
function expectError(errors: unknown[], what: string, wanted: unknown, message: Message): void {
  if (errors.length === 0) refuse(typeof wanted === "string" ? wanted : message, () => `Missing expected ${what}.`);
  if (!fits(errors[0], wanted)) refuse(message, () => `The error is not the one expected: ${String(errors[0])}`);
}

function expectNone(errors: unknown[], what: string): void {
  for (const error of errors)
    refuse(undefined, () => `Got unwanted ${what}.\nActual message: "${Object(error).message}"`);
}

function thrownBy(work: () => unknown): unknown[] {
  checkFunction("fn", work);
  try {
    work();
    return [];
  } catch (error) {
    return [error];
  }
}

const rejectedBy = (work: Promise<unknown> | (() => Promise<unknown>)): Promise<unknown[]> =>
  (typeof work === "function" ? work() : work).then(
    () => [],
    (error) => [error],
  );

const matching =
  (wanted: boolean, words: string) =>
  (text: unknown, pattern: RegExp, message?: Message): void => {
    if (typeof text === "string" && pattern.test(text) === wanted) return;
    refuse(message, () => `The input ${words} the regular expression ${pattern}. Input:\n\n${show(text)}\n`);
  };

const isDeepStrictEqual: Test = (a, b) => isDeepEqual(a, b, true);

function assertWith(isEqual: Test, isDeep: Test, words: string): object {
  return Object.assign((value: unknown, message?: Message) => ok(value, message), {
    ...pair("equal", words, isEqual),
    ...pair("deepEqual", `${words} deep`, isDeep),
    ...pair("strictEqual", "strictly", Object.is),
    ...pair("deepStrictEqual", "strictly deep", isDeepStrictEqual),
    AssertionError,
    ok,
    fail: (message?: Message) => refuse(message, () => "Failed"),
    ifError: (value: unknown) => expectNone(value === undefined || value === null ? [] : [value], "exception"),
    match: matching(true, "did not match"),
    doesNotMatch: matching(false, "was expected to not match"),
    throws: (work: () => unknown, wanted?: unknown, message?: Message) =>
      expectError(thrownBy(work), "exception", wanted, message),
    doesNotThrow: (work: () => unknown) => expectNone(thrownBy(work), "exception"),
    rejects: async (work: Promise<unknown>, wanted?: unknown, message?: Message) =>
      expectError(await rejectedBy(work), "rejection", wanted, message),
    doesNotReject: async (work: Promise<unknown>) => expectNone(await rejectedBy(work), "rejection"),
  });
}

export const strictAssert = moduleOf("assert", assertWith(Object.is, isDeepStrictEqual, "strictly"));
export const assert = moduleOf(
  "assert",
  assertWith(isLooselyEqual, (a, b) => isDeepEqual(a, b, false), "loosely"),
);
for (const each of [assert, strictAssert]) Object.assign(each, { strict: strictAssert });
