import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

let id: string | undefined;

/** Names this build of Dozen. What another build cached is not trusted. */
export function buildId(): string {
  return (id ??= readFileSync(join(builtFolder(), "build-id.txt"), "utf8"));
}

/** The folder that holds this build: dist/, or the engine's folder in a kit. */
export function builtFolder(): string {
  return dirname(createRequire(import.meta.url).resolve("#dist/build-id.txt"));
}
