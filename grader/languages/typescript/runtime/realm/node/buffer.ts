import type { Binary } from "../../system.ts";
import { BYTES_OR_TEXT } from "../received.ts";
import { codedError, wrongType } from "./errors.ts";
import { lacking, realm } from "./system.ts";

const MOST_ARGUMENTS = 8192;
const BYTES_SHOWN = 50;

interface Encoding {
  toBinary(text: string): Binary;
  toText(binary: Binary): string;
}

const hexOf = (byte: string): string => byte.charCodeAt(0).toString(16).padStart(2, "0");
const masked = (text: string, mask: number): string =>
  text.replace(/[^\0-\x7f]/g, (unit) => String.fromCharCode(unit.charCodeAt(0) & mask));
const latin1: Encoding = { toBinary: (text) => masked(text, 0xff), toText: (binary) => binary };

const ENCODINGS: Record<string, Encoding | undefined> = {
  utf8: {
    // The engine does these at a stroke, and refuses only what is malformed.
    toBinary(text) {
      try {
        return unescape(encodeURIComponent(text));
      } catch {
        return binaryOf(new TextEncoder().encode(text));
      }
    },
    toText(binary) {
      try {
        return decodeURIComponent(escape(binary));
      } catch {
        return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bufferOf(binary));
      }
    },
  },
  latin1,
  binary: latin1,
  ascii: { ...latin1, toText: (binary) => masked(binary, 0x7f) },
  hex: {
    toBinary: (text) => unescape(/^([\da-f]{2})*/i.exec(text)![0].replace(/../g, "%$&")),
    toText: (binary) => Array.from(binary, hexOf).join(""),
  },
  base64: {
    toBinary(text) {
      const digits = text
        .split("=")[0]
        .replaceAll("-", "+")
        .replaceAll("_", "/")
        .replace(/[^\dA-Za-z+/]/g, "");
      return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
    },
    toText: (binary) => btoa(binary),
  },
};

export function encodingNamed(name?: string | null): Encoding {
  const key = String(name || "utf8")
    .toLowerCase()
    .replace("-", "");
  if (Object.hasOwn(ENCODINGS, key)) return ENCODINGS[key]!;
  if (["utf16le", "ucs2", "base64url"].includes(key)) realm.lacks(`the encoding ${key}`);
  throw codedError("ERR_UNKNOWN_ENCODING", `Unknown encoding: ${name}`, TypeError);
}

export function binaryOf(data: unknown, encoding?: string | null, name: string = "data"): Binary {
  if (typeof data === "string") return encodingNamed(encoding).toBinary(data);
  if (!ArrayBuffer.isView(data)) {
    throw wrongType(name, BYTES_OR_TEXT, data);
  }
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  let binary = "";
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + MOST_ARGUMENTS));
  }
  return binary;
}

export function bufferOf(binary: Binary): Buffer {
  const buffer = new Buffer(binary.length);
  for (let i = 0; i < binary.length; i++) buffer[i] = binary.charCodeAt(i);
  return buffer;
}

/** Text if an encoding is named, and otherwise a buffer. */
export const chunkOf = (binary: Binary, encoding?: string | null): string | Buffer =>
  encoding && encoding !== "buffer" ? encodingNamed(encoding).toText(binary) : bufferOf(binary);

const soughtIn = (value: unknown): Binary =>
  typeof value === "number" ? String.fromCharCode(value & 0xff) : binaryOf(value, null, "value");

// @ts-expect-error Node's own `from` does not fit Uint8Array's either.
export class Buffer extends Uint8Array {
  static from(value: unknown, encoding?: string, length?: number): Buffer {
    if (typeof value === "string") return bufferOf(binaryOf(value, encoding));
    if (typeof value !== "object" || value === null) throw wrongType("value", "a string, a Buffer or an Array", value);
    return new Buffer(value as ArrayBuffer, encoding as undefined, length);
  }

  static alloc(size: number, filling: unknown = 0): Buffer {
    return new Buffer(size).fill(filling);
  }

  static allocUnsafe(size: number): Buffer {
    return new Buffer(size);
  }

  static isBuffer(value: unknown): boolean {
    return value instanceof Buffer;
  }

  static byteLength(data: unknown, encoding?: string): number {
    return binaryOf(data, encoding, "string").length;
  }

  static concat(list: Uint8Array[], length?: number): Buffer {
    const stranger = list.findIndex((item) => !(item instanceof Uint8Array));
    if (stranger >= 0) throw wrongType(`list[${stranger}]`, "an instance of Buffer or Uint8Array", list[stranger]);
    const all = list.map((item) => binaryOf(item)).join("");
    return bufferOf(length === undefined ? all : all.slice(0, length).padEnd(length, "\0"));
  }

  static compare(a: Uint8Array, b: Uint8Array): number {
    const [first, second] = [binaryOf(a), binaryOf(b)];
    return first === second ? 0 : first < second ? -1 : 1;
  }

  toString(encoding?: string, start?: number, end?: number): string {
    return encodingNamed(encoding).toText(binaryOf(this.subarray(start, end)));
  }

  toJSON(): object {
    return { type: "Buffer", data: [...this] };
  }

  slice(start?: number, end?: number): Buffer {
    return this.subarray(start, end) as Buffer;
  }

  fill(filling: unknown, start: number = 0, end: number = this.length): this {
    if (typeof filling === "number") return super.fill(filling, start, end);
    this.set(bufferOf("".padEnd(end - start, binaryOf(filling) || "\0")), start);
    return this;
  }

  write(text: string, offset: number = 0): number {
    return bufferOf(binaryOf(text)).copy(this, offset);
  }

  copy(target: Uint8Array, at: number = 0, start?: number, end?: number): number {
    const copied = this.subarray(start, end).subarray(0, target.length - at);
    target.set(copied, at);
    return copied.length;
  }

  equals(other: Uint8Array): boolean {
    return Buffer.compare(this, other) === 0;
  }

  indexOf(value: unknown, from: number = 0): number {
    return binaryOf(this).indexOf(soughtIn(value), from < 0 ? this.length + from : from);
  }

  includes(value: unknown, from?: number): boolean {
    return this.indexOf(value, from) >= 0;
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    const shown = Array.from(binaryOf(this.subarray(0, BYTES_SHOWN)), hexOf).join(" ");
    const more = this.length - BYTES_SHOWN;
    return `<Buffer ${shown}${more > 0 ? ` ... ${more} more byte${more > 1 ? "s" : ""}` : ""}>`;
  }
}

const NUMBERS = "Int Int16 Int32 UInt UInt16 UInt32 Uint Uint16 Uint32 Float Double BigInt64 BigUInt64 BigUint64"
  .split(" ")
  .flatMap((kind) => [`${kind}BE`, `${kind}LE`]);
const ACCESSORS = [...NUMBERS, "Int8", "UInt8", "Uint8"].map((kind) => `read${kind} write${kind}`).join(" ");
lacking(Buffer.prototype, "Buffer.prototype", `compare lastIndexOf swap16 swap32 swap64 ${ACCESSORS}`);
const CODERS = "ascii base64 base64url latin1 hex ucs2 utf8".replace(/\S+/g, "$&Slice $&Write");
lacking(Buffer.prototype, "Buffer.prototype", `parent offset inspect ${CODERS}`);
lacking(Buffer, "Buffer", "allocUnsafeSlow copyBytesFrom isEncoding poolSize");
