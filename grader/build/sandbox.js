import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { build } from "esbuild";
import { meter } from "./meter.js";
import { append, KIND, rewrite, SECTION, writeExport } from "./wasm.js";

const QUICKJS = "@jitl/quickjs-wasmfile-release-sync";
const REALM = "grader/languages/typescript/runtime/realm";
const SCRIPT = { bundle: true, minify: true, format: "iife", globalName: "realm", target: "es2023", metafile: true };

/** Exports the table of functions, to which runtime/rejections.ts adds one. */
function withTable(wasm) {
  const table = writeExport({ name: "table", kind: KIND.table, index: 0 });
  return rewrite(wasm, { [SECTION.export]: (body) => append(body, [table]) });
}

/** Writes QuickJS with a step counter, the script that it starts with, and those that it loads if need be. Gives the files that went in. */
export async function buildSandbox() {
  const quickjs = createRequire(import.meta.url).resolve(`${QUICKJS}/wasm`);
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
  await build({
    ...SCRIPT,
    entryPoints: [`${REALM}/tracing/main.ts`],
    outfile: "dist/sandbox-tracer.js",
    banner: { js: '(function (host) { "use strict";' },
    footer: { js: "realm.install(host); })" },
  });
  const { metafile } = await build({
    ...SCRIPT,
    entryPoints: [`${REALM}/printer.ts`],
    outfile: "dist/sandbox-printer.js",
    // The library asks whether what it shows is a URL, and the sandbox has none.
    banner: { js: '(function (host) { "use strict"; class URL {}' },
    footer: { js: "return realm.makePrinter(host); })" },
  });
  return [`node_modules/${QUICKJS}`, ...Object.keys(metafile.inputs), ...(await buildTestFramework())];
}

/**
 * Vitest keeps its state on `globalThis`, where the code under test could change it, so here that is an object of the
 * script's own. The other names are those that the libraries look for, and that the sandbox lacks or a student may add.
 */
const APART = `const globalThis = { __proto__: null, Date, Symbol }, given = {}, process = { env: { NO_COLOR: "1" } };
  let URL, Buffer, Node, DOMTokenList, Element, HTMLElement, window, require, module, navigator, Intl;
  class Event {} class EventTarget { dispatchEvent() {} }`;

const WORLD = JSON.stringify(resolve(REALM, "tests/world.ts"));

/** Changes to the libraries' text: [file, what is there, what takes its place]. */
const CHANGES = [
  // Otherwise any object with a method of this name would equal everything.
  [/@vitest.expect.dist.index\.js$/, /"asymmetricMatch" in (obj|expected)/g, "$1 instanceof AsymmetricMatcher"],
  [/fake-timers-src\.js$/, /require\("@sinonjs\/commons"\)\.global/g, `require(${WORLD}).timeGlobals`],
];

async function buildTestFramework() {
  const setup = ({ onLoad }) => {
    for (const [filter, old, text] of CHANGES) {
      onLoad({ filter }, ({ path }) => {
        const source = readFileSync(path, "utf8");
        if (!source.match(old)) throw new Error(`${path} no longer has ${old}`);
        return { contents: source.replace(old, text) };
      });
    }
  };
  const { metafile } = await build({
    ...SCRIPT,
    entryPoints: [`${REALM}/tests/main.ts`],
    // Messages show the names of its classes.
    minify: false,
    minifyWhitespace: true,
    define: { "Symbol.dispose": "undefined" },
    external: ["timers", "timers/promises", "perf_hooks", "util"],
    plugins: [{ name: "changes", setup }],
    outfile: "dist/sandbox-tests.js",
    banner: { js: `(function (realGlobal) { "use strict"; ${APART}` },
    footer: { js: "return realm.install; })(globalThis)" },
  });
  return Object.keys(metafile.inputs);
}
