import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";

/** Where a file of the build is: in dist/, or in the engine's folder of a kit. */
export function assetPath(name: string): string {
  return createRequire(import.meta.url).resolve(`#dist/${name}`);
}

export function builtFolder(): string {
  return dirname(assetPath("build-id.txt"));
}

/** The names of the assets that a language's runtime runs from. */
export function assetsOf(language: string): string[] {
  return JSON.parse(readFileSync(assetPath("assets.json"), "utf8"))[language];
}

let id: string | undefined;

/** Names this build of Dozen. What another build cached is not trusted. */
export function buildId(): string {
  return (id ??= readFileSync(assetPath("build-id.txt"), "utf8"));
}
