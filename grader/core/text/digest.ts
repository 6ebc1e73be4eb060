import { sha256 } from "#sha256";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A short hash of bytes, of text, or of anything that JSON can say. */
export function digest(value: unknown): string {
  const data = typeof value === "string" || value instanceof Uint8Array ? value : JSON.stringify(value);
  return bytesToHex(sha256(typeof data === "string" ? utf8ToBytes(data) : data)).slice(0, 16);
}
