import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { cached, hashOf } from "./cache.js";

const ENGINE = "dist/kit/engine";
const ENTRIES = {
  main: "grader/apps/cli/in-kit/main.ts",
  worker: "grader/hosts/node/worker.ts",
  vitest: "grader/apps/cli/in-kit/vitest.ts",
};
/** What the engine reads from dist/ as it runs. */
const ASSETS = ["sandbox.wasm", "sandbox-realm.js", "sandbox-printer.js", "play"];
const NOTICE = /^(licen[cs]e|notice|thirdpartynotice)/i;

/** A bundle is one function, which kit/launch/bundles.cjs compiles as a script and calls. */
const BUNDLE = {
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

/** Each entry would hold a copy of these, so they go in the compiler's bundle. kit/launch/bundles.cjs lists them too. */
const WITH_COMPILER = ["ts-morph", "acorn", "#dist/es2023.json"];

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

/** Writes what `dozen kit` zips. It runs after the other steps, since the engine takes along what it reads from dist/. */
export async function buildKit(alsoBundled) {
  const names = { entryPoints: ENTRIES, outdir: ENGINE, entryNames: "[name].bundle" };
  const { metafile } = await build({ ...BUNDLE, ...names, external: WITH_COMPILER, metafile: true });
  const compiler = await compilerBundle();
  writeFileSync(join(ENGINE, "compiler.bundle.js"), compiler.code);
  cpSync("grader/apps/kit/launch", ENGINE, { recursive: true });
  cpSync("grader/apps/kit/template", "dist/kit/template", { recursive: true });

  const bundles = [...Object.keys(ENTRIES), "compiler"].map((name) => readFileSync(join(ENGINE, `${name}.bundle.js`)));
  for (const name of ASSETS) cpSync(join("dist", name), join(ENGINE, name), { recursive: true });
  writeFileSync(join(ENGINE, "build-id.txt"), hashOf(...bundles));
  writeFileSync(
    join(ENGINE, "LICENSES.txt"),
    licences([...Object.keys(metafile.inputs), ...compiler.inputs, ...alsoBundled]),
  );
}

/** Minifying the compiler is most of a build's work, so it is done once. */
function compilerBundle() {
  const packages = ["esbuild", "ts-morph", "acorn"].map((name) => `node_modules/${name}/package.json`);
  return cached([...packages, "dist/es2023.json", "grader/build/kit.js"], async () => {
    const contents = WITH_COMPILER.map((id) => `exports["${id}"] = require("${id}");`).join("");
    const options = { stdin: { contents, resolveDir: "." }, plugins: [TRIM], write: false, metafile: true };
    const { outputFiles, metafile } = await build({ ...COMPILER, ...options, logLevel: "error" });
    return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
  });
}

export function licences(inputs) {
  const packages = inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  // ts-morph carries the compiler without the compiler's own licence.
  const folders = [".", "node_modules/typescript", ...new Set(packages.sort())];
  const sections = folders.map((folder) => {
    const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const notices = readdirSync(folder).filter((file) => NOTICE.test(file));
    if (notices.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
    return [`===== ${name} =====`, ...notices.sort().map((file) => readFileSync(join(folder, file), "utf8"))];
  });
  return sections.flat().join("\n\n");
}
