// What Node has and the sandbox does not. It reads as undefined, so code that tests for it takes its other way, and the
// host is told at once, so it learns of the lack whatever the code does next.
import { put } from "../../../../core/values/originals.ts";
import type { AskHost } from "./protocol.ts";

const { set } = Reflect;

/** By the path of the owner, with the names of Node 20 to 26. The tests hold this against the Node that runs them. */
const LACKING = {
  "": `AbortController AbortSignal AsyncDisposableStack Blob BroadcastChannel ByteLengthQueuingStrategy
    CloseEvent CompressionStream CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException DecompressionStream
    DisposableStack ErrorEvent Event EventSource EventTarget File FormData Headers MessageChannel MessageEvent
    MessagePort Navigator Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
    PerformanceObserverEntryList PerformanceResourceTiming QuotaExceededError ReadableByteStreamController
    ReadableStream ReadableStreamBYOBReader ReadableStreamBYOBRequest ReadableStreamDefaultController
    ReadableStreamDefaultReader Request Response Storage SubtleCrypto SuppressedError Temporal TextDecoderStream
    TextEncoderStream TransformStream TransformStreamDefaultController URLPattern URLSearchParams WebAssembly
    WebSocket WritableStream WritableStreamDefaultController WritableStreamDefaultWriter fetch localStorage navigator
    sessionStorage require module exports __dirname __filename`,
  console: "Console context createTask",
  Array: "fromAsync",
  "Date.prototype": "toTemporalInstant",
  Error: "prepareStackTrace stackTraceLimit",
  JSON: "isRawJSON rawJSON",
  RegExp: "input lastMatch lastParen leftContext rightContext $_ $& $+ $` $' $1 $2 $3 $4 $5 $6 $7 $8 $9",
  Symbol: "asyncDispose dispose",
  "TextDecoder.prototype": "encoding fatal ignoreBOM",
  "TextEncoder.prototype": "encodeInto",
  Uint8Array: "fromBase64 fromHex",
  "Uint8Array.prototype": "setFromBase64 setFromHex toBase64 toHex",
};

export function watchLacking(host: AskHost): void {
  function lacks(name: string): void {
    host("lacks", name);
  }
  function replace(this: object, name: string, value: unknown): void {
    put(this, name, value);
  }
  for (const [path, names] of Object.entries(LACKING)) {
    const owner = path.split(".").reduce((found, name) => (name ? Reflect.get(found, name) : found), globalThis);
    for (const name of names.split(/\s+/)) {
      const get = lacks.bind(undefined, path ? `${path}.${name}` : name);
      Object.defineProperty(owner, name, { get, set: replace.bind(owner, name), configurable: true });
    }
  }
}

/** An object of Node's, of which the sandbox has only these members, and any that `more` adds. Reading another is a lack. */
export function partOf<T extends object>(host: AskHost, name: string, members: T, more?: () => void): T {
  const handler = {
    __proto__: null,
    get(_: T, key: string | symbol): unknown {
      if (typeof key === "string" && !(key in members)) more?.();
      if (typeof key === "string" && !(key in members)) host("lacks", `${name}.${key}`);
      return members[key as keyof T];
    },
    set(_: T, key: string | symbol, value: unknown): boolean {
      if (!(key in members)) more?.();
      return set(members, key, value);
    },
  };
  return new Proxy(members, handler);
}
