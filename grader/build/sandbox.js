import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "esbuild";
import { meter } from "./meter.js";

/** Writes the sandbox's two files: QuickJS with a step counter, and the script that it starts with. */
export async function buildSandbox() {
  const quickjs = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  writeFileSync("dist/sandbox.wasm", meter(readFileSync(quickjs)));
  await build({
    entryPoints: ["grader/outcomes/realm/main.ts"],
    outfile: "dist/sandbox-realm.js",
    bundle: true,
    minify: true,
    format: "iife",
    globalName: "realm",
    target: "es2023",
    // The script is one function, so that it leaves no global for a student's code to find.
    banner: { js: '(function (host) { "use strict";' },
    footer: { js: "return realm.serve; })" },
  });
}
