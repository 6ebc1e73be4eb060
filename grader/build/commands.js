import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { compilerBundle, licences } from "./kit.js";

/** Loading these file by file from node_modules would be much of the time that a quick command takes. */
const BUNDLED =
  "@noble/hashes/sha2.js @noble/hashes/utils.js commander damerau-levenshtein luxon papaparse zod zod/mini".split(" ");
/** Those that are CommonJS ask for Node's own modules with `require`. */
const REQUIRE =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

/** Puts hosts/node/compiler.ts in the place of ts-morph. */
const OWN_COMPILER = {
  name: "own compiler",
  setup({ onResolve, onLoad }) {
    const contents = 'module.exports = require("./grader/hosts/node/compiler.ts").loadCompiler();';
    onResolve({ filter: /^ts-morph$/ }, ({ path }) => ({ path, namespace: "compiler" }));
    onLoad({ filter: /./, namespace: "compiler" }, () => ({ contents, resolveDir: "." }));
  },
};

/** `alsoBundled` lists the files in other bundles whose licences are to be given too. */
export async function buildCommands(alsoBundled) {
  // Each command is a chunk of its own, so that one that needs no compiler does not load it.
  const { metafile } = await build({
    entryPoints: {
      dozen: "grader/apps/cli/main.ts",
      worker: "grader/hosts/node/worker.ts",
      "suite-worker": "grader/authoring/worker.ts",
    },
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
  const compiler = await compilerBundle();
  writeFileSync("dist/compiler.bundle.js", compiler.code);
  writeFileSync("dist/LICENSES.txt", licences([...Object.keys(metafile.inputs), ...compiler.inputs, ...alsoBundled]));
}
