// The built-ins that need Unicode's tables. The host has those already, so it does the work: see lend.ts.
import { encodeText } from "../../../../core/values/encode.ts";
import { NativeError, parse, put, toText, unbind } from "../../../../core/values/originals.ts";
import type { Lent, LentReply } from "../lend.ts";
import { partOf } from "./lacking.ts";
import type { AskHost } from "./protocol.ts";

const [NativeBytes, NativeDate] = [Uint8Array, Date];
const { isView } = ArrayBuffer;
const { now } = Date;
const ERRORS = { __proto__: null, RangeError, TypeError };
const [timeOf, join] = [unbind(Date.prototype.getTime), unbind(Array.prototype.join)];

/** Installs the methods, and gives the globals. */
export function borrow(host: AskHost): object {
  function ask<T = string>(name: Lent, value: unknown, locales?: unknown, options?: unknown, other?: string): T {
    // Most calls are a sort's, with no locale and no options.
    const settings = locales === undefined && options === undefined ? "[]" : encodeText([locales, options]);
    const request = `["${name}",${encodeText(value)},${settings},${encodeText(other ?? "")}]`;
    const reply: LentReply = parse(host("borrow", request) as string);
    if (reply.length === 1) return reply[0] as T;
    const error = new (ERRORS[reply[0] as "TypeError"] ?? NativeError)(reply[1]);
    put(error, "name", reply[0], false);
    throw error;
  }

  function method(owner: object, name: string, lent: Lent, valueOf: (self: never) => unknown): void {
    function borrowed(this: never, locales?: unknown, options?: unknown): string {
      return ask(lent, valueOf(this), locales, options);
    }
    put(owner, name, borrowed, false);
  }
  method(Number.prototype, "toLocaleString", "number", unbind(Number.prototype.valueOf));
  method(BigInt.prototype, "toLocaleString", "number", unbind(BigInt.prototype.valueOf));
  method(Date.prototype, "toLocaleString", "dateAndTime", timeOf);
  method(Date.prototype, "toLocaleDateString", "date", timeOf);
  method(Date.prototype, "toLocaleTimeString", "time", timeOf);
  method(String.prototype, "toLocaleLowerCase", "lowerCase", toText);
  method(String.prototype, "toLocaleUpperCase", "upperCase", toText);

  function localeCompare(this: unknown, other: unknown, locales?: unknown, options?: unknown): number {
    return ask("compare", toText(this), locales, options, toText(other));
  }
  function toLocaleString(this: (Date | undefined)[], locales?: string, options?: object): string {
    let text = "";
    for (let i = 0; i < this.length; i++) text += (i ? "," : "") + (this[i]?.toLocaleString(locales, options) ?? "");
    return text;
  }
  put(String.prototype, "localeCompare", localeCompare, false);
  put(Array.prototype, "toLocaleString", toLocaleString, false);
  put(Object.getPrototypeOf(Uint8Array.prototype), "toLocaleString", toLocaleString, false);

  /** These can be called with or without `new`. */
  const formatter = (name: string, members: (locales: unknown, options: unknown) => object): object =>
    partOf(host, `Intl.${name}`, function (locales: unknown, options: unknown) {
      return partOf(host, `Intl.${name}.prototype`, members(locales, options));
    });

  return {
    Intl: partOf(host, "Intl", {
      Collator: formatter("Collator", (locales, options) => ({
        compare: (a: unknown, b: unknown) => ask("compare", toText(a), locales, options, toText(b)),
      })),
      NumberFormat: formatter("NumberFormat", (locales, options) => ({
        format: (value: unknown) => ask("number", value, locales, options),
      })),
      DateTimeFormat: formatter("DateTimeFormat", (locales, options) => ({
        format: (date: Date | number = now()) => ask("formatDate", timeOf(new NativeDate(date)), locales, options),
      })),
    }),
    atob: (text: unknown) => ask("atob", toText(text)),
    btoa: (text: unknown) => ask("btoa", toText(text)),
    TextEncoder: class {
      get encoding(): string {
        return "utf-8";
      }
      encode(text: unknown = ""): Uint8Array {
        return new NativeBytes(ask<number[]>("encode", toText(text)));
      }
    },
    TextDecoder: class {
      #encoding: string;
      #options?: object;
      constructor(encoding: string = "utf-8", options?: object) {
        this.#encoding = encoding;
        this.#options = options;
      }
      decode(data: ArrayBufferView | ArrayBuffer = new NativeBytes(), options?: { stream?: boolean }): string {
        if (options?.stream) host("lacks", "the stream option of TextDecoder");
        const bytes = isView(data)
          ? new NativeBytes(data.buffer, data.byteOffset, data.byteLength)
          : new NativeBytes(data);
        return ask("decode", `[${join(bytes)}]`, this.#encoding, this.#options);
      }
    },
  };
}
