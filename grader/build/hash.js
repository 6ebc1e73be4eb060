import { createHash } from "node:crypto";

/** A short hash of several texts or buffers together. */
export function hashOf(...contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 16);
}
