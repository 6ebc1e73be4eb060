import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildLaunchers, bundle, compilerBundle, WITH_COMPILER } from "./kit.js";
import { licences } from "./licences.js";

/** Loading these file by file from node_modules would be much of the time that a quick command takes. */
const BUNDLED = "@noble/hashes/utils.js commander damerau-levenshtein luxon papaparse zod zod/mini".split(" ");
/** Those that are CommonJS ask for Node's own modules with `require`. */
const REQUIRE =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

/** From node_modules, loading ts-morph is most of what checking a file costs. */
const OWN_COMPILER = {
  name: "own compiler",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^(${WITH_COMPILER.join("|")})$`) }, ({ path }) => ({
      path,
      namespace: "compiler",
    }));
    onLoad({ filter: /./, namespace: "compiler" }, ({ path }) => ({
      contents: `module.exports = require("./grader/hosts/node/bundles.ts").requireInBundle("${path}");`,
      resolveDir: ".",
    }));
  },
};

/** `alsoBundled` lists the files in other bundles whose licences are to be given too. */
export async function buildCommands(alsoBundled) {
  // Each command is a chunk of its own, so that one that needs no compiler does not load it.
  const { metafile } = await build({
    entryPoints: { dozen: "grader/apps/cli/main.ts" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    alias: Object.fromEntries(BUNDLED.map((name) => [name, fileURLToPath(import.meta.resolve(name))])),
    banner: { js: REQUIRE },
    plugins: [OWN_COMPILER],
    metafile: true,
  });
  const inWorker = [
    // Its names are kept, for the stacks that DOZEN_DEBUG prints.
    ...(await bundle("dist", { worker: "grader/apps/cli/worker.ts" }, { external: WITH_COMPILER, minify: false })),
    ...(await buildLaunchers("dist", { worker: "grader/hosts/node/launch-worker.ts" })),
  ];
  const compiler = await compilerBundle();
  writeFileSync("dist/compiler.bundle.js", compiler.code);
  const inputs = [...Object.keys(metafile.inputs), ...inWorker, ...compiler.inputs, ...alsoBundled];
  writeFileSync("dist/LICENSES.txt", licences(inputs));
}
