import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { cached, hashOf } from "./cache.js";
import { LANGUAGES } from "./languages.js";
import { licences, noticeName } from "./licences.js";

const ENTRIES = { main: "grader/apps/cli/in-kit/main.ts", worker: "grader/hosts/node/serve-jobs.ts" };
const LAUNCHERS = { bundles: "grader/hosts/node/bundles.ts", worker: "grader/hosts/node/launch-worker.ts" };
const VITEST = { vitest: "grader/apps/cli/in-kit/vitest.ts" };

/** A bundle is one function, which hosts/node/bundles.ts compiles as a script and calls. */
export const BUNDLE = {
  bundle: true,
  minify: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  legalComments: "none",
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "importMetaUrl" },
  banner: { js: '(function (module, exports, require, __filename, __dirname, importMetaUrl) { "use strict";' },
  footer: { js: "})" },
};

/** Each entry would hold a copy of these, so they go in the compiler's bundle. hosts/node/bundles.ts lists them too. */
export const WITH_COMPILER = ["ts-morph", "acorn", "#dist/es2023.json"];

/** Told that it is in a browser, the compiler does not set up its access to files, which the engine never uses. */
const COMPILER = { ...BUNDLE, define: { "process.browser": "true" }, external: ["source-map-support"] };

/** The engine looks for no files by pattern, and brings its own libraries in place of ts-morph's 3 MB of them. */
const TRIM = {
  name: "trim",
  setup({ onLoad }) {
    onLoad({ filter: /node_modules.(minimatch|tinyglobby)\b/ }, () => ({ contents: "" }));
    onLoad({ filter: /ts-morph-common\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace("return libFiles;", "return [];"),
    }));
  },
};

/**
 * Leaves out whatever is reached by an `import()` whose path names another language. That language's runtime is a
 * bundle of its own, which a kit has only if its judges need it.
 */
const without = (others) => ({
  name: "one language",
  setup({ onResolve }) {
    for (const id of others) {
      onResolve({ filter: new RegExp(`^\\..*\\b${id}\\b`) }, ({ kind }) =>
        kind === "dynamic-import" ? { path: `bundle:${id}`, external: true } : undefined,
      );
    }
  },
});

/**
 * Writes what `dozen kit` zips, less what workspace.js packs. It runs after the other steps.
 * `inSandbox` lists the files that went into TypeScript's assets.
 */
export async function buildKit(inSandbox) {
  const ids = Object.keys(LANGUAGES);
  writeFileSync("dist/assets.json", JSON.stringify(Object.fromEntries(ids.map((id) => [id, LANGUAGES[id].assets]))));
  cpSync("grader/apps/kit/template", "dist/kit/template", { recursive: true });
  const inAssets = (id) => (id === "typescript" ? inSandbox : []);
  const runtimes = await Promise.all(ids.map((id) => buildRuntime(id, inAssets(id))));
  await Promise.all(ids.map((id) => buildEngine(id, inAssets(id), runtimes)));
}

/** Gives its code. */
async function buildRuntime(id, inAssets) {
  const folder = `dist/kit/runtimes/${id}`;
  const inputs = await bundle(folder, { [id]: LANGUAGES[id].runtime });
  writeFileSync(join(folder, `LICENSES-${id}.txt`), licences([...inputs, ...inAssets]));
  copyNotice(id, folder);
  return readFileSync(join(folder, `${id}.bundle.js`));
}

async function buildEngine(id, inAssets, runtimes) {
  const folder = `dist/kit/engines/${id}`;
  const others = Object.keys(LANGUAGES).filter((other) => other !== id);
  const compiler = id === "typescript" ? await compilerBundle() : undefined;
  const entryPoints = { ...ENTRIES, ...(compiler && VITEST) };
  const inputs = await bundle(folder, entryPoints, { external: WITH_COMPILER, plugins: [without(others)] });
  inputs.push(...(await buildLaunchers(folder, LAUNCHERS, { IN_KIT: "true" })));
  const code = readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name)));
  writeFileSync(join(folder, "build-id.txt"), hashOf(...code, compiler?.code ?? "", ...runtimes));

  cpSync("grader/apps/kit/launch", folder, { recursive: true });
  copyNotice(id, folder);
  cpSync("dist/assets.json", join(folder, "assets.json"));
  const filter = (path) => !others.includes(basename(path, ".js"));
  cpSync("dist/play", join(folder, "play"), { recursive: true, filter });
  writeFileSync(join(folder, "LICENSES.txt"), licences([...inputs, ...(compiler?.inputs ?? []), ...inAssets]));
}

function copyNotice(id, folder) {
  cpSync(`dist/${noticeName(id)}`, join(folder, noticeName(id)));
}

/** What Node itself loads, to load the bundles. Gives the files that went in. */
export async function buildLaunchers(outdir, entryPoints, defined = {}) {
  const { metafile } = await build({
    ...BUNDLE,
    ...{ entryPoints, outdir, outExtension: { ".js": ".cjs" }, metafile: true },
    define: { ...BUNDLE.define, ...defined },
    // They only hand it to `createRequire`, which takes a path too.
    banner: { js: '"use strict"; const importMetaUrl = __filename;' },
    footer: {},
  });
  return Object.keys(metafile.inputs);
}

/** Gives the files that went in. */
export async function bundle(outdir, entryPoints, options = {}) {
  const { metafile } = await build({
    ...BUNDLE,
    ...options,
    entryPoints,
    outdir,
    entryNames: "[name].bundle",
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** Minifying the compiler is most of a build's work, so it is done once. */
export function compilerBundle() {
  const packages = ["esbuild", "ts-morph", "acorn"].map((name) => `node_modules/${name}/package.json`);
  return cached([...packages, "dist/es2023.json", "grader/build/kit.js"], async () => {
    const contents = WITH_COMPILER.map((id) => `exports["${id}"] = require("${id}");`).join("");
    const options = { stdin: { contents, resolveDir: "." }, plugins: [TRIM], write: false, metafile: true };
    const { outputFiles, metafile } = await build({ ...COMPILER, ...options, logLevel: "error" });
    return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
  });
}
