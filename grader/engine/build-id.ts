import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Names this build of Dozen. What another build cached is not trusted. */
export function buildId(): string {
  return readFileSync(createRequire(import.meta.url).resolve("#dist/build-id.txt"), "utf8");
}
