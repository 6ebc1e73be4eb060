// All that holds only for the pinned build of QuickJS. sandbox.test.ts fails if an upgrade changes any of it.

/** The minified names of the module that it imports from, and of the imports that the sandbox replaces. */
export const IMPORTS = { module: "a", environment: "e", environmentSize: "f", growHeap: "k", localTime: "m", now: "p" };

export const C_STACK_BYTES = 5 * 2 ** 20;
export const LEAST_PAGES = 256;
export const CONTEXT_BYTES = 512;
/** The runtime's listener for rejections is this many words after its interrupt handler, which is among its first. */
export const REJECTION_LISTENER = { afterInterruptHandler: 2, withinWords: 64 };
/** Where C's `struct tm` has the offset from UTC, in bytes. */
export const UTC_OFFSET_FIELD = 36;

// The layout of values, in 32-bit words. A value is two words: its content, then its tag.
export const TAG = { int: 0, boolean: 1, null: 2, undefined: 3, object: -1 >>> 0, string: -7 >>> 0 };
export const OBJECT = { kind: 1, shape: 5, properties: 6, items: 9, count: 10 };
/** The class is in the upper half of `kind`. */
export const PROXY_CLASS = 50;
export const STRING = { length: 1, characters: 4 };
export const SHAPE_PROPERTY_COUNT = 8;
/** The class is Array, and its items stand in a row with no hole or getter among them. */
export const DENSE_ARRAY = { mask: 0xffff0800, bits: 0x00020800 };
