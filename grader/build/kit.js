import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pid } from "node:process";
import { build, version } from "esbuild";
import { hashOf } from "./hash.js";

const ENGINE = "dist/kit/engine";
const ENTRIES = {
  main: "grader/apps/cli/kit-main.ts",
  worker: "grader/hosts/node/worker.ts",
  vitest: "grader/apps/cli/kit-vitest.ts",
};
/** What the engine reads from dist/ as it runs. */
const ASSETS = ["sandbox.wasm", "sandbox-realm.js", "sandbox-printer.js", "es2023.json", "play"];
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

/** Told that it is in a browser, the compiler does not set up its access to files, which the engine never uses. */
const COMPILER = { ...BUNDLE, define: { "process.browser": "true" }, external: ["source-map-support"] };

/** Writes what `dozen kit` zips. It runs after the other steps, since the engine takes along what it reads from dist/. */
export async function buildKit(alsoBundled) {
  const names = { entryPoints: ENTRIES, outdir: ENGINE, entryNames: "[name].bundle" };
  const { metafile } = await build({ ...BUNDLE, ...names, external: ["ts-morph"], metafile: true });
  cpSync(await compilerBundle(), join(ENGINE, "compiler.bundle.js"));
  cpSync("grader/apps/kit/launch", ENGINE, { recursive: true });
  cpSync("grader/apps/kit/template", "dist/kit/template", { recursive: true });

  const code = [...Object.keys(ENTRIES), "compiler"]
    .map((name) => readFileSync(join(ENGINE, `${name}.bundle.js`)))
    .join();
  for (const name of ASSETS) cpSync(join("dist", name), join(ENGINE, name), { recursive: true });
  writeFileSync(join(ENGINE, "build-id.txt"), hashOf(code));
  writeFileSync(join(ENGINE, "LICENSES.txt"), licences([...Object.keys(metafile.inputs), ...alsoBundled]));
}

/** Of ts-morph the engine uses only the compiler. Minifying that is most of a build's work, so it is done once. */
async function compilerBundle() {
  const compiler = createRequire(import.meta.url).resolve("@ts-morph/common/dist/typescript.js");
  const cached = join(
    "node_modules/.cache/dozen",
    `${hashOf(readFileSync(compiler), JSON.stringify(COMPILER), version)}.js`,
  );
  if (existsSync(cached)) return cached;
  const stdin = { contents: 'exports.ts = require("./typescript.js");', resolveDir: dirname(compiler) };
  const draft = `${cached}.${pid}`;
  mkdirSync(dirname(cached), { recursive: true });
  await build({ ...COMPILER, stdin, outfile: draft, logLevel: "error" });
  renameSync(draft, cached);
  return cached;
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
