// What "#sha256" is in Node. The portable one gives the same bytes, and takes many times as long.
import { createHash } from "node:crypto";

export const sha256 = (bytes: Uint8Array): Uint8Array => createHash("sha256").update(bytes).digest();
