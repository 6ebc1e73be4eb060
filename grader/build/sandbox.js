import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "esbuild";
import { meter } from "./meter.js";
import { append, KIND, rewrite, SECTION, writeExport } from "./wasm.js";

const REALM = "grader/languages/typescript/runtime/realm";
const SCRIPT = { bundle: true, minify: true, format: "iife", globalName: "realm", target: "es2023", metafile: true };

/** Exports the table of functions, to which runtime/rejections.ts adds one. */
function withTable(wasm) {
  const table = writeExport({ name: "table", kind: KIND.table, index: 0 });
  return rewrite(wasm, { [SECTION.export]: (body) => append(body, [table]) });
}

/** Writes QuickJS with a step counter, the script that it starts with, its printer and Node's library. Gives the files that went in. */
export async function buildSandbox() {
  const quickjs = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/sandbox.wasm", withTable(meter(readFileSync(quickjs))));
  // Each script is one function, so that it leaves no global for a student's code to find.
  await build({
    ...SCRIPT,
    stdin: { contents: 'export { serve } from "./main.ts";', resolveDir: REALM, loader: "ts" },
    tsconfig: "tsconfig.json",
    define: { IN_SANDBOX: "true" },
    outfile: "dist/sandbox-realm.js",
    banner: { js: '(function (host) { "use strict";' },
    footer: { js: "return realm.serve; })" },
  });
  await build({
    ...SCRIPT,
    entryPoints: [`${REALM}/node/library.ts`],
    // Students see the names of its classes and functions.
    minify: false,
    minifyWhitespace: true,
    outfile: "dist/sandbox-node.js",
    banner: { js: '(function (given) { "use strict";' },
    footer: { js: "return realm.library; })" },
  });
  const { metafile } = await build({
    ...SCRIPT,
    entryPoints: [`${REALM}/printer.ts`],
    outfile: "dist/sandbox-printer.js",
    // The library asks whether what it shows is a URL, and the sandbox has none.
    banner: { js: '(function (host) { "use strict"; class URL {}' },
    footer: { js: "return realm.makePrinter(host); })" },
  });
  return Object.keys(metafile.inputs);
}
