/**
 * A value as JSON. What JSON can say stands for itself; the rest is a `Tagged` object.
 * encode.ts and decode.ts convert, on both sides of the sandbox's wall.
 */
export type Value = null | boolean | number | string | Value[] | { [key: string]: Value };

export type Tagged =
  | { $: "undefined" }
  | { $: "hole" }
  | { $: "number"; text: string } // NaN, Infinity, -Infinity or -0
  | { $: "bigint"; text: string }
  | { $: "array"; items: Value[]; extra: Record<string, Value> } // it has keys such as -1
  | { $: "object"; entries: Record<string, Value> } // it has a key named $
  | { $: "set"; items: Value[] }
  | { $: "map"; items: Value[] } // key, value, key, value...
  | { $: "same"; index: number } // the array, tuple, object, set or map that was met index-th, counting from 0
  | { $: "other"; text: string }; // a function, a promise or a symbol, in words; it decodes to Symbol(text)

/** What only a language with exact `Terms` tells apart. No other's runtime is given these. */
export type ExactTagged =
  | { $: "tuple"; items: Value[] }
  | { $: "list"; items: Value[] } // in what is expected: a list and no tuple, where a plain array accepts both
  | { $: "float"; text: string }; // a whole float, such as 2.0, which equals the number 2

/** Whether a decoded value holds others. */
export function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(value instanceof Number);
}

/** The keys of an array that are not among its positions, such as -1. */
export function strayKeys(array: unknown[]): string[] {
  return Object.keys(array).filter((key) => !/^(0|[1-9]\d*)$/.test(key) || Number(key) >= array.length);
}
