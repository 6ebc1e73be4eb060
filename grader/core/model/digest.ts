import { createHash } from "node:crypto";

/** A short hash of bytes, of text, or of anything that JSON can say. */
export function digest(value: unknown): string {
  const data = typeof value === "string" || value instanceof Uint8Array ? value : JSON.stringify(value);
  return createHash("sha256").update(data).digest("hex").slice(0, 16);
}
